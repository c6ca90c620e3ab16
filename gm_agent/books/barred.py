"""Tables that were pasted one cell to a line, with a bar between the cells."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gm_agent.books import pasted
from gm_agent.books.pasted import Found

_LONGEST_CELL = 300


class _Cell(NamedTuple):
    line: int
    text: str
    barred: bool
    """The last cell of a row may have no bar after it, or the first none before it."""


def find(lines: Sequence[str], start: int) -> tuple[Found | None, int]:
    """The table that begins at `start`, if one does, and the next line where one might."""
    cells, rules, end = _run(lines, start)
    if sum(cell.barred for cell in cells) < 3:
        return None, start + 1
    width = next((width for width in _widths(lines, cells, rules) if _fits(cells, width)), None)
    if not width:
        return None, max(start + 1, end - 1)
    if len(cells) % width:
        end = cells.pop().line
    rows = [cells[first : first + width] for first in range(0, len(cells), width)]
    return Found([(row[0].line, [cell.text for cell in row]) for row in rows], end), end


def as_rows(text: str) -> str:
    """The text with each such table set a row to a line, as Markdown has them."""
    lines = text.split("\n")
    places = [number for number, line in enumerate(lines) if line.strip()]
    filled = [lines[number] for number in places]
    kept: list[str] = []
    position = copied = 0
    while position < len(filled):
        found, after = find(filled, position)
        if found:
            header, *rows = (f"| {' | '.join(cells)} |" for _, cells in found.rows)
            rule = "|---" * len(found.rows[0][1]) + "|"
            kept += [*lines[copied : places[position]], "", header, rule, *rows, ""]
            copied = places[found.end - 1] + 1
        position = after
    return "\n".join([*kept, *lines[copied:]])


def _run(lines: Sequence[str], start: int) -> tuple[list[_Cell], list[int], int]:
    """The cells from `start` on, the lines of any rules among them, and where they end."""
    cells: list[_Cell] = []
    rules: list[int] = []
    promised = False  # By a bar after the last cell.
    for number in range(start, len(lines)):
        line = lines[number].strip()
        after = lines[number + 1].strip() if number + 1 < len(lines) else ""
        if cells and pasted.is_rule(line):
            rules.append(number)
        elif line == "|" and cells and not cells[-1].barred:
            cells[-1], promised = cells[-1]._replace(barred=True), True
        elif _is_barred(line):
            cells.append(_Cell(number, line.strip("| \t"), barred=True))
            promised = line.endswith("|")
        elif _is_bare(line) and (promised or (after.startswith("|") and _is_barred(after))):
            cells.append(_Cell(number, line, barred=False))
            promised = False
        else:
            return cells, rules, number
    return cells, rules, len(lines)


def _is_barred(line: str) -> bool:
    return line.count("|") == 1 and "|" in (line[0], line[-1]) and len(line) <= _LONGEST_CELL


def _is_bare(line: str) -> bool:
    return "|" not in line and len(line) <= _LONGEST_CELL and not line.startswith("#")


def _widths(lines: Sequence[str], cells: list[_Cell], rules: list[int]) -> list[int]:
    """What each sign says, the surest first."""
    widths = [len(re.findall(r"[-=]+", lines[rule])) for rule in rules[:1]]
    bare = [number for number, cell in enumerate(cells) if not cell.barred]
    if len(bare) > 1:
        widths.append(bare[1] - bare[0])
    texts = [cell.text or "-" for cell in cells]
    above = [
        text for text, cell in zip(texts, cells, strict=True) if rules and cell.line < rules[0]
    ]
    if all(text == "-" or pasted.is_label(text) for text in above):
        widths.append(len(above))
    rhythm = pasted.one_cell_a_line(texts, 0)
    if rhythm and rhythm.rows[0][0] == 0:
        widths.append(len(rhythm.rows[0][1]))
    return widths


def _fits(cells: list[_Cell], width: int) -> bool:
    """Whole rows, but for the line of prose that may follow the last bar."""
    if not 2 <= width <= len(cells) // 2:
        return False
    spare = len(cells) % width
    return spare == 0 or (spare == 1 and not cells[-1].barred)
