"""Finds a phrase in plain text, cuts text short, and takes sentences out of it."""

import re
from collections.abc import Callable

from gm_agent.base.text import stem, words

_SENTENCE = re.compile(r"""(\S.*?(?:[.!?…]["”’']*(?=\s)|$))([^\S\n]*)""", re.MULTILINE)


def clip(text: str, size: int) -> str:
    """Cut at a sentence's end where there is one, or else at a word's."""
    text = " ".join(text.split())
    if len(text) <= size:
        return text
    whole, stop, _ = text[:size].rpartition(". ")
    return whole + stop.strip() if len(whole) > size / 3 else text[:size].rpartition(" ")[0]


def mentions(text: str, topic: str) -> bool:
    """Whether the text has the word or phrase, in any of its plain forms."""
    wanted, said = (" ".join(map(stem, words(each))) for each in (topic, text))
    return bool(wanted) and f" {wanted} " in f" {said} "


def each_sentence(text: str) -> list[str]:
    return [match[1] for match in _SENTENCE.finditer(text)]


def swap_sentences(text: str, swap: Callable[[str], str]) -> str:
    """The text with each sentence swapped. One swapped for nothing takes its spacing with it."""

    def swapped(match: re.Match[str]) -> str:
        new = swap(match[1])
        return new and new + match[2]

    changed = _SENTENCE.sub(swapped, text)
    return text if changed == text else re.sub(r"\s*\n\s*\n\s*", "\n\n", changed).rstrip()
