"""Everything that can be cited for one game: its own rules, and the passages of its books."""

import logging
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from gm_agent.base.errors import StorageError
from gm_agent.base.text import stem
from gm_agent.books.passages import Passage
from gm_agent.books.shelf import Shelf
from gm_agent.content.rules import Rule
from gm_agent.search.cache import VectorCache
from gm_agent.search.embedder import Embedder, Matrix
from gm_agent.search.lexical import Lexical, telling_words
from gm_agent.search.rows import Rows

MAX_EMBEDDED = 40_000
"""Passages of one book, which is about 10 MB of text. The rest are found by their words."""
OVERLAY_NOTE = (
    "This is your table's house rule. It does not change the engine, "
    "which still plays by the game's own rules."
)

log = logging.getLogger(__name__)


class Library:
    def __init__(
        self, game: str, own: tuple[Rule, ...], shelf: Shelf, paths: Sequence[Path]
    ) -> None:
        self.own = own
        self._shelf, self._paths = shelf, paths
        rules = list(own)
        self.readings = [f"{rule.title}: {rule.text}" for rule in own]
        """Each rule as the models read it."""
        self.owners: dict[str, list[int]] = {}
        """The numbers of the rules that each embedded text stands for."""
        self.passages: dict[int, Passage] = {}
        """The books' passages, under their rules' numbers."""
        self._documents = [(rule.title, "\n".join((rule.text, *rule.asks))) for rule in own]
        for number, rule in enumerate(own):
            for text in (self.readings[number], *rule.asks):
                self.owners.setdefault(text, []).append(number)
        for path, passages in self._read():
            book = path.stem.partition("--")[2]
            for number, passage in enumerate(passages):
                if number < MAX_EMBEDDED:
                    self.owners.setdefault(passage.indexed, []).append(len(rules))
                self.passages[len(rules)] = passage
                rules.append(_rule(f"{game}/{book}/{number + 1}", passage, overlay=bool(own)))
                self.readings.append(passage.indexed)
                *above, heading = passage.headings[-3:] or ("",)
                self._documents.append((heading, "\n".join((*above, passage.gist))))
        self.rules = tuple(rules)
        self.texts = tuple(self.owners)

    @cached_property
    def lexical(self) -> Lexical:
        return Lexical(self._documents)

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.passages)

    def heading(self, number: int) -> str:
        return self._documents[number][0]

    def headed(self, question: str) -> list[int]:
        """The passages whose heading is all that the question asks about, as "Resting" may be."""
        return self._by_heading.get(_subject(question), [])

    @cached_property
    def _by_heading(self) -> dict[frozenset[str], list[int]]:
        found: dict[frozenset[str], list[int]] = {}
        for number in self.passages:
            if subject := _subject(self.heading(number)):
                found.setdefault(subject, []).append(number)
        return found

    def is_overlay(self, number: int) -> bool:
        return 0 < len(self.own) <= number

    def embed(self, texts: Sequence[str], embedder: Embedder, cache: VectorCache) -> Matrix:
        """Books bring their vectors with them, so an index is rebuilt without the model."""
        size, stored = 4 * embedder.dimensions, {}
        for path in self._paths:
            stored.update(self._shelf.vectors(path, embedder.name))
        missing = [text for text in texts if len(stored.get(text, b"")) != size]
        stored.update(zip(missing, (row.tobytes() for row in cache.embed(missing)), strict=True))
        joined = bytearray().join(stored[text] for text in texts)
        return np.frombuffer(joined, np.float32).reshape(-1, embedder.dimensions)

    def _read(self) -> list[tuple[Path, list[Passage]]]:
        books, errors = [], []
        for path in self._paths:
            try:
                books.append((path, self._shelf.passages(path)))
            except StorageError as error:
                errors.append(error)
        if errors and not books and not self.own:
            raise errors[0]
        for problem in errors:
            log.warning("%s", problem)
        return books


def _subject(text: str) -> frozenset[str]:
    return frozenset(map(stem, [*telling_words(text), *re.findall(r"\d+", text)]))


def _rule(rule_id: str, passage: Passage, *, overlay: bool) -> Rule:
    place = f"{passage.file}, p. {passage.page}" if passage.page else passage.file
    heading = " > ".join(passage.headings[-3:])
    return Rule(
        id=rule_id,
        title=f"{heading} ({place})" if heading else place,
        text=passage.text,
        origin="house" if overlay else "book",
        note=OVERLAY_NOTE if overlay else "",
    )
