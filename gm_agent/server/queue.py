"""Waiting for the model: bounded, and fair between sessions."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from gm_agent.base.errors import Busy

T = TypeVar("T")
MAX_WAITING = 512
MAX_EACH = 16


class ModelQueue:
    """Each session has one job in the shared line at a time, so none can crowd out the rest."""

    def __init__(self, at_once: int) -> None:
        self._threads = ThreadPoolExecutor(at_once, "turn")
        self._own_lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[str] = Counter()
        self._jobs: set[asyncio.Task[object]] = set()

    def submit(self, owner: str, work: Callable[[], T]) -> "asyncio.Future[T]":
        """The work is done even if its caller stops waiting."""
        if self._waiting[owner] >= MAX_EACH or self._waiting.total() >= MAX_WAITING:
            raise Busy("Too many turns are waiting for the model. Send this again in a moment.")
        self._waiting[owner] += 1
        job = asyncio.create_task(self._run(owner, work))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return asyncio.shield(job)

    async def _run(self, owner: str, work: Callable[[], T]) -> T:
        try:
            async with self._own_lines.setdefault(owner, asyncio.Lock()):
                return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._waiting -= Counter([owner])

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
