"""Waiting for the model: bounded, and fair between sessions."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, TypeVar

from gm_agent.base.background import Background
from gm_agent.base.errors import Busy

T = TypeVar("T")
MAX_WAITING = 512
MAX_EACH = 16
_STOPPING = "gm-agent is stopping. Send this again once it is back."

_Job = tuple[Callable[[], Any], Future[Any]]


class FairQueue:
    """An owner's jobs run in order, and owners take turns, so none can crowd out the rest."""

    def __init__(self, background: Background, at_once: int) -> None:
        self._background, self._free_threads = background, at_once
        self._lock = threading.Lock()
        self._jobs: dict[Hashable, deque[_Job]] = {}
        """Each owner's, with the one that is running first."""
        self._next_up: deque[Hashable] = deque()

    def submit(self, owner: Hashable, work: Callable[[], T]) -> Future[T]:
        """The work is done even if its caller stops waiting."""
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()  # From here on it cannot be cancelled.
        with self._lock:
            if self._background.stopping.is_set():
                raise Busy(_STOPPING)
            own = self._jobs.get(owner, deque())
            if len(own) >= MAX_EACH or sum(map(len, self._jobs.values())) >= MAX_WAITING:
                raise Busy("Too many turns are waiting for the model. Send this again in a moment.")
            own.append((work, future))
            if len(own) == 1:
                self._jobs[owner] = own
                self._next_up.append(owner)
                if self._free_threads:
                    self._free_threads -= 1
                    self._background.start("turn", self._serve)
        return future

    def _serve(self) -> None:
        while True:
            with self._lock:
                if not self._next_up:
                    self._free_threads += 1
                    return
                owner = self._next_up.popleft()
                work, future = self._jobs[owner][0]
            try:
                result = self._run(owner, work)
            except BaseException as error:  # noqa: BLE001  It is the caller's to handle.
                future.set_exception(error)
            else:
                future.set_result(result)

    def _run(self, owner: Hashable, work: Callable[[], T]) -> T:
        try:
            if self._background.stopping.is_set():
                raise Busy(_STOPPING)
            return work()
        finally:
            with self._lock:
                self._jobs[owner].popleft()
                if self._jobs[owner]:
                    self._next_up.append(owner)
                else:
                    del self._jobs[owner]
