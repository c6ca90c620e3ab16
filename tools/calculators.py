"""Calculators work out a rules answer with the functions that play uses.

An engine's package has `calculators.py`, whose `CALCULATORS` are functions from plain arguments to
`Worked`, and `questions.py`, whose `READERS` turn a question into a call of one.
"""

import importlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Annotated, Any

from pydantic import Field, JsonValue, TypeAdapter, ValidationError
from pydantic_core import core_schema

from gm_agent.tools.game import Game
from gm_agent.tools.question import Label, Question
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, State

Amount = Annotated[int, Field(ge=0, le=1000)]
Count = Annotated[int, Field(ge=1, le=1000)]
Bonus = Annotated[int, Field(ge=-200, le=200)]


@dataclass(frozen=True)
class Worked:
    answer: str
    """It restates its inputs, so that a misread question shows."""
    rules: Sequence[str]
    """The names of the rules that it rests on, the main one first."""
    working: Sequence[str] = ()
    band: str | None = None
    """If set, the answer goes on with what the first rule says of this band."""
    results: Mapping[str, int] = field(default_factory=dict)
    """By label, to check against a number that the question claims."""
    truths: Mapping[str, bool] = field(default_factory=dict)
    """Patterns for what a yes-or-no question may ask, and whether each is so."""


Calculator = Callable[..., Worked]
Reading = partial[Worked]
Reader = Callable[[Question], Reading | None]


@dataclass(frozen=True)
class Calculation:
    tool: str
    args: dict[str, JsonValue]
    worked: Worked
    used: int = 0
    """How many of the question's numbers went into it."""
    unused: int = 0


class OneOf:
    """Annotates a string that must be a key of one of the game's tables."""

    def __init__(self, ids: Iterable[str]) -> None:
        self._ids = list(ids)

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.literal_schema(self._ids)


class Calculators:
    """One game's calculators."""

    def __init__(self, game: Game) -> None:
        self._game = game
        module = importlib.import_module(f"{game.package}.calculators")
        questions = importlib.import_module(f"{game.package}.questions")
        self._labels: Mapping[str, Label] = questions.LABELS
        self._readers: Sequence[Reader] = questions.READERS
        self.by_name: dict[str, Calculator] = {each.__name__: each for each in module.CALCULATORS}

    def schema(self, name: str) -> dict[str, Any]:
        return _adapter(self.by_name[name]).json_schema()

    def run(self, name: str, args: Mapping[str, object]) -> Worked:
        if name not in self.by_name:
            raise Refused(f"There is no calculator {name[:40]!r}.")
        try:
            return _adapter(self.by_name[name]).validate_python(dict(args))
        except ValidationError as error:
            first = error.errors()[0]
            what = str(first["loc"][0]).replace("_", " ")[:40]
            should = first["msg"].removeprefix("Input ")[:200]
            raise Refused(f"I cannot work that out: {what} {should}.") from None

    def read(
        self, text: str, state: State | None = None, asker: Character | None = None
    ) -> Calculation | None:
        """Work out a question that has been through `numerals.plain`, if it is a calculation.

        The reader that accounts for the most numbers wins, and then the first listed.
        """
        question = Question(text, self._labels, self._game, state, asker)
        readings = []
        for reader in self._readers:
            for number in question.numbers:
                number.used = False
            if reading := reader(question):
                readings.append((reading, [number.used for number in question.numbers]))
        if not readings:
            return None
        reading, used = max(readings, key=lambda each: sum(each[1]))
        for number, was_used in zip(question.numbers, used, strict=True):
            number.used = was_used
        name = reading.func.__name__
        args = {key: value for key, value in reading.keywords.items() if _given(value)}
        worked = _with_verdict(question, self.run(name, args))
        return Calculation(name, args, worked, sum(used), sum(not n.used for n in question.numbers))


def _given(value: object) -> bool:
    return value is not None and value is not False and value not in ([], {})


@cache
def _adapter(calculator: Calculator) -> TypeAdapter[Worked]:
    return TypeAdapter(calculator)  # type: ignore[arg-type]


def _with_verdict(question: Question, worked: Worked) -> Worked:
    """Lead with yes or no, if the question puts exactly one claim that the result settles."""
    claims = [
        abs(number.take()) == abs(worked.results[number.label])
        for number in question.all(*worked.results)
        if not number.part
    ]
    claims = claims or [so for pattern, so in worked.truths.items() if question.has(pattern)]
    if len(claims) != 1 or not question.wants_yes_or_no:
        return worked
    return replace(worked, answer=f"{'Yes' if claims[0] else 'No'}. {worked.answer}")


def summed(parts: Iterable[tuple[str, int]]) -> str:
    """`30 (pistol) + 25 (Ranged Combat) = 55`."""
    terms = [(name, amount) for name, amount in parts]
    shown = [
        f"{'-' if amount < 0 else '+'} {abs(amount)} ({name})"
        for name, amount in terms[1:]
        if amount
    ]
    total = sum(amount for _, amount in terms)
    return " ".join([f"{terms[0][1]} ({terms[0][0]})", *shown, f"= {total}"])
