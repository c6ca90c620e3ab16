"""A spreadsheet's rows of text, from CSV, TSV, a Markdown table or xlsx."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice

from gm_agent.base.errors import BadInput, TooLarge

Row = tuple[int, list[str]]

DELIMITERS = (",", ";", "\t", "|")
MAX_UNPACKED = 256 * 2**20
MAX_ROWS = 1_100_000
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
    except csv.Error:
        raise BadInput(
            f"Line {number} of the sheet opens a quote that is never closed. Close or remove it."
        ) from None


def workbook(data: bytes) -> list[list[Row]]:
    """Every visible sheet."""
    import openpyxl  # Slow to load, and few logs need it.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                raise BadInput(
                    "This is an archive or a document, not a log. "
                    "Unpack it, or save it as text, CSV or xlsx."
                )
            if sum(item.file_size for item in archive.infolist()) > MAX_UNPACKED:
                raise TooLarge(
                    f"The workbook unpacks to more than {MAX_UNPACKED >> 20} MB. Split it."
                )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which are not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()
                    rows = islice(sheet.iter_rows(values_only=True), MAX_ROWS)
                    sheets.append(
                        [(n, list(map(_cell, row[:MAX_COLUMNS]))) for n, row in enumerate(rows, 1)]
                    )
            return sheets
    except BadInput:
        raise
    except Exception:  # noqa: BLE001 - a damaged workbook can fail anywhere in zip, XML or openpyxl.
        raise BadInput("The workbook is damaged. Save it again, as xlsx or CSV.") from None


def _cell(value: object) -> str:
    return "" if value is None else " ".join(str(value).split())
