"""HTML. Markdown and docx come through here too."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lxml import etree

from gm_agent.base.errors import TooLarge
from gm_agent.books.blocks import MINOR, Block, Heading, Paragraph, Row, Table
from gm_agent.books.limits import check_growth

# Struck text is a rule that no longer holds.
_UNSEEN = {"title", "script", "style", "nav", "template", "noscript", "svg", "select", "button"}
_UNSEEN |= {"del", "s", "strike"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BREAKS = {
    *("p", "div", "li", "ul", "ol", "dl", "dt", "dd", "pre", "hr", "blockquote", "body", "center"),
    *("section", "article", "aside", "header", "footer", "main", "details", "summary", "figure"),
    *("figcaption", "table", "caption", "tr", "td", "th", *_HEADINGS),
}
_BOLD = {"b", "strong", "dt", "summary", "caption"}
_HIDDEN = re.compile(r"display\s*:\s*none")
_MAX_SPAN = 50
_MAX_NESTING = 50
_EMPTY_CELL = len("<td></td>")


@dataclass
class _Cell:
    across: int
    down: int
    blocks: list[Block] = field(default_factory=list)


def read(text: str, *, keep_spacing: bool = False) -> list[Block]:
    """`keep_spacing` keeps tabs and runs of spaces, which mark the columns of a pasted table."""
    if not text.strip():
        return []
    # Events, and no tree: unclosed tags nest deeper than a tree is allowed to.
    walker = _Walker(keep_spacing, len(text))
    parser = etree.HTMLParser(target=walker, encoding="utf-8", huge_tree=True)
    etree.fromstring(text.encode(errors="replace"), parser)
    return walker.blocks


class _Walker:
    def __init__(self, keep_spacing: bool, size: int) -> None:
        self.blocks: list[Block] = []
        self._keep_spacing = keep_spacing
        self._size, self._spread = size, 0
        self._sinks = [self.blocks]
        self._tables: list[list[list[_Cell]]] = []
        self._lists: list[int | None] = []
        self._text: list[str] = []
        self._marker = ""
        self._level = self._unseen = self._bold = self._pre = 0
        self._all_bold = True

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        hidden = _HIDDEN.search(attributes.get("style", "")) or "hidden" in attributes
        if self._unseen or tag in _UNSEEN or hidden or attributes.get("role") == "navigation":
            self._unseen += 1
            return
        if tag in _BREAKS:
            self._flush()
        self._bold += tag in _BOLD
        self._pre += tag == "pre"
        if tag in _HEADINGS:
            self._level = _HEADINGS[tag]
        elif tag == "br":
            self._text.append("\n")
        elif tag in ("ul", "ol"):
            self._lists.append(_number(attributes, "start") if tag == "ol" else None)
        elif tag == "li":
            self._marker = "- "
            if self._lists and self._lists[-1] is not None:
                number = _number(attributes, "value", self._lists[-1])
                self._marker, self._lists[-1] = f"{number}. ", number + 1
        elif tag == "table":
            self._tables.append([[]])
            if len(self._tables) > _MAX_NESTING:
                raise TooLarge(
                    f"It has tables inside tables, over the limit of {_MAX_NESTING} deep. "
                    "Save it as plain text."
                )
        elif tag == "tr" and self._tables:
            self._tables[-1].append([])
        elif tag in ("td", "th") and self._tables:
            across, down = (_number(attributes, span) for span in ("colspan", "rowspan"))
            cell = _Cell(max(1, min(across, _MAX_SPAN)), down)
            self._tables[-1][-1].append(cell)
            self._sinks.append(cell.blocks)

    def end(self, tag: str) -> None:
        if self._unseen:
            self._unseen -= 1
            return
        if tag in _BREAKS:
            self._flush()
        self._bold -= tag in _BOLD
        self._pre -= tag == "pre"
        if tag in _HEADINGS:
            self._level = 0
        elif tag in ("ul", "ol"):
            self._lists.pop()
        elif tag == "li":
            self._marker = ""
        elif tag in ("td", "th") and self._tables:
            self._sinks.pop()
        elif tag == "table":
            rows = [row for row in self._tables.pop() if row]
            self._spread += _spread(rows)
            check_growth(self._size, self._spread)
            self._sinks[-1] += _table(rows)

    def data(self, text: str) -> None:
        if self._unseen:
            return
        if self._keep_spacing and not self._pre:
            text = text.replace("\n", "" if self._text[-1:] == ["\n"] else " ")
        elif not self._pre:
            text = re.sub(r"\s+", " ", text)
        self._text.append(text)
        self._all_bold &= bool(self._bold) or not text.strip(" \n:")

    def close(self) -> None:
        self._flush()

    def _flush(self) -> None:
        text, bold = "".join(self._text).replace("\xa0", " ").strip(), self._all_bold
        self._text, self._all_bold = [], True
        if not text:
            return
        block: Block = Paragraph(self._marker + text)
        if self._level:
            block = Heading(self._level, " ".join(text.split()).strip(" ¶#"))
        elif bold and not self._marker and len(self._sinks) == 1 and _is_label(text):
            block = Heading(MINOR, text)
        self._marker = ""
        self._sinks[-1].append(block)


def _is_label(text: str) -> bool:
    return len(text) <= 60 and text[-1] not in ".!" and not re.search(r"[\n\t]|: .", text)


def _number(attributes: Mapping[str, str], name: str, default: int = 1) -> int:
    value = attributes.get(name, "").strip()
    return int(value) if value.isdecimal() and len(value) < 10 else default


def _spread(rows: list[list[_Cell]]) -> int:
    """About how many characters a table gains when its spanning cells are repeated."""
    gained = 0
    for number, row in enumerate(rows):
        for cell in row:
            copies = cell.across * max(1, min(cell.down, len(rows) - number)) - 1
            length = sum(len(b.text) for b in cell.blocks if not isinstance(b, Table))
            gained += copies * (length + _EMPTY_CELL)
    return gained


def _table(rows: list[list[_Cell]]) -> list[Block]:
    inside = [block for row in rows for cell in row for block in cell.blocks]
    below_header = (block for row in rows[1:] for cell in row for block in cell.blocks)
    if (
        len(rows) < 2
        or all(len(row) == 1 for row in rows)
        or any(isinstance(block, Table) for block in inside)
        or any(isinstance(block, Heading) for block in below_header)
    ):
        if len(rows) == 1 and all(len(cell.blocks) == 1 for cell in rows[0]) and len(inside) > 1:
            cells = tuple(block.text for block in inside if isinstance(block, Paragraph))
            if len(cells) == len(inside):
                return [Table([Row(cells)])]
        return inside  # A table that only lays out the page.
    grid = _grid(rows)
    caption: list[Block] = []
    if len(grid[0]) == 1:
        caption = [Heading(MINOR, grid.pop(0)[0])]
    elif len(grid) > 2 and any(cell.across > 1 for cell in rows[0]) and _subheads(*grid[:2]):
        pairs = zip(*grid[:2], strict=True)
        grid[:2] = [[" ".join(dict.fromkeys(pair)).strip() for pair in pairs]]
    return [*caption, Table([Row(tuple(line)) for line in grid])]


def _grid(rows: list[list[_Cell]]) -> list[list[str]]:
    """The cells' texts, with a spanning cell repeated in each place that it covers."""
    grid: list[list[str]] = []
    hanging: dict[int, tuple[int, str]] = {}  # By column: the last row that it reaches, its text.
    for number, row in enumerate(rows):
        above = {column: text for column, (last, text) in hanging.items() if last >= number}
        line: list[str] = []
        for cell in row:
            while len(line) in above:
                line.append(above[len(line)])
            texts = (block.text for block in cell.blocks if not isinstance(block, Table))
            text = " ".join(" ".join(texts).split())
            for _ in range(1 if len(row) == 1 and not above else cell.across):
                hanging[len(line)] = (number + cell.down - 1, text)
                line.append(text)
        while len(line) in above:
            line.append(above[len(line)])
        grid.append(line)
    return grid


def _subheads(first: list[str], second: list[str]) -> bool:
    """Whether a header runs to a second row, which then leaves its first column unnamed."""
    return len(first) == len(second) and (second[0] in ("", first[0]) or not first[0])
