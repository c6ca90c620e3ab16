"""Cuts a document into passages, each short enough to quote, and none crossing a heading."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from gm_agent.books.blocks import MINOR, Block, Heading, Paragraph, Row, Table

MAX_CHARACTERS = 900
_ENOUGH = 600
"""A passage takes in the next paragraph while it stays under this."""
_SENTENCE = re.compile(r"(?<=[.!?。])\s+(?![a-z])")


@dataclass(frozen=True)
class Passage:
    file: str
    headings: tuple[str, ...]
    page: str
    text: str
    """The book's own words. A table is its header and rows, a line each, parted by ` | `."""
    gist: str
    """What is searched: the text with its lead-in, or a row with each cell named."""

    @property
    def indexed(self) -> str:
        return f"{' > '.join(self.headings[-3:])}: {self.gist}".removeprefix(": ")


def cut(file: str, blocks: list[Block]) -> Iterator[Passage]:
    for headings, section in _sections(blocks):
        for page, text, gist in chain(_pack(section), _rows(section)):
            yield Passage(file, headings, page, text, gist)


def _sections(blocks: list[Block]) -> Iterator[tuple[tuple[str, ...], list[Paragraph | Table]]]:
    path: list[Heading] = []
    section: list[Paragraph | Table] = []
    for block in (*blocks, Heading(0, "")):
        if not isinstance(block, Heading):
            section.append(block)
            continue
        names = tuple(dict.fromkeys(heading.text[:120] for heading in path))
        if section:
            yield names, section
        elif path and path[-1].level >= block.level and len(path[-1].text.split()) > 3:
            # A rule that was only set like a heading.
            yield names[:-1], [Paragraph(path[-1].text, path[-1].page)]
        elif path and path[-1].level == block.level == MINOR:
            path[-1] = Heading(MINOR - 1, path[-1].text, path[-1].page)
        section = []
        path = [*(heading for heading in path if heading.level < block.level), block]


def _pack(section: list[Paragraph | Table]) -> Iterator[tuple[str, str, str]]:
    pieces = [piece for block in section for piece in _pieces(block)]
    whole = sum(len(piece.text) + 1 for piece in pieces) <= MAX_CHARACTERS
    texts: list[str] = []
    page = lead_in = carried = ""
    for piece in pieces:
        size = sum(len(text) + 1 for text in texts)
        joined = bool(texts) and (whole or texts[-1].endswith(":") or size < _ENOUGH / 4)
        limit = MAX_CHARACTERS if joined else _ENOUGH
        runs_over = bool(texts) and piece.text[0].islower()
        if texts and (size + len(piece.text) > limit or (piece.page != page and not runs_over)):
            yield page, "\n".join(texts), "\n".join([carried, *texts]).strip()
            texts = []
        if not re.match(r"(\d+[.)]|[-*•]) ", piece.text):
            lead_in = _SENTENCE.split(piece.text)[-1] if piece.text.endswith(":") else ""
            carried = carried if texts else ""
        elif not texts:
            carried = lead_in
        page = page if texts else piece.page
        texts.append(piece.text)
    if texts:
        yield page, "\n".join(texts), "\n".join([carried, *texts]).strip()


def _pieces(block: Paragraph | Table) -> list[Paragraph]:
    if isinstance(block, Paragraph):
        return [Paragraph(text, block.page) for text in _split(block.text, MAX_CHARACTERS)]
    # A short table is also kept whole, for questions about all of it.
    header, rows = _body(block)
    text = "\n".join(_line(row) for row in ([header] if header else []) + rows)
    return [Paragraph(text, block.rows[0].page)] if 0 < len(text) <= _ENOUGH else []


def _rows(section: list[Paragraph | Table]) -> Iterator[tuple[str, str, str]]:
    for table in section:
        if not isinstance(table, Table):
            continue
        header, rows = _body(table)
        if len(rows) < 2 and not header and _pieces(table):
            continue
        names = header.cells if header else ()
        top = f"{_line(header)[: MAX_CHARACTERS // 2]}\n" if header else ""
        group = ""
        for row in rows:
            if len(names) > 2 and row.cells[0] and not any(row.cells[1:]):
                group = f"{row.cells[0]}. "  # A subheading, such as "Heavy armor".
            pairs = zip((*names, *[""] * len(row.cells)), row.cells, strict=False)
            gist = "; ".join(f"{name}: {cell}".lstrip(": ") for name, cell in pairs if _says(cell))
            parts = _split(_line(row), MAX_CHARACTERS - len(top))
            for part in parts:
                about = gist if len(parts) == 1 else f"{row.cells[0][:80]}: {part}"
                yield row.page, top + part, group + about


def _body(table: Table) -> tuple[Row | None, list[Row]]:
    """The header, if it names anything, and the rows, less repeats of the header."""
    first = table.rows[0]
    rows = [r for r in table.rows[1:] if r.cells != first.cells and any(map(_says, r.cells))]
    if any(map(_says, first.cells)):
        return (first, rows) if rows else (None, [first])
    if len(rows) > 1 and all(len(c) < 30 and not re.search(r"\d", c) for c in rows[0].cells):
        return rows[0], rows[1:]
    return None, rows


def _line(row: Row) -> str:
    return " | ".join(row.cells)


def _says(cell: str) -> bool:
    return any(map(str.isalnum, cell))


def _split(text: str, limit: int) -> list[str]:
    if len(text) <= limit:
        return [text]
    parts = [""]
    for sentence in _SENTENCE.split(text):
        for piece in [sentence] if len(sentence) <= limit else _wrap(sentence, limit):
            if parts[-1] and len(parts[-1]) + len(piece) >= min(limit, _ENOUGH):
                parts.append("")
            parts[-1] = f"{parts[-1]} {piece}".lstrip()
    return parts


def _wrap(text: str, limit: int) -> Iterator[str]:
    # In slices, as textwrap takes quadratic time over one long word.
    for start in range(0, len(text), 100 * limit):
        yield from textwrap.wrap(text[start : start + 100 * limit], limit, break_on_hyphens=False)
