"""Shows slow work on standard error: a live line in a terminal, and a few lines elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.status import Status
from rich.text import Text

from gm_agent.cli.output import err
from gm_agent.progress import Progress


class ProgressLine:
    def __init__(self) -> None:
        self._status: Status | None = None
        self._last: tuple[str, int] | None = None

    def __call__(self, step: Progress) -> None:
        if self._status:
            self._status.update(Text(str(step), "dim"))
            return
        mark = (step.task, 10 * step.done // step.total if step.total else 0)
        if mark != self._last:
            self._last = mark
            err.print(str(step), style="dim")

    @contextmanager
    def spinning(self, task: str) -> Iterator[None]:
        """Keep a spinner on the screen, and show progress in it, for the length of the block."""
        if not err.is_terminal:
            yield
            return
        with err.status(Text(task, "dim")) as self._status:
            try:
                yield
            finally:
                self._status = None
