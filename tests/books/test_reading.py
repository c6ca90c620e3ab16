"""What the readers make of columns, hyphens, pasted tables and files that are large inside."""

from pathlib import Path

import pytest

from gm_agent.base.errors import TooLarge
from gm_agent.books import readers
from gm_agent.books.blocks import Table
from gm_agent.books.passages import cut
from tests.books.files import docx, pdf

SAMPLES = Path(__file__).with_name("samples")
SWIM = ["A swimmer in armour must", "test Grit each round, and on", "a failure sinks at once."]
BRIBE = ["A gate guard looks the other", "way for 12 silver, but a cap-", "tain wants double that."]
CLIMB = ["A climber with a rope may", "go up forty feet in a round", "with no roll at all."]
ARMS = [("Weapon", "Damage", "Cost"), ("Musket", "1d12", "30 marks"), ("Pistol", "1d8", "45 marks")]


def sections(name, data):
    return [(p.headings, p.text) for p in cut(name, readers.read(name, data).blocks)]


def tables(name, data):
    blocks = readers.read(name, data).blocks
    return [[row.cells for row in block.rows] for block in blocks if isinstance(block, Table)]


def row_by_row(*columns, top=700):
    """Each column is (x, lines). A line in capitals is set large."""
    placed = [
        (x, top - 14 * number, 13 if line.isupper() else 10, line)
        for x, lines in columns
        for number, line in enumerate(lines)
    ]
    return sorted(placed, key=lambda text: (-text[1], text[0]))


def test_two_columns_drawn_row_by_row_are_read_one_after_the_other():
    swimming, bribery = sections("a.pdf", (SAMPLES / "pdf-columns.pdf").read_bytes())
    assert swimming[0] == ("Swimming",) and swimming[1].endswith("before anyone can reach them.")
    assert bribery[0] == ("Bribery",) and "the other way for 12 silver, but" in bribery[1]


def test_three_columns_under_a_line_that_spans_them():
    wide = (50, 730, 10, "These rules are for every season of the year, and for each of the towns.")
    columns = row_by_row((50, ["SWIM", *SWIM]), (230, ["BRIBE", *BRIBE]), (410, ["CLIMB", *CLIMB]))
    assert sections("a.pdf", pdf(wide, *columns)) == [
        ((), wide[3]),
        (("SWIM",), " ".join(SWIM)),
        (
            ("BRIBE",),
            "A gate guard looks the other way for 12 silver, but a captain wants double that.",
        ),
        (("CLIMB",), " ".join(CLIMB)),
    ]


def test_a_heading_beside_the_other_columns_prose_is_still_a_heading():
    columns = row_by_row((50, ["SWIM", *SWIM, "CLIMB", *CLIMB]), (320, ["BRIBE", *BRIBE, *SWIM]))
    found = dict(sections("a.pdf", pdf(*columns)))
    assert found[("CLIMB",)] == " ".join(CLIMB) and found[("SWIM",)] == " ".join(SWIM)


def test_a_table_with_wrapped_cells_is_not_taken_for_columns():
    when = ["Situation", *["You are caught out in", "the open by archers"] * 4]
    then = ["Effect", *["Every attack on you", "rolls one more die"] * 4]
    (rows,) = tables("a.pdf", pdf(*row_by_row((50, when), (320, then))))
    assert rows[0] == ("Situation", "Effect")
    assert rows[1][0].startswith("You are caught") and rows[1][1].startswith("Every attack")


def test_a_pdfs_own_hyphen_at_a_lines_end_is_mended():
    ((_, text),) = sections("a.pdf", (SAMPLES / "pdf-hyphen.pdf").read_bytes())
    assert "barred from jumping and" in text


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
@pytest.mark.parametrize("hyphen", ["-", "\u2010", "\u2011", "\xad"])
def test_split_words_are_joined_and_compounds_keep_their_hyphen(name, hyphen):
    text = f"No jump{hyphen}\ning with a two{hyphen}\nhanded axe, or with two off\u2010hand ones."
    ((_, read),) = sections(name, text.encode())
    assert read == "No jumping with a two-handed axe, or with two off-hand ones."


def one_to_a_line(form, rule, after):
    lines = [line for row in ARMS for line in form(row)]
    lines.insert(after * len(lines) // len(ARMS), rule)
    return ["Prices are in marks.", *filter(None, lines), "Powder is sold apart."]


PASTED = {
    "a bar after each": lambda row: [f"{cell} |" for cell in row],
    "none after the last": lambda row: [f"{row[0]} |", f"{row[1]} |", row[2]],
    "a bar before": lambda row: [row[0], f"| {row[1]}", f"| {row[2]}"],
    "bars on their own lines": lambda row: [part for cell in row for part in (cell, "|")],
}


@pytest.mark.parametrize("form", PASTED)
@pytest.mark.parametrize(("rule", "after"), [("---|---|---", 1), ("---", 1), ("--- |", 2), ("", 1)])
def test_a_table_pasted_with_bars_keeps_each_value_with_its_header(form, rule, after):
    lines = one_to_a_line(PASTED[form], rule, after)
    assert tables("a.docx", docx(*lines)) == [ARMS]
    for name, gap in (("a.md", "\n"), ("a.md", "\n\n"), ("a.txt", "\n")):
        data = gap.join(lines).encode()
        assert tables(name, data) == [ARMS]
        assert "Powder is sold apart." in sections(name, data)[0][1]


def test_a_pasted_table_of_words_with_an_empty_cell():
    text = "Path |\nGift |\nBan |\n---|---|---\nAngel |\nWings |\n|\nDemon |\nClaws |\nSalt |\n"
    assert tables("a.md", text.encode()) == [
        [("Path", "Gift", "Ban"), ("Angel", "Wings", ""), ("Demon", "Claws", "Salt")]
    ]


LARGE_INSIDE = {
    "a.docx": lambda: docx(*["The same line again."] * 40_000),
    "nested.html": lambda: b"<table><tr><td>a" * 30_000,
    "spans.html": lambda: b"<table>" + b"<tr><td colspan=50 rowspan=9999>a<td>b" * 2000,
    "header.md": lambda: "\n".join(
        [f"|{'x' * 400}|{'y' * 400}|", "|-|-|", *(f"|{n}|a|" for n in range(3000))]
    ).encode(),
    "a.pdf": lambda: pdf(*((50, 700 - 9 * n, 5, "a rule " * 30) for n in range(60)), pages=400),
}


@pytest.mark.parametrize("name", LARGE_INSIDE)
def test_a_small_file_that_is_large_inside_is_refused(runtime, name):
    with pytest.raises(TooLarge, match=r"limit.*plain text"):
        runtime.ingester.add_bytes("big", name, LARGE_INSIDE[name]())
