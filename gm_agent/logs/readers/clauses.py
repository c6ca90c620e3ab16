"""Cuts typed text into sentences and clauses, and reads each clause."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gm_agent.logs.readers import names, phrases
from gm_agent.logs.readers.details import Phrase


class Clause(NamedTuple):
    joint: str
    """What ties it to the clause before, such as "and", "," or "."."""
    text: str
    readings: tuple[Phrase, ...]
    """The likeliest first, and none if it is not understood. They are shared, so copy one."""


_SENTENCE = re.compile(
    r"(?<=[?!]) |(?<=\.)(?<!\b[md]r\.)(?<!\b[sl]t\.)(?<!\bvs\.)(?<!\bmrs\.)(?<!\bsgt\.)"
    r"(?<!\bcapt\.) ",
    re.I,
)
_BREAK = re.compile(
    r"( ?(?:[;()\[\]!]|,(?!\d{3}\b)|:(?!\d\d)|\.\.+|=> ?(?=dead|down|ko\b|miss|hit)) ?"
    r"|(?<=\S)-+ |(?<= )[-–—/|]+ (?!\d+ ?hp)|—|(?:^|(?<= ))(?:and|but|then|so|&|while)(?: |$))",
    re.I,
)
_NOT_TOLD = re.compile(
    r"[\"“”]|~~|\?|\b(?:if|unless|would|could|should|might|maybe|gonna|remember|imagine|yesterday"
    r"|ago|says?|said|asks?|thinks?|thought|claims?|pretends?|dreams?|kidding|jk|retcon\w*"
    r"|(?-i:will|wish|hope)(?! (?:hits|misses|for|->))"
    r"|(?:last|next) (?:week|time|session|night|month|year|game))\b",
    re.I,
)
_NICKNAME = re.compile(r"(?<=\w )[\"“]\w+[\"”](?= [A-Z])")
_BRACKET = re.compile(r"(?<=[^\W\d]) \(([\w ]{1,20})\)")
_EMPHASIS = re.compile(r"[*`]+|(?<!\w)_+|_+(?!\w)|\[\[|\]\]")
_TELLING = re.compile(
    r"\d ?(?:\w+ )?(?:dmg|damage|hp|harm|points?)\b|\b(?:takes?|took|heals?) \d"
    r"|\b(?:die[sd]?|falls|dead|[Kk]ill(?:s|ed|ing)|slain|[Uu]nconscious|(?:is|goes) down)\b"
)


def sentences(text: str) -> Iterator[list[Clause]]:
    """A question, a supposition or a quotation is one clause that is not understood."""
    for sentence in _SENTENCE.split(" ".join(_EMPHASIS.sub("", text).split())):
        if _NOT_TOLD.search(_NICKNAME.sub("", sentence)):
            yield [Clause(".", sentence, ())]
        elif found := list(_clauses(sentence.rstrip("."))):
            yield found


def asserted(text: str) -> str:
    """The sentences that say what happened, and do not ask, suppose or quote it."""
    found = _SENTENCE.split(" ".join(_EMPHASIS.sub("", text).split()))
    return " ".join(each for each in found if not _NOT_TOLD.search(_NICKNAME.sub("", each)))


def _clauses(sentence: str) -> Iterator[Clause]:
    joint = "."
    for index, part in enumerate(_BREAK.split(_BRACKET.sub(_kept_in_name, sentence))):
        part = part.strip().replace("\x00", "(").replace("\x01", ")")
        if index % 2:
            joint = joint if joint == "." else part.lower()
        elif part:
            text = re.sub(r"(?<=\d),(?=\d{3})", "", part)
            if "(" in text and not _readings(text):  # The bracket was a remark after all.
                pieces = filter(None, map(str.strip, re.split(r"[()]", text)))
            else:
                pieces = filter(None, [text])
            for piece in pieces:
                yield Clause(joint, piece, _readings(piece))
                joint = ""


def _kept_in_name(bracket: re.Match[str]) -> str:
    """In "Orc (big)" the bracket is part of the name. In "Orc (crit)" it is a clause."""
    inside = bracket[1].strip()
    if not inside or names.is_means(inside):
        return f" with {inside}"
    if inside.isdigit() or not (names.name(inside) or len(inside) == 1):
        return bracket[0]
    if any(phrase.kind != "name" for phrase in _readings(inside)):
        return bracket[0]
    return f" \x00{inside}\x01"


@lru_cache(maxsize=20_000)
def _readings(text: str) -> tuple[Phrase, ...]:
    return tuple(phrases.parse(text))


def is_telling(text: str) -> bool:
    """Whether words that were not understood speak of damage or a fall."""
    return bool(_TELLING.search(text))
