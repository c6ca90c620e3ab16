"""A rules question, read exactly: the things that it names, and what each number measures."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TypeVar

from gm_agent.rules.readers import clauses
from gm_agent.tools.calculators import Worked
from gm_agent.tools.game import Game
from gm_agent.tools.state import Character, State

_Key = TypeVar("_Key")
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
# A number before a plural counts those things, whatever verb leads up to it: "take 3 debilities".
_COUNTED = re.compile(
    r" (?:more |different |separate )?(?!(?:is|was|as|vs|has|his|its|does|plus|minus|versus|less"
    r"|this|gives|gets|means|whats|thats|yes|succeeds|fails|misses|works|counts|makes)\b)"
    r"([a-z]+s|people|debility|of (?:them|us))\b"
)
STORY = "story"
"""The label of a date, a place, a distance, a price or an age, which no calculator takes."""
_STORY_AFTER = re.compile(
    r" (am|pm|oclock|(?:min(?:ute)?|sec(?:ond)?|week|month|year|yr|session|yard|meter|metre|mile"
    r"|block|coin|cred(?:it)?|buck|dollar|lb|pound|kilo|store?y|floor)s?|feet|foot|ft|km|kg|gold"
    r"|silver|gp)\b"
)
_STORY_BEFORE = re.compile(
    r"\b(session|chapter|episode|act|day|night|week|hour|round|turn|aged?|floor|room|apartment|cell"
    r"|window|gate|pier|dock|platform|deck|sector|district|block|warehouse|route|number|page"
    r"|(?:hes|shes|whos)(?: like| about| only)?) $"
)
_AND_THEN = re.compile(r"(?: damage)?,?(?: and)?(?: then| again| another| one| for)+ ")
_DEALING = re.compile(r"\b(?:i|we) (?:hit|deal|dealt|do|did|stab\w*|shoot|shot)\b")
_TAKING = re.compile(r"\b(?:me|us|take|took|(?:get|got) hit)\b")
IGNORES_ARMOR = (
    r"(?<!not )(?<!doesnt )(ignor\w+|bypass\w*) (my |all |the |his |their )?armor|armor.ignoring"
)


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
    label: str = ""
    word: str = ""
    """What gave it its label, such as "con" for a stat."""
    used: bool = False

    def take(self) -> int:
        self.used = True
        return int(self.value // 1)


@cache
def words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z\d])(?:{pattern})(?![a-z\d])")


def longest(text: str, patterns: Iterable[tuple[_Key, str]]) -> list[tuple[_Key, range]]:
    """Where each pattern is found, in order. Of overlaps the longest wins, and then the first."""
    found = [
        (key, range(*match.span()))
        for key, pattern in patterns
        for match in words(f"(?:{pattern})s?").finditer(text)
    ]
    kept: list[tuple[_Key, range]] = []
    for key, span in sorted(found, key=lambda each: (each[1].start, -each[1].stop)):
        if not kept or span.start >= kept[-1][1].stop:
            kept.append((key, span))
    return kept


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
        self._labels = labels
        self.game = game
        self.state = state or State(game=game.id)
        self.asker = asker
        self.ask = clauses.ask(text)
        self.numbers = [
            Number(
                float(found[1] or found[3]),
                *found.span(),
                signed=found[0][0] in "+-",
                ordinal=bool(found[2]),
            )
            for found in NUMBER.finditer(text)
        ][:MAX_NUMBERS]
        _label(text, self.numbers, labels)

    def copy(self) -> "Question":
        """With numbers of its own, for one reader to mark."""
        other = copy(self)
        other.numbers = [replace(number) for number in self.numbers]
        return other

    def reworded(self, text: str) -> "Question":
        return Question(text, self._labels, self.game, self.state, self.asker)

    @property
    def me(self) -> Character | None:
        """The asker, if the question is about them."""
        return self.asker if self.has("i|im|my|me|ill|id|ive|mine|we|our") else None

    def has(self, pattern: str) -> bool:
        return bool(words(pattern).search(self.text))

    @staticmethod
    def search(pattern: str, text: str) -> re.Match[str] | None:
        return words(pattern).search(text)

    def asks(self, pattern: str) -> bool:
        """Whether it is in the clause that asks, and not only in the story around it."""
        apart = self.ask.stated or len(clauses.sentences(self.text)) > 1
        return bool(words(pattern).search(self.ask.words if apart else self.text))

    def named(self, things: Mapping[str, str]) -> list[str]:
        """The ids of the things named, in order. Where names overlap, the longest wins."""
        return list(dict.fromkeys(id for id, _ in longest(self.text, sorted(things.items()))))

    def first(self, things: Mapping[str, str]) -> str | None:
        return next(iter(self.named(things)), None)

    def all(self, *labels: str) -> list[Number]:
        """The unused numbers with one of these labels. The label of a bare number is empty."""
        return [n for n in self.numbers if n.label in labels and not n.used]

    def take(self, *labels: str) -> int | None:
        """The first number with the first of these labels that any number has."""
        for label in labels:
            if found := self.all(label):
                return found[0].take()
        return None

    def match(self, pattern: str) -> list[int]:
        """The numbers in the first stretch of the question that matches."""
        found = words(pattern).search(self.text)
        inside = [n for n in self.numbers if found and found.start() <= n.start < found.end()]
        return [number.take() for number in inside]

    def blows(self) -> list[int]:
        """The damage of each hit, as in "for 6 and then for 7", or "3 times for 5"."""
        found = self.all("damage")
        # "It hits me for 4, and I hit it for 5" is one blow each way. The other is left unused.
        dealt = [n for n in found if _DEALING.search(self.before(n))]
        taken = [n for n in found if _TAKING.search(self.before(n))]
        if dealt and taken:
            found = taken if self.asks("i take|me|wound|my hp") else dealt
        for number in self.all("", "roll"):
            between = self.text[found[-1].end : number.start] if found else ""
            if _AND_THEN.fullmatch(between) and not number.signed:
                found.append(number)
        amounts = [number.take() for number in sorted(found, key=lambda each: each.start)]
        if len(amounts) > 1:
            self.match(rf"{len(amounts)} (hits|blows|attacks|times)")
            return amounts
        return amounts * self.times() if amounts else []

    def times(self) -> int:
        """How often one hit lands."""
        if self.has("twice") and not self.has("twice (as|the|my|his|their)"):
            return 2
        given = self.match(r"[2-9] (\w+ )?(times|hits|blows|shots)")
        return given[0] if given else 1

    def count(self, things: str) -> int:
        """How many of something: "2 bandages", or "camp twice". One, if it does not say."""
        if given := self.match(rf"\d+ (\w+ )?({things})s?|({things})\w*( \w+)? \d+ times"):
            return given[0]
        return 2 if self.has(rf"({things})\w*( \w+)? twice") else 1

    def before(self, number: Number) -> str:
        """The clause that leads up to a number."""
        return re.split(r"[,.;?]| and | but |\d", self.text[: number.start])[-1]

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
    counted = _COUNTED.match(text, number.end)
    # In "a 7 hits", the plural is a verb.
    is_verb = number.signed or re.search(r"\ban? $", text[: number.start])
    if counted and not is_verb and all(span.stop < counted.end() for _, _, span in claims):
        claims.append((2.0, "count", range(*counted.span(1))))
    if after := _STORY_AFTER.match(text, number.end):
        claims.append((2.2, STORY, range(*after.span(1))))
    if not number.signed and (place := _STORY_BEFORE.search(text[: number.start])):
        claims.append((2.1, STORY, range(*place.span(1))))
    # Of two names on one side, the longer is meant: `max hp` rather than `hp`.
    return sorted(claims, key=lambda claim: (-claim[0], -len(claim[2])))[:4]


def _label(text: str, numbers: Sequence[Number], labels: Mapping[str, Label]) -> None:
    """Give each word to one number, so `damage 3 armor 1` and `3 damage 1 armor` read alike."""
    # The best labelling so far, by where its last word ends.
    best: dict[int, tuple[float, list[tuple[str, str]]]] = {0: (0, [])}
    for number in numbers:
        after = {end: (score, [*given, ("", "")]) for end, (score, given) in best.items()}
        for fit, id, span in _claims(text, number, labels):
            for end, (score, given) in best.items():
                total = score + fit + len(span) / 1000
                if span.start >= end and total > after.get(span.stop, (0, []))[0]:
                    after[span.stop] = total, [*given, (id, clauses.cut(text, span))]
        best = after
    for number, given_to_it in zip(numbers, max(best.values())[1], strict=True):
        number.label, number.word = given_to_it
