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
from gm_agent.rules.excerpt import sentences
from gm_agent.search.classifier import Classifier, Embed
from gm_agent.search.embedder import Matrix
from gm_agent.search.lexical import telling_words

_PHRASINGS = 3


@dataclass(frozen=True)
class Strangeness:
    share: float
    """Of the question's telling words, how many the rules never use."""
    topics: list[str]
    """Those among them that are well-known subjects of other games' rules."""


@dataclass(frozen=True)
class Likeness:
    """How like some words are to each rule, by its id."""

    scores: dict[str, float]
    """By what sets its phrasings apart from the others'."""
    nearness: dict[str, float]
    """The cosine with the nearest of its text and phrasings."""
    phrasings: dict[str, list[str]]
    """The nearest few."""


@cache
def _other_topics() -> frozenset[str]:
    groups = read_as(dict[str, str], CORPUS / "other-topics.yaml")
    return frozenset(stem(word) for group in groups.values() for word in group.split())


def _texts(rule: Rule) -> list[str]:
    """One fact of a long rule is lost in the whole, so each sentence stands for it too."""
    parts = sentences(rule.text)
    return [f"{rule.title}: {rule.text}", *rule.asks, *(parts if len(parts) > 1 else ())]


class Evidence:
    """For one game's own rules."""

    def __init__(self, rules: Sequence[Rule], embed: Embed, embed_known: Embed) -> None:
        self._embed = embed
        self._texts = {rule.id: _texts(rule) for rule in rules}
        self._classifier = Classifier(self._texts, embed_known)
        known = embed_known([text for texts in self._texts.values() for text in texts])
        ends = np.cumsum([len(texts) for texts in self._texts.values()])
        self._meanings = dict(zip(self._texts, np.split(known, ends[:-1]), strict=True))
        self._words = {r.id: telling_words(" ".join((r.title, r.text, *r.asks))) for r in rules}
        self._counts = Counter(s for own in self._words.values() for s in set(map(stem, own)))
        every = sorted({word for own in self._words.values() for word in own})
        self._vectors = dict(zip(every, embed_known(every), strict=True))

    def likeness(self, text: str) -> Likeness:
        meaning, nearness, phrasings = self._embed([text])[0], {}, {}
        for id, meanings in self._meanings.items():
            cosines, texts = meanings @ meaning, self._texts[id]
            nearness[id] = float(cosines.max())
            nearest = [texts[n] for n in np.argsort(-cosines) if n]
            phrasings[id] = nearest[:_PHRASINGS] or texts
        return Likeness(self._classifier.scores(text, meaning), nearness, phrasings)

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

    def misses_a_word(self, question: str, rules: Sequence[Rule]) -> list[float]:
        """For each rule, how far it is from the one word of the question that it most lacks."""
        asked = telling_words(question)
        vectors, gaps = self._embed(asked), []
        for rule in rules:
            own = self._words[rule.id]
            stems = set(map(stem, own))
            near = (vectors @ np.stack([self._vectors[w] for w in own]).T).max(1) if own else ()
            lacks = [1 - cos for w, cos in zip(asked, near, strict=False) if stem(w) not in stems]
            gaps.append(float(max(lacks, default=0)))
        return gaps

    def strangeness(self, question: str) -> Strangeness:
        asked = telling_words(question)
        foreign = [word for word in asked if not self._counts[stem(word)]]
        topics = [word for word in foreign if stem(word) in _other_topics()]
        return Strangeness(len(foreign) / max(1, len(asked)), topics)
