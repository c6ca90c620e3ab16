"""Slow work tells the shell how far it has come."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    task: str
    done: int = 0
    total: int | None = None
    in_bytes: bool = False

    def __str__(self) -> str:
        if not self.total:
            return self.task
        size = f" of {self.total / 1e6:,.0f} MB" if self.in_bytes else ""
        return f"{self.task}: {100 * self.done // self.total}%{size}"


OnProgress = Callable[[Progress], None]


def ignore(_: Progress) -> None:
    """For callers with nowhere to show progress."""
