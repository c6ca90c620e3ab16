"""The rows of a game's books' tables: which a question names, and how each reads alone."""

import re
from collections.abc import Iterable, Mapping

from gm_agent.base.phrases import mentions
from gm_agent.books.passages import Passage

_Section = tuple[str, tuple[str, ...]]


class Rows:
    def __init__(self, passages: Mapping[int, Passage]) -> None:
        """`passages` are by their numbers in the library."""
        self._passages = passages
        self._rows: dict[_Section, dict[str, int]] = {}
        for number, passage in passages.items():
            if _is_row(passage):
                line = passage.text.rpartition("\n")[2]
                self._rows.setdefault(_section(passage), {})[line] = number

    def meant(self, number: int, question: str) -> int:
        """The passage itself, unless it is a row and the question names another beside it."""
        passage = self._passages[number]
        if not _is_row(passage):
            return number
        rows = self._rows[_section(passage)]
        named = [rows[line] for line in _named(rows, question)]
        return named[0] if named and number not in named else number

    def spelled_out(self, number: int, question: str) -> str:
        """The passage with each cell beside its header, less the rows that were not asked for."""
        passage = self._passages[number]
        rows = self._rows.get(_section(passage), {})
        lines = passage.text.split("\n")
        own = {line: self._passages[rows[line]] for line in lines if line in rows}
        headers = {row.text.rpartition("\n")[0] for row in own.values()}
        wanted = _named(own, question) or list(own)
        kept = [line for line in lines if line in wanted or line not in (*own, *headers)]
        return "\n".join(own[line].gist if line in own else line for line in kept)


def _is_row(passage: Passage) -> bool:
    return " | " in passage.text and not passage.gist.endswith(passage.text)


def _section(passage: Passage) -> _Section:
    return passage.file, passage.headings


def _named(lines: Iterable[str], question: str) -> list[str]:
    """The rows whose first cell is in the question. "Heavy crossbow" does not name "crossbow"."""
    found = {}
    for line in lines:
        names = re.sub(r"\([^()]*\)", "", line.partition(" | ")[0]).split(",")
        if said := [name for name in names if mentions(question, name)]:
            found[line] = max(said, key=len)
    return [
        line
        for line, name in found.items()
        if not any(mentions(other, name) and not mentions(name, other) for other in found.values())
    ]
