"""What an eval suite returns."""

import math

from pydantic import BaseModel, Field, JsonValue


class Measure(BaseModel):
    name: str
    value: float
    unit: str = ""
    """"%" for a share, which is given from 0 to 100."""
    n: int | None = None
    interval: tuple[float, float] | None = None
    target: str = ""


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
    return Measure(name=name, value=100 * p, unit="%", n=n, interval=(low, high), target=target)
