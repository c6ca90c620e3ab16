"""Tells listeners that a session's log has grown. They then read the log itself."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Listener = Callable[[], None]


class Signals:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._listeners: dict[str, list[Listener]] = {}

    @contextmanager
    def listening(self, session: str, listener: Listener) -> Iterator[None]:
        """`listener` runs on the writer's thread, so it should only wake something."""
        with self._lock:
            self._listeners.setdefault(session, []).append(listener)
        try:
            yield
        finally:
            with self._lock:
                self._listeners[session].remove(listener)
                if not self._listeners[session]:
                    del self._listeners[session]

    def send(self, session: str) -> None:
        with self._lock:
            listeners = list(self._listeners.get(session, ()))
        for listener in listeners:
            listener()
