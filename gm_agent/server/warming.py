"""Gets the model ready in the background, and says how far that has come."""

from pydantic import BaseModel

from gm_agent.base.errors import GmError
from gm_agent.base.progress import Progress
from gm_agent.runtime import Runtime


class Status(BaseModel):
    model: str | None = None
    task: str | None = None
    """What is being waited for. None once all is ready."""
    share: float | None = None
    problem: str | None = None


class Warming:
    def __init__(self, runtime: Runtime) -> None:
        self.status = Status()
        self._runtime, self._report = runtime, runtime.on_progress
        self._game: str | None = None
        runtime.on_progress = self._progress

    def start(self, game: str | None = None) -> None:
        if game is None or game != self._game:
            self._game = game
            self._runtime.background.submit("warm", lambda: self._warm(game))

    def _warm(self, game: str | None) -> None:
        self.status = Status(model=self.status.model, task="Loading the model")
        try:
            self._runtime.embedder.embed(["ready"])
            self.status.model = self._runtime.model.name
            if game:
                self._progress(Progress("The game master is reading the rules"))
                self._runtime.sessions.warm(game)
            self.status = Status(model=self.status.model)
        except GmError as error:
            self.status, self._game = Status(problem=str(error)), None

    def _progress(self, step: Progress) -> None:
        self._report(step)
        if self.status.task:
            self.status.task = str(step)
            self.status.share = step.done / step.total if step.total else None
