"""Word documents, by way of HTML. They have no fixed pages."""

import io
import zipfile

from gm_agent.base.errors import BadInput, GmError, TooLarge
from gm_agent.books.blocks import Block, Empty
from gm_agent.books.limits import check_growth
from gm_agent.books.readers import html

_MAX_UNPACKED = 100_000_000


def read(data: bytes) -> list[Block]:
    import mammoth

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            parts = package.infolist()
        if not any(part.filename.startswith("word/") for part in parts):
            raise BadInput(
                "It is an archive or an office file, but not a docx. "
                "Unpack it, or save it as Markdown, text, HTML, PDF or docx."
            )
        markup = [part for part in parts if part.filename.endswith((".xml", ".rels"))]
        unpacked = sum(part.file_size for part in markup)
        check_growth(sum(part.compress_size for part in markup), unpacked)
        if unpacked > _MAX_UNPACKED:
            raise TooLarge(
                f"Its text unpacks to over the limit of {_MAX_UNPACKED // 10**6} MB. Split it up."
            )
        page = mammoth.convert_to_html(
            io.BytesIO(data),
            style_map="p[style-name='Title'] => h1:fresh",
            include_embedded_style_map=False,
            convert_image=lambda _: [],
        ).value
    except GmError:
        raise
    except Exception as error:  # From zipfile, zlib, expat or mammoth, with no common base.
        raise BadInput("It is corrupt, or was cut short. Get or export a new copy.") from error
    blocks = html.read(page, keep_spacing=True)
    if not blocks and any(part.filename.startswith("word/media/") for part in parts):
        raise Empty("It holds only pictures or scanned pages. Run OCR on them first.")
    return blocks
