"""Tables that were pasted as text: in columns, or broken to one cell a line."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

_RULE = re.compile(r"[\s|:+=-]*[=-]{3}[\s|:+=-]*")
_NUMBER = re.compile(r"[-+−–±$£€×x<>≤≥(]?\s?(\d|d\d|[½¼¾])")
_DIE = re.compile(r"\d?d(\d+|%)\b|\d+(st|nd|rd|th)$", re.IGNORECASE)
_ITEM = re.compile(r"(\d+[.)]|[-*•]) +\w")
_BLANKS = ("-", "–", "—", "n/a", "none")
_ABBREVIATED = (3, 4)
"""The lengths of a header such as "Wt." or "Dmg."."""
_MAX_COLUMNS = 16
_MAX_CAPTIONS = 3
_SAMPLE_ROWS = 40


class Found(NamedTuple):
    rows: list[tuple[int, list[str]]]
    """The line that each row starts on, and its cells."""
    end: int


def in_columns(lines: Sequence[str], start: int) -> Found | None:
    """A table whose header is at `start`, parted by tabs, bars or runs of spaces."""
    first = lines[start].strip()
    gap = r"\t" if "\t" in first else r"\|" if "|" in first else r" {2,}"
    header = _split(lines[start], gap)
    if len(header) < 2 or _ITEM.match(first) or max(map(len, header)) > 60:
        return None
    if any(cell.endswith((".", "•")) and len(cell) not in _ABBREVIATED for cell in header):
        return None  # Two spaces after a full stop, or a tab after a bullet.
    rows, end = [(start, header)], start + 1
    while end < len(lines):
        if not is_rule(lines[end]):
            cells = _split(lines[end], gap)
            # Only tabs and bars show where an empty cell was.
            if not (len(header) if " " in gap else 2) <= len(cells) <= len(header):
                break
            rows.append((end, cells))
        end += 1
    return Found(rows, end) if len(rows) > 1 else None


def _split(line: str, gap: str) -> list[str]:
    line = line.strip(" ").rstrip()
    if gap == r"\|":
        line = line.removeprefix("|").removesuffix("|")
    return [cell.strip() for cell in re.split(gap, line)]


def one_cell_a_line(lines: Sequence[str], start: int) -> Found | None:
    """A table that begins at `start` or after a caption, known by the rhythm of its numbers."""
    if not is_label(lines[start]):
        return None
    window = [line.strip() for line in lines[start : start + 2 * _MAX_COLUMNS + _MAX_CAPTIONS]]
    if not any(_kind(cell) == "number" for cell in window):
        return None
    best: tuple[float, int, int] | None = None
    for skip in range(_MAX_CAPTIONS + 1):
        for width in range(1, _MAX_COLUMNS + 1):
            if skip + width > len(window) or not is_label(window[skip + width - 1]):
                break
            rows = _rows(lines, start + skip + width, width, _SAMPLE_ROWS) if width > 1 else []
            if rows:
                fit = _fit(window[skip : skip + width], rows) - skip / 100
                if best is None or fit > best[0]:
                    best = (fit, start + skip, width)
        if skip >= len(window) or not is_label(window[skip]):
            break
    if best is None:
        return None
    _, first, width = best
    header = [line.strip() for line in lines[first : first + width]]
    rows = [header, *_rows(lines, first + width, width, len(lines))]
    return Found(
        [(first + n * width, row) for n, row in enumerate(rows)], first + len(rows) * width
    )


def is_rule(line: str) -> bool:
    """Whether a line is only drawn across a table, as `---|---` is."""
    return bool(_RULE.fullmatch(line[:300]))


def is_label(line: str) -> bool:
    """Whether a line could name a column."""
    cell = line.strip()
    if _DIE.match(cell) and len(cell) < 12:
        return True
    words = len(cell.split())
    ended = cell.endswith((":", "!", "?")) or (cell.endswith(".") and len(cell) > 5)
    return words <= 4 and _kind(cell) == "text" and not ended and not _ITEM.match(cell)


def _rows(lines: Sequence[str], start: int, width: int, limit: int) -> list[list[str]]:
    rows: list[list[str]] = []
    kinds = ["blank"] * width
    for first in range(start, len(lines) - width + 1, width):
        row = [line.strip() for line in lines[first : first + width]]
        found = [_kind(cell) for cell in row]
        odd = sum(
            "blank" not in pair and pair[0] != pair[1] for pair in zip(kinds, found, strict=True)
        )
        # One odd cell, such as "varies", is no reason to stop, if the row's other numbers agree.
        agree = sum(pair == ("number", "number") for pair in zip(kinds, found, strict=True))
        if "prose" in found or odd > (width > 2 and agree > 0) or len(rows) == limit:
            break
        if "number" not in found and ("blank" not in found or not rows):
            break
        kinds = [new if old == "blank" else old for old, new in zip(kinds, found, strict=True)]
        rows.append(row)
    needed = 3 if width == 2 else 1 if set(kinds) == {"number"} else 2
    return rows if len(rows) >= needed else []


def _fit(header: list[str], rows: list[list[str]]) -> float:
    """More cells in columns that look alike are better, as is a first column of distinct keys."""
    columns = list(zip(*rows, strict=True))
    alike = sum(Counter(map(_shape, column)).most_common(1)[0][1] for column in columns)
    # A reading that is too wide has repeated headers or takes cells for headers.
    cased = Counter(cell[0].isupper() for cell in header).most_common(1)[0][1] / len(header)
    keys = len(set(columns[0])) / len(rows)
    return (alike + len(header) / 2) * (1 + keys / 4 + cased / 4)


def _kind(cell: str) -> str:
    if cell.casefold() in _BLANKS:
        return "blank"
    if len(cell) > 200 or _ITEM.match(cell):
        return "prose"
    return "number" if _NUMBER.match(cell) and len(cell) <= 30 else "text"


def _shape(cell: str) -> tuple[str, bool, bool, bool]:
    return _kind(cell), cell[0].isupper(), cell.endswith("."), bool(_DIE.match(cell))
