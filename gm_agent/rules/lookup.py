"""Chooses the rule that answers a question, or finds that none does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gm_agent.content.rules import Rule
from gm_agent.rules.evidence import Evidence
from gm_agent.rules.readers import clauses
from gm_agent.rules.subjects import stems
from gm_agent.search.classifier import Classifier
from gm_agent.search.embedder import Matrix
from gm_agent.search.index import Hit, RuleIndex
from gm_agent.tools.game import Game

STORY = 3
"""More telling words than this before a question may be a story."""
_READ = 8
_SEARCHED = 40
# For a softmax over the rules read and "none of them". evals/rules/fit.py prints them.
WEIGHTS = (2.0, 1.6, 3.7, 2.3, 3.4, 1.7, 1.7, -1.5, 0.6, -0.3, 0.6, 1.4, -4.5)
_TITLED = 2.0
"""For a rule whose title is all that was asked: "how does armor work"."""
_DOUBT = 0.4
_EVEN, _POORLY = 0.5, -0.2
_READINGS = slice(3, 5)
"""The cross-encoder's columns among the features."""
_RUNNER_UP = 0.12
_BROAD = re.compile(r"\bhow (?:does|do) \w+ work\b")
_WHICH_MOVE = re.compile(
    r"\b(?:what (?:do|would|should|does) (?:i|we|you|he|she) roll|(?:which|what) (?:move|stat|roll)"
    r"|whats the (?:move|roll|stat)|(?:a |the )?(?:move|roll) (?=for|to))"
    r"(?: (?:is|covers|do i \w+|for|to|when|if|that|it|this))*"
)


@dataclass(frozen=True)
class Choice:
    rules: list[Rule]
    """The likeliest first."""
    odds: list[float]
    doubt: float
    """The chance that none of them answers it."""
    weak: bool = False
    """The likeliest is only the best of a bad lot."""

    @property
    def answering(self) -> list[Rule]:
        """None, the best, or two that are hard to tell apart."""
        if self.doubt > _DOUBT or self.weak:
            return []
        return self.rules[: 1 + any(odds > _RUNNER_UP for odds in self.odds[1:2])]


class Lookup:
    """For one game's own rules."""

    def __init__(self, game: Game, rules: Sequence[Rule], index: RuleIndex) -> None:
        self._game, self._rules, self._index = game, rules, index

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self._rules, self._index.embedder.embed, self._index.cache.embed)

    def choose(self, question: str) -> Choice:
        rules, table = self.features(question)
        logits = table @ np.array(WEIGHTS)
        logits[:-1] += [_TITLED * (stems(rule.title) == stems(question)) for rule in rules]
        odds = np.exp(logits - logits.max())
        odds /= odds.sum()
        order = np.argsort(-odds[:-1])
        ranked = [float(odds[n]) for n in order]
        weak = any(odds[n] < _EVEN and table[n, _READINGS].max() < _POORLY for n in order[:1])
        # Several rules share the odds of "how does healing work", and any of them will do.
        weak = weak and not _BROAD.search(question)
        return Choice([rules[n] for n in order], ranked, float(odds[-1]), weak)

    def features(self, question: str) -> tuple[list[Rule], Matrix]:
        """The rules worth reading, with a row for each, and a last row for none of them."""
        evidence = self.evidence
        scores, moves = evidence.scores(question), self._moves(question)
        found = self._index.search(self._game.id, question, _SEARCHED, overlays=False)
        hits = {hit.rule.id: hit for hit in found}
        for rule in self._rules:
            if rule.id in moves:
                hits.setdefault(rule.id, Hit(rule, 0))
        ids = sorted(hits, key=lambda id: -hits[id].score - scores[id] - moves.get(id, 0))[:_READ]
        rules = [hits[id].rule for id in ids]
        read = self._index.read(
            question,
            [f"{rule.title}: {rule.text}" for rule in rules]
            + [f"{rule.title}? {'? '.join(rule.asks) or rule.text}" for rule in rules],
        )
        columns = (
            [hits[id].similarity for id in ids],
            [hits[id].score for id in ids],
            [scores[id] for id in ids],
            np.array(read[: len(ids)]) / 10,
            np.array(read[len(ids) :]) / 10,
            evidence.explained(question, rules),
            [moves.get(id, 0) for id in ids],
            [evidence.leaves_out_a_topic(question, rule) for rule in rules],
            [evidence.narrowness(question, rule) for rule in rules],
        )
        strange = evidence.strangeness(question)
        share, ask = strange.share, clauses.ask(question)
        if ask.stated and len(stems(question[: ask.span.start])) > STORY:
            # A story is full of words that no rule uses, and is no less covered for that.
            share = min(share, evidence.strangeness(ask.words).share)
        table = np.zeros((len(rules) + 1, len(WEIGHTS)), np.float32)
        table[:-1, : len(columns)] = np.column_stack(columns)
        table[-1, len(columns) :] = 1, share, bool(strange.topics), bool(moves)
        return rules, table

    def _moves(self, question: str) -> dict[str, float]:
        """For "what do I roll to bribe him", the odds of each move's rule."""
        deed, asked = _WHICH_MOVE.subn(" I ", question)
        if not asked:
            return {}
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
