"""Weighs which rule answers a question, and the chance that none does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gm_agent.content.rules import Rule
from gm_agent.rules import weights
from gm_agent.rules.evidence import Evidence
from gm_agent.rules.subjects import stems
from gm_agent.rules.views import Views
from gm_agent.search.classifier import Classifier
from gm_agent.search.embedder import Matrix
from gm_agent.search.index import Hit, RuleIndex
from gm_agent.tools.game import Game

_READ = 10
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

    def __init__(self, game: Game, rules: Sequence[Rule], index: RuleIndex) -> None:
        self._game, self._index = game, index
        self._rules = {rule.id: rule for rule in rules}

    @cached_property
    def evidence(self) -> Evidence:
        index = self._index
        return Evidence(list(self._rules.values()), index.embedder.embed, index.cache.embed)

    def choose(self, question: Views) -> Choice:
        rules, table = self.features(question)
        odds = weights.odds(table, weights.RULES)
        order = np.argsort(-odds[:-1])
        return Choice([rules[n] for n in order], [float(odds[n]) for n in order], float(odds[-1]))

    def features(self, question: Views) -> tuple[list[Rule], Matrix]:
        """The rules worth reading, with a row for each, and a last row for none of them."""
        evidence, whole = self.evidence, question.whole
        texts = dict.fromkeys([whole, question.ask, *question.parts, question.before or whole])
        likes = {text: evidence.likeness(text) for text in texts}
        own, asked, moves = likes[whole], likes[question.ask], self._moves(whole)
        parts = [likes[part] for part in question.parts]
        before = likes[question.before].scores if question.before else {}
        found = self._index.search(self._game.id, whole, _SEARCHED, overlays=False)
        hits = {id: Hit(rule, 0) for id, rule in self._rules.items()}
        hits |= {hit.rule.id: hit for hit in found}
        in_part = {id: max(part.scores[id] for part in parts) for id in hits}

        def promise(id: str) -> float:
            extra = in_part[id] / 2 + moves.get(id, 0) + before.get(id, 0) / 2
            return hits[id].score + own.scores[id] + extra

        ids = sorted(hits, key=promise, reverse=True)[:_READ]
        rules = [self._rules[id] for id in ids]
        read = self._index.read(
            whole,
            [f"{rule.title}: {rule.text}" for rule in rules]
            + [f"{rule.title}? {'? '.join(own.phrasings[rule.id])}" for rule in rules],
        )
        columns = (
            [own.nearness[id] for id in ids],
            [hits[id].score for id in ids],
            [own.scores[id] for id in ids],
            [asked.scores[id] for id in ids],
            [asked.nearness[id] for id in ids],
            [in_part[id] for id in ids],
            [max(part.nearness[id] for part in parts) for id in ids],
            [before.get(id, 0) for id in ids],
            np.array(read[: len(ids)]) / 10,
            np.array(read[len(ids) :]) / 10,
            evidence.explained(whole, rules),
            evidence.explained(question.ask, rules),
            [moves.get(id, 0) for id in ids],
            [evidence.leaves_out_a_topic(question.ask, rule) for rule in rules],
            [evidence.narrowness(whole, rule) for rule in rules],
            [stems(rule.title) == stems(whole) for rule in rules],
            evidence.misses_a_word(question.ask, rules),
        )
        strange, in_ask = evidence.strangeness(whole), evidence.strangeness(question.ask)
        # A story is full of words that no rule uses, and is no less covered for that.
        length = np.log1p(len(stems(whole)))
        none = (1, strange.share, in_ask.share, bool(strange.topics), bool(in_ask.topics))
        return rules, weights.table(columns, (*none, bool(moves), length, bool(question.before)))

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
