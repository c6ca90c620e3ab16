"""Mistakes in a game's files, each with its place."""

import difflib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from gm_agent.base.errors import BadInput

Loc = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a YAML file."""
Found = Iterator[tuple[Loc, str]]


@dataclass(frozen=True, order=True)
class Mistake:
    file: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Mistakes(BadInput):
    """Every mistake found. Its message is the first."""

    def __init__(self, found: Iterable[Mistake]) -> None:
        self.found = sorted(set(found))
        more = len(self.found) - 1
        rest = f" There {'is' if more == 1 else 'are'} {more} more: run `gm-agent check`."
        super().__init__(f"{self.found[0]}{rest if more else ''}")


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    return f"There is no {kind} {str(name)[:60]!r}.{_suggestion(str(name), sorted(known))}"


def _suggestion(name: str, known: Sequence[str]) -> str:
    if close := difflib.get_close_matches(name.lower(), known, 1, cutoff=0.7):
        return f" Did you mean {close[0]!r}?"
    listed = ", ".join(known[:20]) + (", …" if len(known) > 20 else "")
    return f" Use one of: {listed}." if known else ""


def walk(value: object, loc: Loc = ()) -> Iterator[tuple[Loc, object]]:
    """`value` and everything in it."""
    yield loc, value
    if isinstance(value, BaseModel | dict):
        for key, part in dict(value).items():
            yield from walk(part, (*loc, key))
    elif isinstance(value, list):
        for number, part in enumerate(value):
            yield from walk(part, (*loc, number))
