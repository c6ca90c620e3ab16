"""Times, however they are spelled. They only order events and find the gaps between fights."""

import re
from collections.abc import Iterable
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(r"(?<!\d)(\d{1,2}):(\d\d)(?::(\d\d))?(?:[.,]\d{1,9})?\s?(?:([ap])\.?m\b)?")
_MONTH = re.compile(rf"(?<![a-z])({'|'.join(_MONTHS)})")
_NUMBER = re.compile(r"\d{1,4}")


def seconds(stamps: Iterable[str | None]) -> dict[str, int]:
    """Each readable stamp as seconds from a fixed day.

    Day and month are taken in the order that reads more of the stamps, and then in the one that
    spans the shorter time.
    """
    unique = {stamp for stamp in stamps if stamp}
    month_first = _read_all(unique, day_first=False)
    if all(stamp[:4].isdigit() for stamp in unique):
        return month_first
    return min(
        month_first,
        _read_all(unique, day_first=True),
        key=lambda read: (
            -len(read),
            max(read.values(), default=0) - min(read.values(), default=0),
        ),
    )


def _read_all(stamps: set[str], *, day_first: bool) -> dict[str, int]:
    read = ((stamp, _read(stamp[:60].lower(), day_first)) for stamp in stamps)
    return {stamp: value for stamp, value in read if value is not None}


def _read(stamp: str, day_first: bool) -> int | None:
    clock = 0
    if time := _TIME.search(stamp):
        hour = int(time[1]) % 12 + 12 * (time[4] == "p") if time[4] else int(time[1])
        clock = hour * 3600 + int(time[2]) * 60 + int(time[3] or 0)
        stamp = stamp[: time.start()].strip() or stamp[time.end() :]
    parts = _NUMBER.findall(stamp)
    numbers = [int(part) for part in parts]
    if (named := _MONTH.search(stamp)) and len(parts) == 2:
        day, year = numbers[::-1] if len(parts[0]) == 4 else numbers
        month = _MONTHS.index(named[1]) + 1
    elif len(parts) != 3:
        return clock if time and not parts else None
    elif len(parts[0]) == 4:
        year, month, day = numbers
    elif day_first:
        day, month, year = numbers
    else:
        month, day, year = numbers
    try:
        return date(year + 2000 * (year < 100), month, day).toordinal() * 86400 + clock
    except ValueError:
        return None
