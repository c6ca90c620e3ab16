"""PDF: the lines of each page, with their places and type sizes."""

import ctypes
import math
import re
import threading
from contextlib import closing
from typing import Any

from gm_agent.base.errors import BadInput
from gm_agent.base.progress import OnProgress, Progress
from gm_agent.books.blocks import Document, Empty
from gm_agent.books.limits import check_growth
from gm_agent.books.readers.layout import arrange
from gm_agent.books.readers.lines import Line, Span

_PDFIUM = threading.Lock()  # It is not safe across threads, even for separate documents.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_UNMAPPED = re.compile(r"[\x00\x01\x03-\x08\x0e-\x1f\ufffd\ue000-\uf8ff]")
_BOLD = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_COLUMN_GAP = 0.8
"""In type sizes. A space is about a quarter."""
_BLANK_PAGE = 400
"""What a page costs to open, in characters read."""
_STAMP = 120
"""A scanned page may still bear this many characters, as a number or a watermark."""


def read(data: bytes, on_progress: OnProgress) -> Document:
    import pypdfium2 as pdfium

    pages: list[list[Line]] = []
    scanned: list[int] = []
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as pdf:
            _measure(pdf, len(data))
            for index in range(len(pdf)):
                on_progress(Progress("Reading pages", index, len(pdf)))
                with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
                    label = pdf.get_page_label(index) or str(index + 1)
                    pages.append(_lines(text, label, page.get_bbox()))
                    if text.count_chars() < _STAMP and _is_picture(page):
                        scanned.append(index + 1)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise BadInput("It is encrypted. Save a copy without the password.") from None
        raise BadInput("It is corrupt, or was cut short. Get or export a new copy.") from None
    text = "".join(line.text for page in pages for line in page)
    if scanned and all(not page or n in scanned for n, page in enumerate(pages, start=1)):
        raise BadInput("It is a scan: its pages are pictures, with no text. Run OCR on it first.")
    if not text:
        raise Empty("It has no text: its pages are blank, or drawn as shapes. Run OCR on it first.")
    if len(_UNMAPPED.findall(text)) > len(text) / 4:
        raise BadInput("Its fonts do not say which letters they show. Run OCR on it first.")
    document = Document(arrange(pages))
    if scanned:
        listed = ", ".join(map(str, scanned[:10])) + (", …" if len(scanned) > 10 else "")
        document.warnings.append(f"Pages that are pictures were not read: {listed}.")
    return document


def _measure(pdf: Any, size: int) -> None:
    """Counting a page's characters is far quicker than reading them, so a refusal comes first."""
    characters = 0
    for index in range(len(pdf)):
        with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
            characters += text.count_chars() + _BLANK_PAGE
        check_growth(size, characters)


def _is_picture(page: Any) -> bool:
    from pypdfium2 import raw

    area = 0.0
    for image in page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]):
        left, bottom, right, top = image.get_bounds()
        area += (right - left) * (top - bottom)
    return bool(area > 0.3 * math.prod(page.get_size()))


def _lines(text: Any, page: str, bounds: tuple[float, float, float, float]) -> list[Line]:
    from pypdfium2 import raw

    handle = text.raw
    # Character by character, so that positions in the string are PDFium's own.
    codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(text.count_chars()))
    letters = "".join(chr(code) if code <= 0x10FFFF else "\ufffd" for code in codes)
    box, matrix, font = raw.FS_RECTF(), raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    x, y = ctypes.c_double(), ctypes.c_double()
    lines: list[Line] = []
    for found in _WORD.finditer(letters):
        first = found.start()
        word = re.sub("[\x02\ufffe]", "\xad", found[0])
        word = word.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        raw.FPDFText_GetMatrix(handle, first, matrix)
        size = round(
            abs(raw.FPDFText_GetFontSize(handle, first)) * math.hypot(matrix.c, matrix.d), 1
        )
        raw.FPDFText_GetFontInfo(handle, first, font, len(font), None)
        bold = bool(_BOLD.search(font.value))
        raw.FPDFText_GetCharOrigin(handle, first, x, y)
        raw.FPDFText_GetLooseCharBox(handle, found.end() - 1, box)
        span = Span(word, x.value, max(x.value, box.right), size, bold)
        line = lines[-1] if lines else None
        if not line or abs(line.y - y.value) > 0.6 * max(size, line.size) or span.left < line.left:
            height = (y.value - bounds[1]) / ((bounds[3] - bounds[1]) or 1)
            lines.append(Line([span], y.value, page, not 0.07 < height < 0.93))
            continue
        last = line.spans[-1]
        if span.left - last.right > _COLUMN_GAP * size and any(s.has_words for s in line.spans):
            line.spans.append(span)
            continue
        joined = last._replace(text=f"{last.text} {word}", right=span.right)
        if span.has_words:
            # The smallest, so that a drop capital or a large bullet makes no heading.
            joined = joined._replace(size=min(last.size, size), bold=last.bold and bold)
        line.spans[-1] = joined
    return lines
