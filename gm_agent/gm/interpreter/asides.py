"""Tells a line's questions from its deeds, so that neither swallows the other."""

import re

from gm_agent.base.phrases import each_sentence
from gm_agent.base.text import words
from gm_agent.gm.interpreter.step import SPEECH

_OPEN = re.compile(
    r"(?i)\W*(?:(?:ok|okay|so|but|and|also|wait|btw)\W+)*(?:wh(?:at|o|ere|y|ich)|how)s?\b"
)
_SUGGESTS = re.compile(r"(?i)\b(?:what if|how about|what about|why (?:not|don))")
_A_QUESTION = 3
"""Words. Fewer, such as "really?", are only a reaction."""


def parted(said: str) -> tuple[str, str]:
    """The deeds, and the questions that stand apart from them. Speech is left whole."""
    if SPEECH.search(said):
        return said, ""
    sentences = [each.strip() for each in each_sentence(said)]
    asked = [each for each in sentences if _is_asked(each)]
    rest = [each for each in sentences if each not in asked and not each.endswith("?")]
    return " ".join(each for each in rest if words(each)[1:]), " ".join(asked)


def only_asks(said: str) -> bool:
    """Whether it asks what, who or how, with at most a grumble before it."""
    *before, last = each_sentence(said) or [said]
    idle = all(len(words(each)) < _A_QUESTION for each in before)
    return idle and _is_open(last) and not SPEECH.search(said) and "," not in last


def _is_open(sentence: str) -> bool:
    return bool(_OPEN.match(sentence) and not _SUGGESTS.search(sentence))


def _is_asked(sentence: str) -> bool:
    return len(words(sentence)) >= _A_QUESTION and (sentence.endswith("?") or _is_open(sentence))
