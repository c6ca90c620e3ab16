"""Finds the tables and headings that a file shows only by its looks."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from gm_agent.books import barred, pasted
from gm_agent.books.blocks import MINOR, Block, Heading, Paragraph, Row, Table
from gm_agent.books.hyphens import Mender

_INVISIBLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\ud800-\udfff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_ITEM = re.compile(r"(\d{1,3}[.)]|[-*•◦▪●])\s")
_NUMBERED = re.compile(r"(\d+(?:\.\d+)*)\.? +(?=[^\W\d])")
_CHAPTER = re.compile(r"(chapter|part|appendix|section) \w+\b", re.IGNORECASE)
_RUN_IN = re.compile(r"[A-Z][\w' -]{1,30}: ")


class _Line(NamedTuple):
    text: str
    page: str
    opens: bool
    """Whether it is the first of its paragraph."""
    source: Heading | None = None


def recover(blocks: list[Block]) -> list[Block]:
    # Guessing would split up a book that marks its headings. One marked heading is only a title.
    guess = sum(isinstance(block, Heading) and block.level < MINOR for block in blocks) < 2
    blocks = _mended(blocks)
    result: list[Block] = []
    for loose, run in groupby(blocks, _is_loose):
        if loose:
            result += _restructure([line for block in run for line in _lines(block)], guess)
            continue
        for block in run:
            if isinstance(block, Table):
                result.append(_table(block.rows))
            elif text := _tidy(block.text):
                result.append(Heading(getattr(block, "level", MINOR), text, block.page))
    return result


def _mended(blocks: list[Block]) -> list[Block]:
    texts = [block.text for block in blocks if not isinstance(block, Table)]
    rows = [row for block in blocks if isinstance(block, Table) for row in block.rows]
    mend = Mender("\n\n".join([*texts, *(cell for row in rows for cell in row.cells)])).mend
    return [
        Table([Row(tuple(map(mend, row.cells)), row.page) for row in block.rows])
        if isinstance(block, Table)
        else replace(block, text=mend(block.text))
        for block in blocks
    ]


def _is_loose(block: Block) -> bool:
    """Bold lines count, since they may be a pasted table's header."""
    return isinstance(block, Paragraph) or (isinstance(block, Heading) and block.level == MINOR)


def _lines(block: Block) -> list[_Line]:
    assert not isinstance(block, Table)
    lines = [line for line in _clean(block.text).split("\n") if line.strip()]
    source = block if isinstance(block, Heading) else None
    return [_Line(line, block.page, not number, source) for number, line in enumerate(lines)]


def _restructure(lines: list[_Line], guess: bool) -> Iterator[Block]:
    texts = [line.text for line in lines]
    position = prose = unbarred = 0
    while position < len(lines):
        found = None
        if position >= unbarred:
            found, unbarred = barred.find(texts, position)
        found = found or pasted.in_columns(texts, position)
        found = found or pasted.one_cell_a_line(texts, position)
        if not found:
            position += 1
            continue
        yield from _prose(lines[prose : found.rows[0][0]], guess, before_table=True)
        yield _table([Row(tuple(cells), lines[first].page) for first, cells in found.rows])
        position = prose = found.end
    yield from _prose(lines[prose:], guess, before_table=False)


def _prose(lines: list[_Line], guess: bool, *, before_table: bool) -> Iterator[Block]:
    texts = [_tidy(line.text) for line in lines]
    levels = [MINOR if line.source else 0 for line in lines]
    for number in reversed(range(len(lines) if guess else 0)):
        text, last = texts[number], number == len(lines) - 1
        stands_alone = lines[number].opens or texts[number - 1][-1] in ".!?"
        level = _level(text) if stands_alone else 0
        if last:
            leads = before_table
        elif levels[number + 1]:
            leads = level < levels[number + 1] or (number == 0 and level < MINOR)
        else:
            after = texts[number + 1]
            leads = not after[0].islower() and (len(after) > 40 or after[-1] in ".!?:")
            leads |= level < MINOR - 1 or bool(_ITEM.match(after) and not _ITEM.match(text))
        if level and leads:
            levels[number] = level
    pending: list[str] = []
    page = ""
    for number, (line, text) in enumerate(zip(lines, texts, strict=True)):
        if pending and (levels[number] or line.opens or not _wraps(texts[number - 1], text)):
            yield Paragraph(" ".join(pending), page)
            pending = []
        if levels[number]:
            yield Heading(levels[number], text.removesuffix(":"), line.page)
        elif any(map(str.isalnum, text)):
            page = page if pending else line.page
            pending.append(text)
    if pending:
        yield Paragraph(" ".join(pending), page)


def _level(text: str) -> int:
    """The level that a line would have as a heading, or 0 if it cannot be one."""
    numbered = _NUMBERED.match(text)
    title = text[numbered.end() :] if numbered else text
    if len(text) > 60 or text[-1] in ".,;!" or not title[0].isupper():
        return 0
    if _CHAPTER.match(text):
        return 7
    if len(title.split()) > 7 or re.search(r"[:.] |\d", title):
        return 0
    titled = all(word[0].isupper() or len(word) < 5 for word in title.split())
    if not titled and (numbered or len(title.split()) > 4 or text.endswith(":")):
        return 0
    if numbered and "." in numbered[1]:
        return min(9 + numbered[1].count("."), MINOR - 2)
    return 8 if title.isupper() and len(title) > 3 else MINOR - 1


def _wraps(line: str, after: str) -> bool:
    """Whether a line break is only the page's width."""
    if _ITEM.match(after) or _RUN_IN.match(after):
        return False
    return after[0].islower() or (len(line) > 45 and line[-1] not in ".!?:")


def _table(rows: list[Row]) -> Table:
    return Table([Row(tuple(map(_tidy, row.cells)), row.page) for row in rows])


def _clean(text: str) -> str:
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text.replace("\x0b", "\n")))


def _tidy(text: str) -> str:
    return " ".join(_clean(text).split())
