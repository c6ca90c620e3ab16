"""Small PDF and Word files, made to order."""

import io
import zipfile
import zlib


def docx(*paragraphs, heading=None):
    def paragraph(text, style=""):
        return f"<w:p><w:pPr>{style}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"

    title = paragraph(heading, '<w:pStyle w:val="Heading1"/>') if heading else ""
    body = title + "".join(map(paragraph, paragraphs))
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
        archive.writestr("word/document.xml", document)
    return file.getvalue()


def pdf(*texts, pages=1):
    """Each text is (x, y, size, words), and they are drawn in that order on every page."""
    drawn = " ".join(f"BT /F {size} Tf {x} {y} Td ({words}) Tj ET" for x, y, size, words in texts)
    stream = zlib.compress(drawn.encode())
    kids = " ".join(f"{5 + number} 0 R" for number in range(pages))
    page = "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources 3 0 R>>"
    head = f"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[{kids}]/Count {pages}>> endobj
3 0 obj <</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>> endobj
4 0 obj <</Length {len(stream)}/Filter/FlateDecode>> stream
"""
    leaves = "".join(f"{5 + number} 0 obj {page} endobj\n" for number in range(pages))
    tail = f"\nendstream endobj\n{leaves}trailer <</Root 1 0 R>>"
    return head.encode() + stream + tail.encode()
