"""Hybrid search over one game's rules and books."""

import logging
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from heapq import nlargest
from statistics import fmean

from gm_agent.base.errors import ModelError, StorageError
from gm_agent.base.phrases import mentions
from gm_agent.base.settings import Settings
from gm_agent.base.text import words
from gm_agent.books.shelf import Shelf
from gm_agent.content.rules import Rule
from gm_agent.search import topics
from gm_agent.search.cache import VectorCache
from gm_agent.search.classifier import Embed
from gm_agent.search.embedder import Embedder
from gm_agent.search.lexical import telling_words
from gm_agent.search.library import Library
from gm_agent.search.reranker import Reranker
from gm_agent.search.terms import other_names, spell_out
from gm_agent.search.vectors import Vectors

_MAX_QUERY = 1000
_DEPTH = 100
_LEXICAL_SHARE = 0.3
_SHORTLIST = 60
_RERANKED = 16
_UNDER_A_HEADING = 4
# How a book's passage is weighed: by nearness, by its heading's, by the reranker, and by words.
_NEAR, _HEADING, _READ, _WORDS = 7.0, 3.0, 0.5, 1.0
_NAMED = 4.0
"""Added if its heading is the question's whole subject."""
_EVEN_ODDS = 4.0
_BLEND_IN_LOGITS = 5
_OVERLAYS = 4
_ON_TOPIC = 0.3
_AMENDS = 0.9
"""A house rule's cosine with the query, plus that with the game's own answer."""
_OPEN_GAMES = 16
_RETRY_AFTER = 300

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Hit:
    rule: Rule
    score: float
    """From 0 to 1. It orders the hits of one search, after any overlays.

    In a game that is only its books, it is about the chance that the passage bears on the query.
    """
    similarity: float = 0.0
    """The cosine of the query and the nearest of the rule's text and phrasings."""
    relevance: float | None = None
    """The reranker's logit, if it read this rule."""
    overlay: bool = False
    """Whether this is a table's own house rule, laid over a game that the engine runs."""
    number: int = 0
    """Its place in the library."""


class RuleIndex:
    def __init__(
        self,
        settings: Settings,
        embedder: Embedder,
        vectors: Vectors,
        builtin: Callable[[str], Sequence[Rule]],
    ) -> None:
        """`builtin` gives a game's own rules, and none for a game that is not built in."""
        self.reranker = Reranker(settings.cache, embedder.on_progress)
        self.embedder = embedder
        self._vectors = vectors
        self._builtin = builtin
        self._shelf = Shelf(settings.home)
        self.cache = VectorCache(settings.cache, embedder)
        self._lock = threading.Lock()
        self._games: OrderedDict[str, tuple[object, Library]] = OrderedDict()
        self._no_reranker_until = 0.0

    def rules(self, game: str) -> Sequence[Rule]:
        """The game's own rules, and then its books' passages."""
        return self._library(game).rules

    def has_books(self, game: str) -> bool:
        return bool(self._shelf.paths(game))

    def correct(self, game: str, query: str) -> str:
        """The query with its typos respelled as words of this game."""
        return self._library(game).lexical.correct(query[:_MAX_QUERY], self.embedder.knows)

    def reworded(self, game: str, query: str) -> str:
        """The query, and after it the book's own words for what it names, misspells or is about."""
        lexical = self._library(game).lexical
        query = spell_out(query[:_MAX_QUERY], lexical.holds)
        # Added, and not put in its place: "wield" may be no typo, though the book has only "wild".
        respelled = [word for word in words(self.correct(game, query)) if word not in words(query)]
        names = other_names(" ".join([query, *respelled]), lexical.holds, lexical.is_common)
        about = topics.terms(self.embedder.embed([query])[0], self.cache.embed, lexical.holds)
        more = dict.fromkeys([*respelled, *names, *(t for t in about if not mentions(query, t))])
        return f"{query} ({', '.join(more)})" if more else query

    def search(
        self, game: str, query: str, k: int, *, overlays: bool = True, titles: str = ""
    ) -> list[Hit]:
        """The `k` rules that best match, best first. An unknown game has none.

        House rules that bear on the query come before all else. Only books are reranked, since a
        game's own rules are indexed with players' phrasings. `titles` are guesses at what a book
        calls the matter.
        """
        library = self._library(game)
        if not query.strip() or not library.rules:
            return []
        if not library.own:
            return _distinct(self._in_books(game, library, query[:_MAX_QUERY], titles), k)
        query = self.correct(game, query)
        hits = [hit for hit in self._blend(game, library, query).values() if not hit.overlay]
        if overlays and library.passages:
            hits = self._overlays(game, library, query, hits[0] if hits else None) + hits
        return _distinct(hits, k)

    def house_rules(self, game: str, deed: str) -> list[Hit]:
        """Best first, and not reranked, since a deed is no question."""
        library = self._library(game)
        hits = self._blend(game, library, deed[:_MAX_QUERY]).values() if library.passages else ()
        return [hit for hit in hits if hit.overlay]

    def spelled_out(self, game: str, hit: Hit, query: str) -> str:
        """A book's passage as an answer gives it, with each cell of a table beside its header."""
        library = self._library(game)
        if library.rules[hit.number : hit.number + 1] != (hit.rule,):
            return hit.rule.text  # The books have changed since the search.
        return library.rows.spelled_out(hit.number, query)

    def read(self, query: str, texts: Sequence[str]) -> list[float]:
        """How well each text answers, as the reranker's logit, or a guess at it from nearness."""
        logits = self._logits(query, texts)
        if logits is None:
            vectors = self.embedder.embed([query, *texts])
            return [_guessed_logit(float(nearness)) for nearness in vectors[1:] @ vectors[0]]
        return logits

    def _logits(self, query: str, texts: Sequence[str]) -> list[float] | None:
        if time.monotonic() >= self._no_reranker_until:
            try:
                return self.reranker.score(query, texts)
            except (ModelError, StorageError) as error:
                self._no_reranker_until = time.monotonic() + _RETRY_AFTER
                log.warning("%s Searching without the reranker for now.", error)
        return None

    def refresh(self, game: str) -> None:
        """Do now the indexing that the game's next search would do."""
        library = self._library(game)
        if library.texts:
            self._vectors.sync(f"rules/{game}", library.texts, embed=self._embed(library))
        else:
            self._vectors.delete(f"rules/{game}")

    def _in_books(self, game: str, library: Library, query: str, titles: str) -> list[Hit]:
        """Searches in the player's words and in the book's, and reads the likeliest."""
        reworded = self.reworded(game, query)
        own = spell_out(query, library.lexical.holds)
        wordings = dict.fromkeys([f"{own} ({titles})" if titles else own, reworded])
        nears = [self._near(game, library, wording) for wording in wordings]
        floors = [min(near.values(), default=0) for near in nears]
        telling = [*telling_words(reworded), *(w for w in words(reworded) if not w.isalpha())]
        matched, titled = _matched(library, telling), _matched(library, telling_words(titles))
        named = library.headed(query)[:_UNDER_A_HEADING]
        similarity, evidence = {}, {}
        for n in sorted({*nears[0], *nears[-1], *matched, *titled, *named}):
            similarity[n] = fmean(near.get(n, low) for near, low in zip(nears, floors, strict=True))
            evidence[n] = _NEAR * similarity[n] + _WORDS * (matched.get(n, 0) + titled.get(n, 0))
        for n in named:
            evidence[n] += _NAMED

        numbers = nlargest(_SHORTLIST, evidence, key=evidence.__getitem__)
        texts = list(dict.fromkeys([reworded, *map(library.heading, numbers)]))
        vectors = dict(zip(texts, self.embedder.embed(texts), strict=True))
        for n in numbers:
            evidence[n] += _HEADING * float(vectors[library.heading(n)] @ vectors[reworded])

        numbers = nlargest(_RERANKED, numbers, key=evidence.__getitem__)
        logits = self._logits(reworded, [library.readings[n] for n in numbers])
        logits = logits or [_guessed_logit(similarity[n]) for n in numbers]
        for n, logit in zip(numbers, logits, strict=True):
            evidence[n] += _READ * logit

        hits = [
            Hit(library.rules[n], _chance(evidence[n] - _EVEN_ODDS), similarity[n], number=n)
            for n in sorted(numbers, key=lambda n: -evidence[n])
        ]
        if hits and (row := library.rows.meant(hits[0].number, query)) != hits[0].number:
            hits.insert(0, replace(hits[0], rule=library.rules[row], number=row))
        return hits

    def _near(self, game: str, library: Library, query: str) -> dict[int, float]:
        """The cosines of the nearest rules, under their numbers."""
        near: dict[int, float] = {}
        for position, similarity in self._vectors.search(
            f"rules/{game}", library.texts, query, _DEPTH, embed=self._embed(library)
        ):
            for number in library.owners[library.texts[position]]:
                near.setdefault(number, similarity)
        return near

    def _blend(self, game: str, library: Library, query: str) -> dict[int, Hit]:
        """Hits by meaning and by words, best first, under their rules' numbers."""
        near = self._near(game, library, query)
        matched = dict(library.lexical.search(query, _DEPTH))
        floor, best = min(near.values(), default=0), max(matched.values(), default=1)
        hits = {
            number: Hit(
                library.rules[number],
                (1 - _LEXICAL_SHARE) * max(0, near.get(number, floor))
                + _LEXICAL_SHARE * matched.get(number, 0) / best,
                near.get(number, floor),
                overlay=library.is_overlay(number),
                number=number,
            )
            for number in sorted(near.keys() | matched.keys())
        }
        return dict(sorted(hits.items(), key=lambda item: -item[1].score))

    def _rerank(self, library: Library, query: str, found: dict[int, Hit], depth: int) -> list[Hit]:
        """`depth` of the hits are read, reordered and put first, if the model can be had."""
        # Chance matches of a rare word would otherwise crowd out what is nearest in meaning.
        nearest = sorted(found, key=lambda number: -found[number].similarity)[: depth * 2 // 3]
        numbers = list(dict.fromkeys([*nearest, *found]))[:depth]
        logits = self._logits(query, [library.readings[n] for n in numbers])
        if logits is None:
            return list(found.values())
        read = [_weigh(found[n], logit) for n, logit in zip(numbers, logits, strict=True)]
        read.sort(key=lambda hit: -hit.score)
        unread = (hit for number, hit in found.items() if number not in numbers)
        return read + [replace(hit, score=hit.score * read[-1].score) for hit in unread]

    def _overlays(self, game: str, library: Library, query: str, own: Hit | None) -> list[Hit]:
        """The house rules that are about the query, or about the game's own answer to it."""
        query = spell_out(query, library.lexical.holds)
        near = {
            number: hit
            for number, hit in self._blend(game, library, query).items()
            if hit.overlay and hit.similarity >= _ON_TOPIC
        }
        readings = {library.rules[number].id: library.readings[number] for number in near}
        hits = self._rerank(library, query, near, _OVERLAYS)[:_OVERLAYS]
        if not hits or not own:
            return hits
        answer = self.cache.embed([f"{own.rule.title}: {own.rule.text}"])[0]
        kinships = self.embedder.embed([readings[hit.rule.id] for hit in hits]) @ answer
        return [
            hit
            for hit, kinship in zip(hits, kinships, strict=True)
            if hit.similarity > own.similarity
            or hit.similarity + kinship >= _AMENDS
            or (hit.relevance or 0) > 1
        ]

    def _embed(self, library: Library) -> Embed:
        return lambda texts: library.embed(texts, self.embedder, self.cache)

    def _library(self, game: str) -> Library:
        """Read again whenever the rules or books have changed, even by another process."""
        own, paths = tuple(self._builtin(game)), self._shelf.paths(game)
        stamps = []
        for path in paths:
            with suppress(OSError):
                stat = path.stat()
                stamps.append((path, stat.st_ino, stat.st_size, stat.st_mtime_ns))
        with self._lock:
            version, library = self._games.pop(game, (None, None))
            if library is None or version != (own, stamps):
                library = Library(game, own, self._shelf, [stamp[0] for stamp in stamps])
            if library.rules:
                self._games[game] = (own, stamps), library
            if len(self._games) > _OPEN_GAMES:
                self._games.popitem(last=False)
            return library


def _matched(library: Library, telling: Sequence[str]) -> dict[int, float]:
    """How well each passage matches some words, as a share of the best match."""
    found = dict(library.lexical.search(" ".join(telling), _DEPTH)) if telling else {}
    best = max(found.values(), default=1)
    return {number: score / best for number, score in found.items()}


def _weigh(hit: Hit, logit: float) -> Hit:
    return replace(hit, score=_chance((logit + _BLEND_IN_LOGITS * hit.score) / 2), relevance=logit)


def _chance(evidence: float) -> float:
    return 1 / (1 + math.exp(-evidence / 2))


def _guessed_logit(similarity: float) -> float:
    return 20 * similarity - 13


def _distinct(hits: Sequence[Hit], k: int) -> list[Hit]:
    """The first `k`, less any that repeats an earlier one, as a row repeats its table."""
    kept: list[Hit] = []
    seen: list[tuple[str, set[str]]] = []
    for hit in hits:
        if len(kept) >= k:
            break
        heading, lines = hit.rule.title.rpartition(" (")[0], set(hit.rule.text.split("\n"))
        if not any(heading == title and lines <= earlier for title, earlier in seen if title):
            kept.append(hit)
            seen.append((heading, lines))
    return kept
