"""Hybrid search over one game's rules."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gm_agent.content.rules import Rule
from gm_agent.retrieval.cache import VectorCache
from gm_agent.retrieval.embedder import Embedder
from gm_agent.retrieval.lexical import Lexical
from gm_agent.retrieval.vectors import Vectors
from gm_agent.settings import Settings

_MAX_QUERY = 1000
_DEPTH = 100
_LEXICAL_SHARE = 0.3


@dataclass(frozen=True)
class Hit:
    rule: Rule
    score: float
    """From 0 to 1. It orders the hits of one search."""
    similarity: float = 0.0
    """The cosine of the query and the nearest of the rule's text and phrasings."""


class _Game:
    def __init__(self, rules: tuple[Rule, ...]) -> None:
        self.rules = rules
        self.owners: dict[str, list[int]] = {}
        for number, rule in enumerate(rules):
            for text in (f"{rule.title}: {rule.text}", *rule.asks):
                self.owners.setdefault(text, []).append(number)
        self.texts = tuple(self.owners)
        self.lexical = Lexical([(r.title, "\n".join((r.text, *r.asks))) for r in rules])


class RuleIndex:
    def __init__(
        self,
        settings: Settings,
        embedder: Embedder,
        vectors: Vectors,
        builtin: Callable[[str], Sequence[Rule]],
    ) -> None:
        """`builtin` gives a game's own rules, and none for a game that is not built in."""
        self._embedder = embedder
        self._vectors = vectors
        self._builtin = builtin
        self._cache = VectorCache(settings.cache, embedder)
        self._lock = threading.Lock()
        self._games: dict[str, _Game] = {}

    def rules(self, game: str) -> Sequence[Rule]:
        return tuple(self._builtin(game))

    def correct(self, game: str, query: str) -> str:
        """The query with its typos respelled as words of this game."""
        return self._game(game).lexical.correct(query[:_MAX_QUERY], self._embedder.knows)

    def search(self, game: str, query: str, k: int, *, rerank: bool = False) -> list[Hit]:
        """The `k` rules that best match, best first. An unknown game has none."""
        indexed = self._game(game)
        query = self.correct(game, query)
        if not query.strip():
            return []
        near: dict[int, float] = {}
        for position, similarity in self._vectors.search(
            f"rules/{game}", indexed.texts, query, _DEPTH, embed=self._cache.embed
        ):
            for number in indexed.owners[indexed.texts[position]]:
                near.setdefault(number, similarity)
        matched = dict(indexed.lexical.search(query, _DEPTH))
        floor, best = min(near.values(), default=0), max(matched.values(), default=1)
        hits = [
            Hit(
                indexed.rules[number],
                (1 - _LEXICAL_SHARE) * max(0, near.get(number, floor))
                + _LEXICAL_SHARE * matched.get(number, 0) / best,
                near.get(number, floor),
            )
            for number in sorted(near.keys() | matched.keys())
        ]
        return sorted(hits, key=lambda hit: -hit.score)[:k]

    def _game(self, game: str) -> _Game:
        rules = tuple(self.rules(game))
        if not rules:
            return _Game(rules)
        with self._lock:
            if game not in self._games or self._games[game].rules != rules:
                self._games[game] = _Game(rules)
            return self._games[game]
