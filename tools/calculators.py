"""Calculators work out a rules answer with the functions that play uses."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import core_schema

from gm_agent.tools.refusal import Refused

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
    move: str | None = None
    """The rule of the move that was rolled."""
    results: Mapping[str, int] = field(default_factory=dict)
    """By label, to check against a number that the question claims."""
    most: Mapping[str, int] = field(default_factory=dict)
    """Like `results`, for what is only known not to be exceeded."""
    truths: Mapping[str, bool] = field(default_factory=dict)
    """Patterns for what a yes-or-no question may ask, and whether each is so."""


Calculator = Callable[..., Worked]
"""Its arguments are plain values, which its annotations validate."""


class OneOf:
    """Annotates a string that must be a key of one of the game's tables."""

    def __init__(self, ids: Iterable[str]) -> None:
        self._ids = list(ids)

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.literal_schema(self._ids)


class Calculators:
    """One game's calculators."""

    def __init__(self, calculators: Iterable[Calculator]) -> None:
        self.by_name = {each.__name__: each for each in calculators}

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


@cache
def _adapter(calculator: Calculator) -> TypeAdapter[Worked]:
    return TypeAdapter(calculator)  # type: ignore[arg-type]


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
