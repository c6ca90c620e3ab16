"""Picks out the part of a rule that answers, in the rule's own words."""

import re
from collections.abc import Callable, Sequence

from gm_agent.base.phrases import clip

_SENTENCE = re.compile(r"(?<=[.!?])\s+(?=[A-Z0-9*_(])|\n+")
_CLAUSE = re.compile(r"(, (?:or|and) (?=[^,.]*(?:7-9|10\+|6 or less))|; )")
_BANDS = {
    "strong": re.compile(r"10\+|7\+|\b[Oo]n a hit"),
    "weak": re.compile(r"7-9|7\+|\b[Oo]n a hit"),
    "miss": re.compile(r"6 or less|\bmiss\b"),
}
_MARKUP = re.compile(r"(?<!\w)[*_`]{1,3}(?=\S)|(?<=\S)[*_`]{1,3}(?!\w)")
_ENDED = re.compile(r"[.,:;!?…。][\"”’)]?$")
_MAX_PARTS = 24
_NEARLY = 3.0

Read = Callable[[str, Sequence[str]], Sequence[float]]
"""How well each text answers a question."""


def sentences(text: str) -> list[str]:
    return _SENTENCE.split(text)


def for_band(text: str, band: str) -> str:
    """What a move's rule says of one band. All of it, if it names none."""

    def is_about_another(part: str) -> bool:
        return not _BANDS[band].search(part) and any(b.search(part) for b in _BANDS.values())

    kept: list[str] = []
    for sentence in _SENTENCE.split(text):
        if _BANDS[band].search(sentence) or (kept and sentence.startswith("The ")):
            lead, colon, rest = sentence.partition(": ")
            lead, rest = (
                (lead + colon, rest) if rest and _BANDS[band].search(lead) else ("", sentence)
            )
            parts = ["", *_CLAUSE.split(rest)]
            pairs = zip(parts[::2], parts[1::2], strict=True)
            own = [(gap, part) for gap, part in pairs if not is_about_another(part)] or [("", rest)]
            said = lead + "".join(gap + part for gap, part in own).removeprefix(own[0][0])
            kept.append(f"{said[0].upper()}{said[1:].rstrip('.')}.")
    return " ".join(kept) or text


def best_part(question: str, text: str, size: int, read: Read) -> str:
    """The sentences or rows that `read` finds most to the point, in their own order."""
    parts = [" ".join(_MARKUP.sub("", part).split()) for part in _SENTENCE.split(text)]
    parts = list(filter(None, parts))[:_MAX_PARTS]
    # A row or an item has no stop of its own, and would run into the next.
    parts = [part if _ENDED.search(part) else f"{part}." for part in parts]
    if len(whole := " ".join(parts)) <= size:
        return whole
    scores = read(question, parts)
    best, *rest = sorted(range(len(parts)), key=lambda n: -scores[n])
    # The next sentence often finishes the thought.
    wanted = [n for n in rest if scores[n] > scores[best] - _NEARLY or n == best + 1]
    kept, room = [best], size - len(parts[best])
    for number in wanted:
        if len(parts[number]) + 3 <= room:
            kept.append(number)
            room -= len(parts[number]) + 3
    gaps = {n: " " if n - 1 in kept else " … " for n in sorted(kept)[1:]}
    return shortened("".join(gaps.get(n, "") + parts[n] for n in sorted(kept)), size)


def shortened(text: str, size: int) -> str:
    return text if len(text) <= size else f"{clip(text, size - 2) or text[: size - 2]} …"
