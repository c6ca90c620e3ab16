"""Puts a player's question in the words of the rules."""

import re
from collections.abc import Sequence

from gm_agent.rules.readers.numerals import plain
from gm_agent.tools.game import Slang

_FOLLOWS = re.compile(
    r"^(?:(?:ok(?:ay)?|right|cool|thanks|hmm+)\W+)?(?:and|but|or|also|even|same|now|then|instead"
    r"|(?:what|how) about|what if (?:its|it was|it were|i had|i was|im)|with(?:out)?|at|on an?)\b"
    r"|\binstead\W*$"
)
_LEANS = re.compile(r"\b(?:it|its|that|those|them|this one|that one|there one|ones)\b|^any \w+\W*$")
_SHORT = 7
CHAIN = 3


class Glossary:
    """One game's slang. A later entry wins."""

    def __init__(self, slang: Slang) -> None:
        self._words = {plain(said): word for word, sayings in slang.items() for said in sayings}
        either = "|".join(map(re.escape, sorted(filter(None, self._words), key=len, reverse=True)))
        self._said = re.compile(rf"(?<![a-z-])(?:{either})(?![a-z])") if either else None

    def in_rule_words(self, question: str) -> str:
        """Lower case, with numbers in digits, and slang replaced."""
        text = plain(question)
        return self._said.sub(lambda found: self._words[found[0]], text) if self._said else text


def leans(question: str) -> bool:
    """Whether it reads as going on from an earlier question."""
    size = len(question.split())
    return bool(_FOLLOWS.search(question) or (size <= _SHORT and _LEANS.search(question)))


def thread(question: str, earlier: Sequence[str]) -> list[str]:
    """The question, and then those before it that it cannot be understood without."""
    chain = [question]
    for before in reversed(earlier[-CHAIN:]):
        if not leans(plain(chain[-1])):
            break
        chain.append(before)
    return chain
