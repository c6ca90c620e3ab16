"""One reader for each kind of file. `read` chooses by content first, and then by name."""

import re
from pathlib import PurePath

from gm_agent.base.errors import BadInput
from gm_agent.base.progress import OnProgress, ignore
from gm_agent.base.text import decode
from gm_agent.books.blocks import Document, Empty, Heading
from gm_agent.books.limits import check_size
from gm_agent.books.structure import recover

_MARKDOWN = (".md", ".markdown", ".mdown", ".mdx")
_HTML = (".html", ".htm", ".xhtml")
SUFFIXES = (*_MARKDOWN, *_HTML, ".txt", ".text", ".pdf", ".docx")

_SUPPORTED = "Save it as Markdown, text, HTML, PDF or docx."
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*")
_OLE = b"\xd0\xcf\x11\xe0"
_LOOKS_HTML = re.compile(r"\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|body)\b", re.IGNORECASE)
_LOOKS_MARKDOWN = re.compile(r"^#{1,6} +[^\W\d].*$", re.MULTILINE)


def read(name: str, data: bytes, on_progress: OnProgress = ignore) -> Document:
    check_size(len(data))
    if not data:
        raise Empty
    document = _parse(PurePath(name).suffix.lower(), data, on_progress)
    document.blocks = recover(document.blocks)
    if all(isinstance(block, Heading) for block in document.blocks):
        raise Empty
    return document


def _parse(suffix: str, data: bytes, on_progress: OnProgress) -> Document:
    from gm_agent.books.readers import docx, html, markdown, pdf, plain

    if data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        return pdf.read(data, on_progress)
    if data.startswith(b"PK\x03\x04"):
        return Document(docx.read(data))
    if data.startswith(_OLE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise BadInput("It is encrypted. Save a copy without the password.")
        raise BadInput(f"It is in Office's old format, such as .doc. {_SUPPORTED}")
    if data.startswith(_PICTURES):
        raise BadInput("It is a picture or a scan, with no text. Run OCR on it first.")
    if data.startswith(b"{\\rtf"):
        raise BadInput(f"It is rich text (RTF). {_SUPPORTED}")
    if suffix in (".pdf", ".docx"):
        raise BadInput(f"It is corrupt, or not really a {suffix} file. Get or export a new copy.")
    text = decode(data)
    if suffix in _HTML or _LOOKS_HTML.match(text):
        return Document(html.read(text))
    if suffix in _MARKDOWN or (_LOOKS_MARKDOWN.search(text) and "\f" not in text):
        return Document(markdown.read(text))
    return Document(plain.read(text))
