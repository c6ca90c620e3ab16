"""A spreadsheet's rows of text, from CSV, TSV, a Markdown table or xlsx."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice

from gm_agent.base.errors import BadInput, TooLarge
from gm_agent.logs.readers.base import MAX_LINES

Row = tuple[int, list[str]]

DELIMITERS = (",", ";", "\t", "|")
MAX_UNPACKED = 64 * 2**20
MAX_TAGS = 3_000_000
MAX_CELLS = 750_000
"""An empty cell that is formatted takes as long to read as a full one."""
MAX_COLUMNS = 100


def delimited(text: str, delimiter: str) -> Iterator[Row]:
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    number = 1
    try:
        for row in rows:
            if row and any("\n" in cell and cell.count(delimiter) > 2 * len(row) for cell in row):
                raise csv.Error
            yield number, [" ".join(cell.split()) for cell in row[:MAX_COLUMNS]]
            number = rows.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error) and rows.line_num == number:
            raise TooLarge(
                f"Line {number} of the sheet has a cell of over {csv.field_size_limit():,} "
                "characters. Shorten it."
            ) from None
        raise BadInput(
            f"Line {number} of the sheet opens a quote that is never closed. Close or remove it."
        ) from None


def workbook(data: bytes) -> list[list[Row]]:
    """Every visible sheet."""
    import openpyxl  # Slow to load, and few logs need it.

    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which are not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets, room = [], MAX_LINES
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()
                    rows = list(
                        islice(sheet.iter_rows(values_only=True, max_col=MAX_COLUMNS), room)
                    )
                    room -= len(rows)
                    sheets.append([(n, _cells(row)) for n, row in enumerate(rows, 1) if any(row)])
    except BadInput:
        raise
    except Exception:  # noqa: BLE001 - a damaged workbook can fail anywhere in zip, XML or openpyxl.
        raise BadInput("The workbook is damaged. Save it again, as xlsx or CSV.") from None
    if not room:
        raise TooLarge(f"The workbook has over {MAX_LINES:,} rows. Split it, or save it as CSV.")
    return sheets


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise BadInput(
                "This is an archive or a document, not a log. "
                "Unpack it, or save it as text, CSV or xlsx."
            )
        parts = [item for item in archive.infolist() if not item.filename.startswith("xl/media/")]
        too_big = sum(item.file_size for item in parts) > MAX_UNPACKED
        xml = b"" if too_big else b"".join(map(archive.read, parts))
        if too_big or xml.count(b"<") > MAX_TAGS or xml.count(b"<c") > MAX_CELLS:
            raise TooLarge(
                "The workbook has too many cells, counting empty ones that are formatted. "
                "Save the sheet with the fight as CSV."
            )


def _cells(row: tuple[object, ...]) -> list[str]:
    cells = ["" if value is None else " ".join(str(value).split()) for value in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells
