"""Measures how well each of a few rules fits a question, and how foreign the question is."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from gm_agent.base.text import stem, words
from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.content.rules import Rule
from gm_agent.search.classifier import Classifier, Embed
from gm_agent.search.embedder import Matrix
from gm_agent.search.lexical import telling_words


@dataclass(frozen=True)
class Strangeness:
    share: float
    """Of the question's telling words, how many the rules never use."""
    topics: list[str]
    """Those among them that are well-known subjects of other games' rules."""


@cache
def _other_topics() -> frozenset[str]:
    groups = read_as(dict[str, str], CORPUS / "other-topics.yaml")
    return frozenset(stem(word) for group in groups.values() for word in group.split())


class Evidence:
    """For one game's own rules."""

    def __init__(self, rules: Sequence[Rule], embed: Embed, embed_known: Embed) -> None:
        self._embed = embed
        self._classifier = Classifier(
            {rule.id: [f"{rule.title}: {rule.text}", *rule.asks] for rule in rules}, embed_known
        )
        self._words = {r.id: telling_words(" ".join((r.title, r.text, *r.asks))) for r in rules}
        self._counts = Counter(s for own in self._words.values() for s in set(map(stem, own)))
        every = sorted({word for own in self._words.values() for word in own})
        self._vectors = dict(zip(every, embed_known(every), strict=True))

    def scores(self, question: str) -> dict[str, float]:
        """What sets each rule's phrasings apart from the others', by rule id."""
        return self._classifier.scores(question, self._embed([question])[0])

    def explained(self, question: str, rules: Sequence[Rule]) -> Matrix:
        """For each rule, how much of the question's wording it has, or has a synonym of."""
        asked = telling_words(question)
        if not asked:
            return np.zeros(len(rules), np.float32)
        vectors, total = self._embed(asked), len(self._words)
        rarity = np.array([math.log(1 + total / (2 + self._counts[stem(w)])) for w in asked])
        shares = []
        for rule in rules:
            own = self._words[rule.id]
            stems = set(map(stem, own))
            near = (vectors @ np.stack([self._vectors[w] for w in own]).T).max(1) if own else 0
            exact = np.array([stem(word) in stems for word in asked])
            shares.append(np.maximum(exact, np.clip(2 * near - 0.8, 0, 1)) @ rarity / rarity.sum())
        return np.array(shares, np.float32)

    def narrowness(self, question: str, rule: Rule) -> float:
        """How much of the rule's title goes unasked, as "Juggernaut" in a question on attacks."""
        asked, title = set(map(stem, words(question))), telling_words(rule.title)
        return sum(stem(word) not in asked for word in title) / max(1, len(title))

    def share_asked(self, question: str, subject: Sequence[str]) -> float:
        """How much of a subject the question names. A word counts as it is rare in the rules."""
        asked, total = set(map(stem, words(question))), len(self._words)
        known = {each for each in map(stem, subject) if self._counts[each]}
        rarity = {each: math.log(1 + total / (2 + self._counts[each])) for each in known}
        return sum(rarity[each] for each in known & asked) / (sum(rarity.values()) or 1)

    def leaves_out_a_topic(self, question: str, rule: Rule) -> bool:
        asked = set(map(stem, telling_words(question))) & _other_topics()
        return bool(asked - set(map(stem, self._words[rule.id])))

    def strangeness(self, question: str) -> Strangeness:
        asked = telling_words(question)
        foreign = [word for word in asked if not self._counts[stem(word)]]
        topics = [word for word in foreign if stem(word) in _other_topics()]
        return Strangeness(len(foreign) / max(1, len(asked)), topics)
