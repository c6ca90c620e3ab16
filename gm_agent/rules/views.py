"""The ways of looking at a question, since a story or an earlier question can drown it."""

import re
from dataclasses import dataclass

from gm_agent.rules.readers import clauses
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.readers.question import STORY, Question, words
from gm_agent.rules.subjects import stems
from gm_agent.rules.wording import leans

_PART = re.compile(r"[,;:.?!]+(?:\s+|$)| (?:and|but|so) ")
_PARTS = 5
_POINTS_BACK = words("it|that|those|they|them|still|then|same|instead")
_ANYONE = {"monster": "enemy", "class": "character"}


@dataclass(frozen=True)
class Views:
    whole: str
    """Less the dates, distances and prices of its story."""
    ask: str
    """From the clause that asks to the end of its sentence."""
    parts: tuple[str, ...]
    """Each clause that says something."""
    general: str
    """The whole, with no kind of foe or hero named, since a story's troll is seldom its point."""
    before: str = ""
    """The question that it follows from."""
    hint: str = ""
    """The question before it, if it reads as whole but may point back."""


def views(q: Question, before: str = "", said: str = "") -> Views:
    """`q` was made of `said`, the player's own words, and perhaps of the question before them."""
    follows = bool(before) and (q.text != said or leans(said))
    may_follow = _POINTS_BACK.search(said) or len(said.split()) == 1
    hint = before if may_follow and not follows else ""
    before, follow_up = (before, said) if follows else ("", "")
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
    general = text
    for each in reversed(dialect(q.game).mentions(text)):
        if anyone := _ANYONE.get(each.kind):
            general = general[: each.span.start] + anyone + general[each.span.stop :]
    ask = ask if stems(ask) else text
    return Views(text, ask, tuple(parts[-_PARTS:]) or (text,), general, before, hint)
