"""The one owner of background threads: it starts them, and joins them."""

import logging
import threading
import time
from collections.abc import Callable

from gm_agent.base.errors import GmError

Job = Callable[[], object]
log = logging.getLogger(__name__)


class _Thread(threading.Thread):
    """Never a daemon: Python aborts if it shuts down while one is inside native code."""


class Background:
    def __init__(self) -> None:
        self.stopping = threading.Event()
        """A long job looks at this between its steps."""
        self._lock = threading.Lock()
        self._threads: list[_Thread] = []
        self._chores: dict[str, Job] = {}
        self._doing_chores = False

    def start(self, name: str, job: Job) -> None:
        """Run it now, on a thread of its own. Once stopping, nothing starts."""
        with self._lock:
            if not self.stopping.is_set():
                thread = _Thread(target=self._run, args=[job], name=name, daemon=False)
                self._threads = [*filter(_Thread.is_alive, self._threads), thread]
                thread.start()

    def submit(self, name: str, job: Job) -> None:
        """Run work that nobody waits for, such as warming up, one job at a time.

        It replaces a job of the same name that has not begun. A `GmError` is dropped, since the
        turn that needed the work meets the same error.
        """
        with self._lock:
            self._chores[name] = job
            already, self._doing_chores = self._doing_chores, True
        if not already:
            self.start("chores", self._do_chores)

    def close(self, patience: float, then: Job) -> None:
        """Stop, and call `then` once every thread has ended.

        After `patience` seconds this returns, and leaves the waiting to one last thread.
        """
        with self._lock:
            self.stopping.set()
            threads = [each for each in self._threads if each is not threading.current_thread()]
        deadline = time.monotonic() + patience
        for thread in threads:
            thread.join(max(0, deadline - time.monotonic()))

        def finish() -> None:
            for thread in threads:
                thread.join()
            then()

        if any(thread.is_alive() for thread in threads):
            _Thread(target=finish, name="closing", daemon=False).start()
        else:
            then()

    def _do_chores(self) -> None:
        while True:
            with self._lock:
                if not self._chores or self.stopping.is_set():
                    self._doing_chores = False
                    return
                job = self._chores.pop(next(iter(self._chores)))
            self._run(job)

    def _run(self, job: Job) -> None:
        try:
            job()
        except GmError:
            pass
        except Exception:
            if not self.stopping.is_set():  # Closing takes the model from under a job.
                log.exception("A background job failed.")


def is_at_work() -> bool:
    """Whether any background thread in this process has yet to end."""
    return any(isinstance(thread, _Thread) for thread in threading.enumerate())
