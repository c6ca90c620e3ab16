"""Measures how well each of a few rules fits a question, and how foreign the question is."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from gm_agent.base.text import stem, words
from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.content.rules import Rule
from gm_agent.rules.excerpt import sentences
from gm_agent.rules.subjects import stems
from gm_agent.search.classifier import Classifier, Embed
from gm_agent.search.embedder import Matrix
from gm_agent.search.lexical import telling_words

UNRULED = ""
"""In place of a rule's id, for the questions that no rule answers."""
_MEASURE = re.compile(r"\bhow (?:many (\w+)|(\w+)(?= (?:is|are|do|does|can|will)\b))")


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


@dataclass(frozen=True)
class Overlap:
    """A question's words against those of each of some rules."""

    shares: Matrix
    """How much of the wording the rule has, or has a synonym of."""
    gaps: Matrix
    """How far the rule is from the one word that it most lacks."""


@cache
def _other_topics() -> frozenset[str]:
    groups = read_as(dict[str, str], CORPUS / "other-topics.yaml")
    return frozenset(stem(word) for group in groups.values() for word in group.split())


def leaves_out_a_topic(question: str, rule: Rule) -> bool:
    return bool(stems(question) & _other_topics() - stems(f"{rule.title} {rule.text}"))


def narrowness(question: str, rule: Rule) -> float:
    """How much of the rule's title goes unasked, as "Juggernaut" in a question on attacks."""
    title = stems(rule.title)
    return len(title - stems(question)) / max(1, len(title))


def _texts(rule: Rule) -> list[str]:
    """One fact of a long rule is lost in the whole, so each sentence stands for it too."""
    parts = sentences(rule.text)
    return [f"{rule.title}: {rule.text}", *rule.asks, *(parts if len(parts) > 1 else ())]


def _embedded(groups: Mapping[str, Sequence[str]], embed: Embed) -> dict[str, Matrix]:
    rows = embed([text for texts in groups.values() for text in texts])
    ends = np.cumsum([len(texts) for texts in groups.values()])
    return dict(zip(groups, np.split(rows, ends[:-1]), strict=True))


class Evidence:
    """For one game's own rules."""

    def __init__(self, game: str, rules: Sequence[Rule], embed: Embed, embed_known: Embed) -> None:
        self._embed = embed
        own = {r.id: telling_words(" ".join((r.title, r.text, *r.asks))) for r in rules}
        self._stems = {id: set(map(stem, each)) for id, each in own.items()}
        self._counts = Counter(each for known in self._stems.values() for each in known)
        self._words = _embedded(own, embed_known)
        unruled = read_as(dict[str, list[str]], CORPUS / "unruled.yaml")
        foreign = [text for text in unruled["any"] if self.strangeness(text).topics]
        texts = {rule.id: _texts(rule) for rule in rules}
        texts[UNRULED] = [*foreign, *unruled.get(game, ())]
        self._classifier = Classifier(texts, embed_known)
        self._meanings = _embedded(texts, embed_known)

    def likeness(self, text: str) -> Likeness:
        meaning = self._embed([text])[0]
        nearness = {id: float((own @ meaning).max(initial=0)) for id, own in self._meanings.items()}
        return Likeness(self._classifier.scores(text, meaning), nearness)

    def overlap(self, question: str, rules: Sequence[Rule]) -> Overlap:
        asked = telling_words(question)
        vectors = self._embed(asked)
        near = np.array([(vectors @ self._words[r.id].T).max(1, initial=0) for r in rules])
        near[np.array([[stem(w) in self._stems[r.id] for w in asked] for r in rules], bool)] = 1
        rarity = np.array([self._rarity(stem(word)) for word in asked])
        shares = np.clip(2 * near - 0.8, 0, 1) @ rarity / (rarity.sum() or 1)
        return Overlap(shares, 1 - near.min(1, initial=1))

    def share_asked(self, question: str, subject: Sequence[str]) -> float:
        """How much of a subject the question names. A word counts as it is rare in the rules."""
        asked = set(map(stem, words(question)))
        known = {each for each in map(stem, subject) if self._counts[each]}
        rarity = {each: self._rarity(each) for each in known}
        return sum(rarity[each] for each in known & asked) / (sum(rarity.values()) or 1)

    def lacks_the_measure(self, question: str, rule: Rule) -> bool:
        """As a rule on shotguns does for "how loud is a shotgun", however near the rest is."""
        found = _MEASURE.search(question)
        return bool(found and stems(found[1] or found[2]) - self._stems[rule.id])

    def strangeness(self, question: str) -> Strangeness:
        asked = telling_words(question)
        foreign = [word for word in asked if not self._counts[stem(word)]]
        topics = [word for word in foreign if stem(word) in _other_topics()]
        return Strangeness(len(foreign) / max(1, len(asked)), topics)

    def _rarity(self, stemmed: str) -> float:
        return math.log(1 + len(self._stems) / (2 + self._counts[stemmed]))
