"""Weighs which rule answers a question, and the chance that none does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import ArrayLike

from gm_agent.content.rules import Rule
from gm_agent.rules import weights
from gm_agent.rules.evidence import UNRULED, Evidence, leaves_out_a_topic, narrowness
from gm_agent.rules.subjects import stems
from gm_agent.rules.views import Views
from gm_agent.rules.wording import Glossary
from gm_agent.search.classifier import Classifier
from gm_agent.search.embedder import Matrix
from gm_agent.search.index import RuleIndex
from gm_agent.tools.game import Game

_WEIGHED = 10
_SEARCHED = 60
_WHICH_MOVE = re.compile(
    r"\b(?:what (?:do|would|should|does) (?:i|we|you|he|she) roll|(?:which|what) (?:move|stat|roll)"
    r"|whats the (?:move|roll|stat)|(?:a |the )?(?:move|roll) (?=for|to)|(?:move|roll)(?=\?$))"
    r"(?: (?:is|covers|do i \w+|for|to|when|if|that|it|this))*"
)


@dataclass(frozen=True)
class Choice:
    rules: list[Rule]
    """The likeliest first."""
    odds: list[float]
    doubt: float
    """The chance that none of them answers it."""


class Lookup:
    """For one game's own rules."""

    def __init__(
        self, game: Game, rules: Sequence[Rule], index: RuleIndex, glossary: Glossary
    ) -> None:
        self._game, self._index, self._glossary = game, index, glossary
        self._rules = {rule.id: rule for rule in rules}

    @cached_property
    def evidence(self) -> Evidence:
        # Questions come with their slang replaced, and so must the phrasings that they meet.
        index, reword = self._index, self._glossary.in_rule_words
        rules = [
            rule.model_copy(update={"asks": tuple(dict.fromkeys(map(reword, rule.asks)))})
            for rule in self._rules.values()
        ]
        return Evidence(self._game.id, rules, index.embedder.embed, index.cache.embed)

    def choose(self, question: Views) -> Choice:
        rules, table = self.features(question)
        odds = weights.odds(table, weights.RULES)
        order = np.argsort(-odds[:-1])
        return Choice([rules[n] for n in order], [float(odds[n]) for n in order], float(odds[-1]))

    def features(self, question: Views) -> tuple[list[Rule], Matrix]:
        """The rules worth weighing, with a row for each, and a last row for none of them."""
        evidence, whole = self.evidence, question.whole
        like = cache(evidence.likeness)
        own, asked, general = like(whole), like(question.ask), like(question.general)
        parts, moves = [like(part) for part in question.parts], self._moves(whole)
        earlier = question.before or question.hint
        before = like(earlier).scores if earlier else {}
        found = self._index.search(self._game.id, whole, _SEARCHED, overlays=False)
        hits = {hit.rule.id: hit.score for hit in found}

        def promise(id: str) -> float:
            in_part = max(part.scores[id] for part in parts)
            extra = moves.get(id, 0) + (in_part + before.get(id, 0)) / 2
            return hits.get(id, 0) + max(own.scores[id], general.scores[id]) + extra

        ids = sorted(self._rules, key=promise, reverse=True)[:_WEIGHED]
        rules = [self._rules[id] for id in ids]
        columns: tuple[ArrayLike, ...] = (
            [hits.get(id, 0) for id in ids],
            *([each.scores[id] for id in ids] for each in (own, asked, general)),
            *([each.nearness[id] for id in ids] for each in (own, asked, general)),
            [max(part.nearness[id] for part in parts) for id in ids],
            [before.get(id, 0) for id in ids],
            [moves.get(id, 0) for id in ids],
            evidence.overlap(whole, rules).shares,
            evidence.overlap(question.ask, rules).gaps,
            [evidence.lacks_the_measure(question.ask, rule) for rule in rules],
            [leaves_out_a_topic(question.ask, rule) for rule in rules],
            [narrowness(whole, rule) for rule in rules],
            [stems(rule.title) == stems(whole) for rule in rules],
        )
        none = (
            1,
            *(own.scores[UNRULED], asked.scores[UNRULED], asked.nearness[UNRULED]),
            bool(evidence.strangeness(question.ask).topics),
            any(each in question.ask for each in ("how many", "how much", "how long")),
            any(map(str.isdigit, whole)),
            # A story is full of words that no rule uses, and is no less covered for that.
            np.log1p(len(stems(whole))),
            bool(moves),
            bool(question.before),
        )
        return rules, weights.table(columns, none)

    def _moves(self, question: str) -> dict[str, float]:
        """For "what do I roll to bribe him", the odds of each move's rule."""
        deed, asked = _WHICH_MOVE.subn(" I ", question)
        return self.moves(deed) if asked else {}

    def moves(self, deed: str) -> dict[str, float]:
        """The odds that some words are each move, by the id of its rule."""
        likely = self._deeds.odds(deed, self._index.embedder.embed([deed])[0])
        odds: dict[str, float] = {}
        for name, chance in likely.items():
            if rule := self._game.tools[name].rule:
                id = f"{self._game.id}/{rule}"
                odds[id] = odds.get(id, 0) + chance
        return odds

    @cached_property
    def _deeds(self) -> Classifier:
        """Tells the game's moves apart by how players say them."""
        examples = {}
        for name, tool in self._game.tools.items():
            if said := self._game.phrasings.get(name):
                examples[name] = [said.meaning, *said.shown, *said.examples]
            elif not tool.improvises:
                examples[name] = [tool.description]
        return Classifier(examples, self._index.cache.embed)
