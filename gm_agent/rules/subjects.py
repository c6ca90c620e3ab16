"""Which rules some words name, going by the rules' titles."""

import math
from collections import Counter
from collections.abc import Sequence

from gm_agent.base.text import stem
from gm_agent.content.rules import Rule
from gm_agent.search.lexical import telling_words

_MOST = 0.6
_RARE = 8
"""A word in the text or phrasings of more rules than this, such as "fight", names none of them."""


def stems(text: str) -> set[str]:
    return set(map(stem, telling_words(text)))


class Subjects:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._titles = [(rule, stems(rule.title)) for rule in rules]
        self._counts = Counter(s for rule in rules for s in stems(f"{rule.title} {rule.text}"))
        self._spoken = Counter(s for r in rules for s in stems(" ".join((r.text, *r.asks))))
        self._alone = {word for _, title in self._titles if len(title) == 1 for word in title}

    def known(self, text: str) -> set[str]:
        """The stems that some rule uses."""
        return {each for each in stems(text) if self._counts[each]}

    def headwords(self, text: str) -> list[str]:
        """The words that are a rule's whole title, such as "respawn"."""
        return [word for word in telling_words(text) if stem(word) in self._alone]

    def named(self, asked: set[str]) -> Rule | None:
        """The rule whose title these stems give most of. A word counts as it is rare."""
        asked = {each for each in asked if self._spoken[each] <= _RARE} - {"after", "befor"}
        shares = [self._weight(t & asked) / (self._weight(t) or 1) for _, t in self._titles]
        best = max(shares, default=0)
        return self._titles[shares.index(best)][0] if best >= _MOST else None

    def _weight(self, some: set[str]) -> float:
        return sum(math.log(1 + len(self._titles) / self._counts[each]) for each in some)
