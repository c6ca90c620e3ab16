"""Headings, paragraphs and tables, from where a PDF's lines lie and how large they are."""

import re
from collections import Counter
from itertools import pairwise

from gm_agent.books.blocks import MINOR, Block, Heading, Paragraph, Row, Table
from gm_agent.books.readers.columns import in_reading_order
from gm_agent.books.readers.lines import Line, Span

_NUMBER = re.compile(r"\d+")
_FOLIO = re.compile(r"\W*(page\W*)?\d+(\s*(/|of)\s*\d+)?\W*", re.IGNORECASE)
_ITEM = re.compile(r"(\d{1,3}[.)]|[•◦▪■●○*\uf0b7-])(\s|$)")


def arrange(pages: list[list[Line]]) -> list[Block]:
    lines = [line for page in _without_running_heads(pages) for line in in_reading_order(page)]
    if not lines:
        return []
    page = _Typography(lines)
    blocks: list[Block] = []
    position = 0
    while position < len(lines):
        line = lines[position]
        rows, end = _table(lines, position, page)
        if rows:
            blocks.append(Table(rows))
            position = end
            continue
        end = position + 1
        while end < len(lines) and page.runs_on(lines[end - 1], lines[end]):
            end += 1
        text = "\n".join(each.text for each in lines[position:end])
        level = page.level(line)
        if level and len(text) <= 120 and any(map(str.isalpha, text)) and text[-1] not in ".,":
            blocks.append(Heading(level, text, line.page))
        else:
            blocks.append(Paragraph(text, line.page))
        position = end
    return blocks


class _Typography:
    """What is usual in this book."""

    def __init__(self, lines: list[Line]) -> None:
        sizes: Counter[float] = Counter()
        for line in lines:
            sizes[line.size] += len(line.text)
        self._body = sizes.most_common(1)[0][0]
        self._larger = sorted((size for size in sizes if size > 1.12 * self._body), reverse=True)
        body = [line for line in lines if line.size == self._body]
        steps = Counter(round(a.y - b.y) for a, b in pairwise(body) if a.y > b.y)
        usual = [step for step, n in steps.items() if n >= max(steps.values()) / 5]
        self.pitch = min(usual, default=1.2 * self._body)
        self._measure = sorted(line.width for line in body)[len(body) * 9 // 10]

    def level(self, line: Line) -> int:
        """As a heading, or 0."""
        if line.size in self._larger:
            return min(self._larger.index(line.size) + 1, MINOR - 1)
        return MINOR if line.bold and line.width < 0.7 * self._measure else 0

    def runs_on(self, line: Line, after: Line) -> bool:
        ended = line.text[-1] in ".!?:"
        if self.level(line) != self.level(after) or _ITEM.match(after.text):
            return False
        if line.page != after.page or len(after.spans) > 1 + (not ended):
            return False
        step = line.y - after.y
        if self.level(line):
            return 0 < step < 1.5 * line.size
        if step < 0:  # The top of the next column.
            return not ended
        short = line.width < 0.8 * self._measure
        return step < min(1.25 * self.pitch, 2.1 * line.size) and not (ended and short)


def _without_running_heads(pages: list[list[Line]]) -> list[list[Line]]:
    def form(line: Line) -> tuple[str, int]:
        return _NUMBER.sub("#", line.text), round(line.y)

    seen = Counter(key for page in pages for key in {form(n) for n in page if n.in_margin})
    often = 2 if len(pages) < 6 else 3

    def is_running(line: Line) -> bool:
        return line.in_margin and (seen[form(line)] >= often or bool(_FOLIO.fullmatch(line.text)))

    return [[line for line in page if not is_running(line)] for page in pages]


def _table(lines: list[Line], start: int, page: _Typography) -> tuple[list[Row], int]:
    """The table whose header is at `start`, if there is one, and where it ends."""
    header = lines[start]
    if len(header.spans) < 2 or _ITEM.fullmatch(header.spans[0].text):
        return [], start
    columns = [(span.left, span.right) for span in header.spans]
    rows = [([span.text for span in header.spans], header.page)]
    kept, end, filled = 0, start, len(columns) - 1
    for position in range(start + 1, len(lines)):
        line, before = lines[position], lines[position - 1]
        places = [_column(span, columns) for span in line.spans]
        near = line.page != before.page or abs(before.y - line.y) < 4 * page.pitch
        if None in places or not near or line.size > 1.1 * max(header.size, before.size):
            break
        # A wrapped cell comes before the cells to its right, so a step left starts a row.
        first = places[0] or 0
        if first < filled:
            if kept < len(rows) and len(rows) > 1:
                break
            rows.append(([""] * len(columns), line.page))
        cells = rows[-1][0]
        for span, place in zip(line.spans, places, strict=True):
            filled = place or 0
            cells[filled] = f"{cells[filled]}\n{span.text}".strip()
        if len(rows) > 1 and sum(map(bool, cells)) >= max(2, len(columns) // 2):
            kept, end = len(rows), position + 1
    return [Row(tuple(cells), number) for cells, number in rows[:kept]], end


def _column(span: Span, columns: list[tuple[float, float]]) -> int | None:
    """Under which header a span lies. Prose lies under several."""
    overlaps = [min(span.right, right) - max(span.left, left) for left, right in columns]
    if sum(overlap > 0 for overlap in overlaps) > 1:
        return None
    return overlaps.index(max(overlaps))
