"""The ways of looking at a question, since a story or an earlier question can drown it."""

import re
from dataclasses import dataclass

from gm_agent.rules.readers import clauses
from gm_agent.rules.readers.question import STORY, Question
from gm_agent.rules.subjects import stems

_PART = re.compile(r"[,;:.?!]+(?:\s+|$)| (?:and|but|so) ")
_PARTS = 5


@dataclass(frozen=True)
class Views:
    whole: str
    """Less the dates, distances and prices of its story."""
    ask: str
    """From the clause that asks to the end of its sentence."""
    parts: tuple[str, ...]
    """Each clause that says something."""
    before: str = ""
    """The question that it follows from."""


def views(q: Question, before: str = "", follow_up: str = "") -> Views:
    """`follow_up` is the player's own words, of which and of `before` `q` may have been made."""
    text = q.text
    for number in reversed(q.numbers):
        if number.label == STORY:
            head, tail = text[: number.start], text[number.end :]
            text = head.removesuffix(f"{number.word} ") + tail.removeprefix(f" {number.word}")
    text = " ".join(text.split()) or q.text
    asked = clauses.ask(text)
    if before and follow_up == q.text:
        text = f"{before}. {text}"
    ask = follow_up or text[asked.span.start : clauses.asking_sentence(text).stop]
    parts = [part for part in _PART.split(text) if len(stems(part)) > 1]
    return Views(text, ask if stems(ask) else text, tuple(parts[-_PARTS:]) or (text,), before)
