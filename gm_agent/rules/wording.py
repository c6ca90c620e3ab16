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


def in_rule_words(question: str, slang: Slang) -> str:
    """Lower case, with numbers in digits, and slang replaced. A later entry in `slang` wins."""
    words = {plain(said): word for word, sayings in slang.items() for said in sayings}
    pattern = "|".join(map(re.escape, sorted(filter(None, words), key=len, reverse=True)))
    if not pattern:
        return plain(question)
    return re.sub(
        rf"(?<![a-z-])(?:{pattern})(?![a-z])", lambda found: words[found[0]], plain(question)
    )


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
