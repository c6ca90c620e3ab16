import io
from pathlib import Path

import pypdfium2
import pytest

from gm_agent.base.errors import BadInput, NotFound, TooLarge
from gm_agent.books.limits import MAX_BYTES
from tests.books.files import docx, pdf

SAMPLES = Path(__file__).with_name("samples")
BOOK = (SAMPLES / "lantern.md").read_text("utf-8")
RULE = "A lantern burns for six turns."


def ingest(runtime, data, name="book.md", game="lantern"):
    runtime.ingester.add_bytes(game, name, data)
    return [(rule.title, rule.text) for rule in runtime.index.rules(game)]


def pdf_with_no_text():
    document = pypdfium2.PdfDocument.new()
    document.new_page(612, 792)
    document.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "place"),
    [
        ("a.html", f"<h1>Light</h1><script>x</script><p>{RULE}".encode(), "a.html"),
        ("a.txt", f"LIGHT\n\n{RULE}".encode(), "a.txt"),
        ("a.docx", docx(RULE, heading="Light"), "a.docx"),
        ("a.pdf", pdf((50, 700, 24, "Light"), (50, 660, 11, RULE)), "a.pdf, p. 1"),
    ],
    ids=["html", "text", "docx", "pdf"],
)
def test_each_format_is_cited_by_heading_and_page(runtime, name, data, place):
    ((title, text),) = ingest(runtime, data, name)
    assert (title.lower(), text) == (f"light ({place})", RULE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(runtime, encoding):
    assert ingest(runtime, BOOK.replace("\n", "\r\n").encode(encoding)) == ingest(
        runtime, BOOK.encode()
    )


def test_a_row_keeps_its_header_and_answers_a_question(runtime):
    ingest(runtime, BOOK.encode())
    found = runtime.answers.answer("how much does a shovel cost", game="Lantern")
    assert "5 marks" in found.answer and found.citations[0].origin == "book"
    assert "Cost" in found.citations[0].quote
    assert not runtime.answers.answer("how do I ride a horse", game="lantern").covered


def test_a_table_pasted_one_cell_to_a_line_is_mended(runtime):
    cells = "Tool|Damage|Cost|Pick|1d6|8 marks|Shovel|1d4|5 marks|Maul|1d8|9 marks"
    texts = [text for _, text in ingest(runtime, cells.replace("|", "\n").encode(), "a.txt")]
    assert any("Shovel" in t and "Cost" in t and "Pick" not in t for t in texts)


@pytest.mark.parametrize(
    ("name", "data", "says"),
    [
        ("book.md", b" \n", "empty|no text"),
        ("book.pdf", b"%PDF-1.4 torn", "corrupt|damaged"),
        ("book.pdf", pdf_with_no_text(), "OCR"),
        ("book.docx", b"PK\x03\x04 torn", "corrupt|damaged"),
    ],
    ids=["empty", "torn pdf", "scan", "torn docx"],
)
def test_a_bad_file_names_the_cause_and_leaves_the_old_book_whole(runtime, name, data, says):
    before = ingest(runtime, BOOK.encode())
    with pytest.raises(BadInput, match=says):
        ingest(runtime, data, name)
    assert [(rule.title, rule.text) for rule in runtime.index.rules("lantern")] == before


def test_a_file_over_the_limit_is_refused_unread(runtime, tmp_path):
    with (big := tmp_path / "big.txt").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(TooLarge, match="200"):
        runtime.ingester.add_paths("big", [big])


def test_ingesting_again_replaces(runtime):
    ingest(runtime, BOOK.encode())
    assert ingest(runtime, b"# Luck\nLuck refills.") == [("Luck (book.md)", "Luck refills.")]
    runtime.ingester.remove("lantern")
    assert "lantern" not in runtime.answers.games()


def test_house_rules_are_cited_first_and_only_where_they_bear(runtime):
    ingest(runtime, (SAMPLES / "house.md").read_bytes(), game="nexus-d100")
    found = runtime.answers.answer("what does a critical hit do", game="nexus-d100")
    assert "twice" in found.answer and "does not change the engine" in found.answer
    assert found.citations[0].title.startswith("Our table") and "doubles" in found.working
    other = runtime.answers.answer("how is initiative decided", game="nexus-d100")
    assert other.citations[0].id == "nexus-d100/initiative"


def test_a_file_replaces_only_its_own_book(runtime):
    ingest(runtime, b"Salt wards off ghosts.", "salt.md")
    for text in ("Salt costs 2 marks.", "Salt costs 3 marks."):
        texts = [text for _, text in ingest(runtime, docx(text), "salt.docx")]
    assert sorted(texts) == ["Salt costs 3 marks.", "Salt wards off ghosts."]
    (removed,) = runtime.ingester.remove("lantern", "salt.docx")
    assert removed.files == ["salt.docx"]
    with pytest.raises(NotFound):
        runtime.ingester.remove("lantern", "salt.docx")
    assert runtime.ingester.remove("lantern", "salt.md")[0].name == "salt"


def test_files_and_a_folder_of_like_names_stay_apart(runtime, tmp_path):
    (tmp_path / "salt").mkdir()
    for file in ("salt.md", "salt.txt", "salt!.txt", "salt/mines.md"):
        (tmp_path / file).write_text(f"This is the text of {file}.")
    paths = [tmp_path / name for name in ("salt.md", "salt.txt", "salt!.txt", "salt")]
    for order, replaced in ((paths, False), (paths[::-1], True)):
        books = runtime.ingester.add_paths("lantern", order)
        assert [book.replaced for book in books] == [replaced] * 4
        assert len(runtime.index.rules("lantern")) == 4
