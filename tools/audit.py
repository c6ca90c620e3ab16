"""Checking someone else's log against a game's rules.

`Game.audit` reports only what the log's own numbers rule out, and nothing where they are missing.
"""

from dataclasses import dataclass
from typing import Protocol


class Entry(Protocol):
    """One event of a log. None means that the log does not say."""

    id: int
    line: int
    actor: str | None
    target: str | None
    amount: int | None
    count: int
    roll: int | None
    against: int | None
    round: int | None

    @property
    def kind(self) -> str: ...

    @property
    def outcome(self) -> str | None: ...


@dataclass(frozen=True)
class Finding:
    event: int
    line: int
    rule: str
    """The name of the rule that was broken, without the game's id."""
    text: str


def finding(entry: Entry, rule: str, text: str) -> Finding:
    return Finding(entry.id, entry.line, rule, text)
