"""Finds a phrase in plain text, and cuts text short."""

import re

from gm_agent.base.text import stem

_WORD = re.compile(r"[^\W_]+")


def clip(text: str, size: int) -> str:
    """Cut at a sentence's end where there is one, or else at a word's."""
    text = " ".join(text.split())
    if len(text) <= size:
        return text
    whole, stop, _ = text[:size].rpartition(". ")
    return whole + stop.strip() if len(whole) > size / 3 else text[:size].rpartition(" ")[0]


def mentions(text: str, topic: str) -> bool:
    """Whether the text has the word or phrase, in any of its plain forms."""
    wanted, said = (" ".join(map(stem, _WORD.findall(each.lower()))) for each in (topic, text))
    return bool(wanted) and f" {wanted} " in f" {said} "
