"""What an eval suite returns."""

import math
import random
import statistics
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from pydantic import BaseModel, Field, JsonValue

T = TypeVar("T")
BASELINE = "baseline: "
_RESAMPLES = 1000


class Measure(BaseModel):
    HEADINGS: ClassVar = ("measure", "value", "n", "95% interval", "target")

    name: str
    value: float
    unit: str = ""
    """"%" for a share, which is given from 0 to 100."""
    n: int | None = None
    interval: tuple[float, float] | None = None
    target: str = ""

    @property
    def cells(self) -> tuple[str, ...]:
        def shown(number: float) -> str:
            return f"{number:,.0f}" if number >= 100 else f"{round(number, 6):.3g}"

        value = f"{shown(self.value)}{' ' * (self.unit not in '%x')}{self.unit}"
        interval = " to ".join(map(shown, self.interval or ()))
        return self.name, value, str(self.n or ""), interval, self.target

    def of_baseline(self) -> "Measure":
        return self.model_copy(update={"name": BASELINE + self.name, "target": ""})


class Report(BaseModel):
    measures: list[Measure]
    notes: list[str] = Field(default_factory=list)
    cases: list[dict[str, JsonValue]] = Field(default_factory=list)
    """Each case and what came of it, for reading."""


def share(name: str, hits: int, n: int, target: str = "") -> Measure:
    """A proportion, with its 95% Wilson interval."""
    if not n:
        return Measure(name=name, value=0, unit="%", n=0, target=target)
    z, p = 1.96, hits / n
    centre = p + z * z / (2 * n)
    spread = z * math.sqrt(p * (1 - p) / n + z * z / (4 * n * n))
    low, high = (100 * (centre + side * spread) / (1 + z * z / n) for side in (-1, 1))
    return Measure(
        name=name, value=100 * p, unit="%", n=n, interval=(max(0, low), high), target=target
    )


def median(name: str, values: Sequence[float], unit: str = "", target: str = "") -> Measure:
    """A median, with its 95% bootstrap interval."""
    if not values:
        return Measure(name=name, value=0, unit=unit, n=0, target=target)
    chance = random.Random(0)
    medians = sorted(
        statistics.median(chance.choices(values, k=len(values))) for _ in range(_RESAMPLES)
    )
    return Measure(
        name=name,
        value=statistics.median(values),
        unit=unit,
        n=len(values),
        interval=(medians[_RESAMPLES // 40], medians[-1 - _RESAMPLES // 40]),
        target=target,
    )


def sample(cases: Sequence[T], limit: int | None) -> list[T]:
    """The same random few every time, in their own order."""
    size = min(limit or len(cases), len(cases))
    return [cases[n] for n in sorted(random.Random(0).sample(range(len(cases)), size))]
