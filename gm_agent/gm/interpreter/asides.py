"""Tells a line's questions from its deeds, so that neither swallows the other."""

import re

from gm_agent.base.phrases import each_sentence
from gm_agent.base.text import words
from gm_agent.gm.asking import is_open, is_question
from gm_agent.gm.interpreter.step import SPEECH, clauses

_TERMS = re.compile(r"(?i)\b(?:if|or|unless|deal|i\W?ll|i will)\b")
_OF_THE_PAST = re.compile(r"(?i)\W*(?:\w+ )?(?:did|have|was|were) (?:i|we)\b")
_PAST = re.compile(r"(?i)\W*(?:\w+,? )?(?:i|we|that|it) (?:was|were|thought|did)(?:n['’]?t)?\b")
_A_QUESTION = 3
"""Words. Fewer, such as "really?", are only a reaction."""


def parted(said: str) -> tuple[str, str]:
    """The deeds, and the questions that stand apart from them. Speech is left whole."""
    if SPEECH.search(said):
        return said, ""
    sentences = [each.strip() for each in each_sentence(said)]
    asked = [each for each in sentences if len(words(each)) >= _A_QUESTION and is_question(each)]
    rest = [each for each in sentences if each not in asked and not each.endswith("?")]
    rest = [each for each in rest if not _PAST.match(each)]
    return " ".join(each for each in rest if words(each)[1:]), " ".join(asked)


def only_asks(said: str) -> bool:
    """Whether it asks what, who or how, or what was done, with at most a grumble before it."""
    *before, last = each_sentence(said) or [said]
    idle = all(len(words(each)) < _A_QUESTION for each in before)
    asks = is_open(last) or _OF_THE_PAST.match(last)
    return bool(idle and asks) and not SPEECH.search(said) and "," not in last


def only_enquires(said: str) -> bool:
    """Whether its speech ends on what, who or how, and sets no terms."""
    speech = " ".join(SPEECH.findall(said)) or said
    return is_open(clauses(speech)[-1]) and not _TERMS.search(speech)
