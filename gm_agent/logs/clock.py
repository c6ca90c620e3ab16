"""Times, however they are spelled. They only order events and find the gaps between fights."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from dateutil import parser

_EPOCH = datetime(1900, 1, 1)
_LONGEST = 60


def seconds(stamps: Iterable[str | None]) -> dict[str, int]:
    """Each readable stamp as seconds from a fixed day.

    One log puts day and month in one order: the one in which it spans the shorter time.
    """
    unique = {stamp for stamp in stamps if stamp}
    month_first = _read(unique, day_first=False)
    if all(stamp[:4].isdigit() for stamp in month_first):
        return month_first
    return min(month_first, _read(unique, day_first=True), key=_span)


def _read(stamps: set[str], *, day_first: bool) -> dict[str, int]:
    read = {}
    for stamp in stamps:
        with suppress(ValueError, ArithmeticError):
            when = parser.parse(stamp[:_LONGEST], default=_EPOCH, dayfirst=day_first, ignoretz=True)
            read[stamp] = int((when - _EPOCH).total_seconds())
    return read


def _span(times: dict[str, int]) -> int:
    return max(times.values(), default=0) - min(times.values(), default=0)
