"""The samples, as made and as people save them, and files that are not logs."""

import csv
import io
import json
import re
import zipfile
from dataclasses import asdict
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_agent.base.errors import BadInput, TooLarge
from gm_agent.logs.reading import FORMATS, MAX_BYTES, read_log

FOLDER = Path(__file__).with_name("samples")
SAMPLES = sorted(path for path in FOLDER.iterdir() if ".expected" not in path.name)
SHEET = (FOLDER / "sheet.csv").read_text("utf-8")
LINES = [line for path in SAMPLES for line in path.read_text("utf-8").splitlines()[:60]]

SAVED = {
    "as made": str.encode,
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", " \n\n")).encode(),
}


def expected(path):
    return json.loads(path.with_suffix(".expected.json").read_text("utf-8"))


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_samples_give_their_answers(path, saved):
    assert asdict(read_log(SAVED[saved](path.read_text("utf-8"))).summary) == expected(path)


@pytest.mark.parametrize("delimiter", ";\t|")
def test_a_sheet_with_a_title_and_another_delimiter(delimiter):
    header, *rows = csv.reader(io.StringIO(SHEET))
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(
        [["Tuesday"], [], map(str.upper, header), *rows]
    )
    assert read_log(text.getvalue()).summary == read_log(SHEET).summary


def test_a_workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["Tuesday"], [], *csv.reader(io.StringIO(SHEET))]:
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(file)
    assert read_log(file.getvalue()).summary == read_log(SHEET).summary


def test_accented_names_from_windows():
    log = read_log("Zoë hits Ñandú for 5\nZOË hits ñandú for 1".encode("cp1252"))
    assert log.summary.damage_taken == {"Ñandú": 6}


def test_unknown_columns_can_be_named():
    text = "Wer,Wen,Schaden\nAna,Ork,5\nOrk,Ana,2\n"
    with pytest.raises(BadInput, match=r"Wer, Wen, Schaden.*--column"):
        read_log(text)
    log = read_log(text, columns={"actor": "Wer", "target": "Wen", "damage": "Schaden"})
    assert log.summary.damage_taken == {"Ork": 5, "Ana": 2}


def test_events_keep_their_lines_and_the_rest_are_listed():
    log = read_log("tuesday\n\nAna hits Orc for 2\npizza came\n")
    assert [(event.line, event.source) for event in log.events] == [(3, "Ana hits Orc for 2")]
    assert log.unread == [(1, "tuesday"), (4, "pizza came")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"Preheat the oven.\nBeat 3 eggs.\nBake for 20 minutes.", "not a combat log"),
        (b'{"name": "left-pad", "version": 1}', "not a combat log"),
        (b"%PDF-1.7", "a PDF"),
        (bytes(range(256)) * 9, "binary"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b'[{"speaker": {}, "timestamp": 1, "con', "cut short"),
        (b'<html><div class="chatlog__message">hi</div></html>', "JSON or text"),
    ],
)
def test_other_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_log(data)


def test_the_size_limit():
    with pytest.raises(TooLarge, match="64 MB"):
        read_log(bytes(MAX_BYTES + 1))


def workbook_with(rows):
    book, plain, file = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = re.sub(rb"<sheetData\b.*?(?:/>|</sheetData>)", b"<sheetData/>", old.read(name))
            new.writestr(name, part.replace(b"<sheetData/>", b"<sheetData>%s</sheetData>" % rows))
    return file.getvalue()


OVERSIZED = {
    "lines or messages": lambda: "a\n" * 250_001,
    "words": lambda: ("a " * 500 + "\n") * 2_100,
    "tags": lambda: "<html>" + "<i>" * 3_000_000,
    "too many cells": lambda: workbook_with(b"<row>" + b"<c/>" * 750_001 + b"</row>"),
    "rows": lambda: workbook_with(b'<row r="1000000"><c><v>1</v></c></row>'),
    "a cell of over": lambda: "Attacker,Target,Damage\nAna,Orc," + "1" * 140_000,
}


@pytest.mark.parametrize("cause", OVERSIZED)
def test_what_is_large_inside_is_refused(cause):
    with pytest.raises(TooLarge, match=cause):
        read_log(OVERSIZED[cause]())


def test_an_empty_workbook():
    with pytest.raises(BadInput, match="empty"):
        read_log(workbook_with(b"<row><c/></row>"))


def read_or_refuse(data, format=None):
    try:
        log = read_log(data, format=format)
    except BadInput as error:
        assert "\n" not in str(error)
    else:
        assert [event.id for event in log.events] == list(range(1, len(log.events) + 1))
        assert all(event.damage >= 0 for event in log.events)
        assert log.summary.misses <= log.summary.attacks


seeded = settings(max_examples=120, derandomize=True, deadline=5000, database=None)
formats = st.sampled_from([None, *FORMATS])


@seeded
@given(st.lists(st.sampled_from(LINES) | st.text(max_size=30), max_size=30), formats)
def test_no_mix_of_lines_breaks_a_reader(lines, format):
    read_or_refuse("\n".join(lines), format)


@seeded
@given(st.sampled_from(SAMPLES), st.floats(0, 1), st.integers(0, 200), st.binary(max_size=8))
def test_no_damage_to_a_file_breaks_a_reader(path, where, cut, noise):
    data = path.read_bytes()
    at = int(where * len(data))
    read_or_refuse(data[:at] + noise + data[at + cut :])


@seeded
@given(
    st.sampled_from(SAMPLES), st.floats(0, 1), st.text(' a1([<*"-,:@=\n', min_size=1, max_size=3)
)
def test_no_long_run_hangs_a_reader(path, where, run):
    text = path.read_text("utf-8")
    at = int(where * len(text))
    read_or_refuse(text[:at] + run * 900 + text[at:])
