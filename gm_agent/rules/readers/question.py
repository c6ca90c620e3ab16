"""A rules question, read exactly: the things that it names, and what each number measures."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

from gm_agent.tools.calculators import Worked
from gm_agent.tools.game import Game
from gm_agent.tools.state import Character, State

EARLIER = " | "
"""Joins a follow-up to the question before it. What the follow-up gives replaces the old."""
MAX_NUMBERS = 12

# Not part of dice (2d6), a range (7-9, 1-10), a band (10+, 6 or less) or a multiple (4x).
NUMBER = re.compile(
    r"(?<![a-z\d.])(?<!\d-)(?<!d\d\+)(?<!d\d\d\+)(?:(?<![-+])|(?=[-+]))"
    r"([-+]?\d{1,6}(?:\.\d{1,2})?)(st|nd|rd|th)?"
    r"(?![a-z\d]|\.\d|-\d|\+(?!\d)| or less)"
    r"|(?<=\d)(?<!d\d)(?<!d\d\d)(\+\d{1,3})(?![a-z\d])"
)
_LINK = r"(?:s| (?:is|of|at|was|are|has|now|only|just|currently|exactly|like|about|an?)| ?[:=(])+"
_QUANTITY = r"(?:points? of |pts? |more |extra |total |base |current |of my |of )?"
_YES_NO = re.compile(
    r"(?:^|[,.;-] |\b(?:so|and|but) )(?:is|am|are|do|does|did|can|will|would|was)\b"
    r"|\b(?:right|correct|yeah|yes|true|(?:is|does|do|are)nt (?:it|i|they))\W*$"
)
_COUNTED = re.compile(r" (?:hits|wounds|times|rolls|moves|people|players|things|different)\b")
_OPEN = re.compile(r"\b(?:how|what|whats|which|when|why|who|where|or|not|no|never|cant|wont)\b")


@dataclass(frozen=True)
class Label:
    """The words that say what a number measures, as regular expressions."""

    name: str = ""
    """Stands on either side: `armor 2`, `2 armor`, `my armor is 2`."""
    lead: str = ""
    """A weaker hint before the number: `hits me for 7`."""
    trail: str = ""
    """A weaker hint after it."""


@dataclass
class Number:
    value: float
    start: int
    end: int
    signed: bool
    ordinal: bool
    part: int
    """0 in the question itself, 1 in the one before it, and so on."""
    label: str = ""
    used: bool = False

    def take(self) -> int:
        self.used = True
        return int(self.value // 1)


@cache
def words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z\d])(?:{pattern})(?![a-z\d])")


class Question:
    def __init__(
        self,
        text: str,
        labels: Mapping[str, Label],
        game: Game,
        state: State | None = None,
        asker: Character | None = None,
    ) -> None:
        """`text` has been through `numerals.plain`."""
        self.text = text
        self.game = game
        self.state = state or State(game=game.id)
        self.asker = asker
        self.parts = text.split(EARLIER)
        self.numbers = [
            Number(
                float(found[1] or found[3]),
                *found.span(),
                signed=found[0][0] in "+-",
                ordinal=bool(found[2]),
                part=text.count(EARLIER, 0, found.start()),
            )
            for found in NUMBER.finditer(text)
        ][:MAX_NUMBERS]
        _label(text, self.numbers, labels)
        for number in self.numbers:
            if not number.label and _COUNTED.match(text, number.end):
                number.label = "count"
        now, before = ([n for n in self.numbers if n.part == part] for part in (0, 1))
        if len(now) == 1 and before and len(self.parts[0].split()) <= 4 and not now[0].label:
            now[0].label = before[0].label  # "And 10?" gives what was given before, anew.

    @property
    def me(self) -> Character | None:
        """The asker, if the question is about them."""
        return self.asker if self.has("i|im|my|me|ill|id|ive|mine|we|our") else None

    @property
    def wants_yes_or_no(self) -> bool:
        return bool(_YES_NO.search(self.parts[0])) and not _OPEN.search(self.parts[0])

    def has(self, pattern: str) -> bool:
        return bool(words(pattern).search(self.text))

    @staticmethod
    def search(pattern: str, text: str) -> re.Match[str] | None:
        return words(pattern).search(text)

    def named(self, things: Mapping[str, str], text: str | None = None) -> list[str]:
        """The ids of the things named, in order. Where names overlap, the longest wins."""
        for part in self.parts if text is None else [text]:
            found = sorted(
                (match.start(), -match.end(), id)
                for id, pattern in things.items()
                for match in words(f"(?:{pattern})s?").finditer(part)
            )
            ids, reached = [], 0
            for start, end, id in found:
                if start >= reached:
                    ids.append(id)
                    reached = -end
            if ids:
                return list(dict.fromkeys(ids))
        return []

    def first(self, things: Mapping[str, str]) -> str | None:
        return next(iter(self.named(things)), None)

    def all(self, *labels: str) -> list[Number]:
        """The unused numbers with one of these labels. The label of a bare number is empty."""
        return [n for n in self.numbers if n.label in labels and not n.used]

    def take(self, *labels: str) -> int | None:
        """The first number with the first of these labels that any number has."""
        for label in labels:
            if found := self.all(label):
                for replaced in found:
                    replaced.used = bool(label) and replaced.part > found[0].part
                return found[0].take()
        return None

    def match(self, pattern: str) -> list[int]:
        """The numbers in the first stretch of the question that matches."""
        found = words(pattern).search(self.text)
        inside = [n for n in self.numbers if found and found.start() <= n.start < found.end()]
        return [number.take() for number in inside]

    def before(self, number: Number) -> str:
        """The clause that leads up to a number."""
        return re.split(r"[,.;?|]| and | but |\d", self.text[: number.start])[-1]

    def around(self, number: Number) -> str:
        """The word or two on each side of a number."""
        return self.text[max(0, number.start - 12) : number.end + 10]

    def foe(self) -> Character | None:
        """The foe named, or else the only one, or else the first."""
        others = [who for who in self.state.present if who.status == "up" and not who.is_player]
        names = {
            who.id: "|".join(re.escape(name.casefold()) for name in (who.name, *who.aliases))
            for who in others
        }
        named = self.first(names)
        return self.state.characters[named] if named else next(iter(self.foes()), None)

    def foes(self) -> list[Character]:
        return self.state.standing("foe")


Reading = partial[Worked]
"""A calculator, with the arguments that a question gives it."""
Reader = Callable[[Question], Reading | None]

_Claim = tuple[float, str, range]
"""How well a label fits a number, the label, and where its word stands."""


def _claims(text: str, number: Number, labels: Mapping[str, Label]) -> list[_Claim]:
    claims = []
    for id, label in labels.items():
        for score, word, pattern in (
            (3.2, label.name, r"\b({}) $"),
            (2.8, label.name, rf"\b({{}}){_LINK} ?$"),
            (1.5, label.lead, r"\b({}) (?:an? |my |only |just |exactly )?$"),
        ):
            before = text[max(0, number.start - 50) : number.start]
            if word and not number.ordinal and (found := re.search(pattern.format(word), before)):
                shift = number.start - len(before)
                claims.append((score, id, range(found.start(1) + shift, found.end(1) + shift)))
        for score, word, pattern in (
            (3.0, label.name, rf"%? {_QUANTITY}({{}})\b"),
            (1.4, label.trail, r" ?({})(?![a-z])"),
        ):
            if word and (found := re.compile(pattern.format(word)).match(text, number.end)):
                claims.append((score, id, range(*found.span(1))))
    # Of two names on one side, the longer is meant: `max hp` rather than `hp`.
    return sorted(claims, key=lambda claim: (-claim[0], -len(claim[2])))[:4]


def _label(text: str, numbers: Sequence[Number], labels: Mapping[str, Label]) -> None:
    """Give each word to one number, so `damage 3 armor 1` and `3 damage 1 armor` read alike."""
    # The best labelling so far, by where its last word ends.
    best: dict[int, tuple[float, list[str]]] = {0: (0, [])}
    for number in numbers:
        after = {end: (score, [*given, ""]) for end, (score, given) in best.items()}
        for fit, id, span in _claims(text, number, labels):
            for end, (score, given) in best.items():
                total = score + fit + len(span) / 1000
                if span.start >= end and total > after.get(span.stop, (0, []))[0]:
                    after[span.stop] = total, [*given, id]
        best = after
    for number, id in zip(numbers, max(best.values())[1], strict=True):
        number.label = id
