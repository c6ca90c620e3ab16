"""Shows slow work on standard error: a live line in a terminal, and a few lines elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.status import Status
from rich.text import Text

from gm_agent.base.progress import OnProgress, Progress
from gm_agent.cli.output import err, out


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


@contextmanager
def progress_bar() -> Iterator[OnProgress]:
    from rich import progress

    if not err.is_terminal:
        yield ProgressLine()
        return
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
    )
    # Rich would otherwise send a piped standard output to the terminal too.
    with progress.Progress(
        *columns, console=err, transient=True, redirect_stdout=out.is_terminal
    ) as bar:

        def show(step: Progress) -> None:
            if not bar.tasks or bar.tasks[0].description != step.task:
                for task in bar.task_ids:
                    bar.remove_task(task)
                bar.add_task(step.task, total=step.total)
            bar.update(bar.task_ids[0], completed=step.done)

        yield show
