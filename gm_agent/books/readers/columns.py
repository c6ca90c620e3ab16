"""Puts a page's columns in reading order, where the PDF draws them row by row across the page."""

import math
from dataclasses import replace
from itertools import pairwise

from gm_agent.books.readers.lines import Line

_Gap = tuple[float, float]
_GUTTER = 6
"""The narrowest, in points."""
_LOOKAHEAD = 7
"""Lines that are searched for a gutter before giving up."""
_MAX_LINES = 1000


def in_reading_order(lines: list[Line]) -> list[Line]:
    if len(lines) > _MAX_LINES:
        return lines  # No page of prose has so many.
    ordered: list[Line] = []
    start = 0
    while start < len(lines):
        end, left, right = _columns(lines, start)
        if left:
            ordered += in_reading_order(left) + in_reading_order(right)
        else:
            ordered += lines[start:end]
        start = end
    return ordered


def _columns(lines: list[Line], start: int) -> tuple[int, list[Line], list[Line]]:
    """Where the two columns that begin at `start` end, and their lines, if there are such."""
    for gutter, end in _gutters(lines, start):
        band = lines[start:end]
        left, right = _side(band, -math.inf, gutter), _side(band, gutter, math.inf)
        if _is_interleaved(band, gutter) and _are_columns(left, right):
            return end, left, right
    return start + 1, [], []


def _gutters(lines: list[Line], start: int) -> list[tuple[float, int]]:
    """Each strip of white between words from `start` on, and the first line that crosses it."""
    gaps: list[_Gap] = [(-math.inf, math.inf)]
    found: list[tuple[float, int]] = []
    for end, line in enumerate(lines[start:], start):
        for span in line.spans:
            narrowed = []
            for low, high in gaps:
                parts = ((low, min(high, span.left)), (max(low, span.right), high))
                wide = [part for part in parts if part[1] - part[0] >= _GUTTER]
                narrowed += wide
                if not wide:
                    found.append(((low + high) / 2, end))
            gaps = narrowed
        if len(gaps) <= 2 and end > start + _LOOKAHEAD:
            break  # Only the margins are left.
    found += [((low + high) / 2, len(lines)) for low, high in gaps]
    return [(middle, end) for middle, end in reversed(found) if math.isfinite(middle)]


def _side(band: list[Line], low: float, high: float) -> list[Line]:
    parts = ((line, [span for span in line.spans if low <= span.left < high]) for line in band)
    return [replace(line, spans=spans) for line, spans in parts if spans]


def _is_interleaved(band: list[Line], gutter: float) -> bool:
    """A column that is drawn whole is in order already, and so is a table drawn cell by cell."""
    sides = [[span.left < gutter for span in line.spans] for line in band]
    crossings = sum(a != b for a, b in pairwise(side for line in sides for side in line))
    shorter = min(sum(True in line for line in sides), sum(False in line for line in sides))
    return crossings >= max(3, shorter * 1.2)


def _are_columns(left: list[Line], right: list[Line]) -> bool:
    """Both sides are running prose, of a like width, and do not start afresh in step."""
    if not (_is_prose(left) and _is_prose(right)):
        return False
    widths = sorted(max(line.width for line in side) for side in (left, right))
    starts = [{round(line.y) for line in side if line.text[0].isupper()} for side in (left, right)]
    rows = len(starts[0] & starts[1])
    in_step = rows > 3 and rows > 0.7 * len(starts[0])
    return widths[0] > 0.4 * widths[1] and not in_step


def _is_prose(side: list[Line]) -> bool:
    wraps = sum(
        len(line.text.split()) > 3 and after.text[0].islower() for line, after in pairwise(side)
    )
    return wraps >= max(1, len(side) / 5)
