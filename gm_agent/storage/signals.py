"""Tells listeners that something has happened in a session, in this process or another."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import sqlalchemy as sa

from gm_agent.base.background import Background
from gm_agent.base.errors import StorageError
from gm_agent.storage.database import Database

Listener = Callable[[str], None]
"""Gets a passing message, or "" when the log has grown and should be read."""

_CHANNEL = "gm_agent"
_MAX_PAYLOAD = 7900
log = logging.getLogger(__name__)


class Signals:
    """Within one process. A listener that must not miss another's writes also polls."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._listeners: dict[str, list[Listener]] = {}

    @contextmanager
    def listening(self, session: str, listener: Listener) -> Iterator[None]:
        """`listener` runs on another thread, so it should only wake something."""
        with self._lock:
            self._listeners.setdefault(session, []).append(listener)
        try:
            yield
        finally:
            with self._lock:
                self._listeners[session].remove(listener)
                if not self._listeners[session]:
                    del self._listeners[session]

    def send(self, session: str, message: str = "") -> None:
        with self._lock:
            listeners = list(self._listeners.get(session, ()))
        for listener in listeners:
            listener(message)


class PostgresSignals(Signals):
    """Through LISTEN and NOTIFY, so that every worker hears."""

    def __init__(self, database: Database, background: Background) -> None:
        super().__init__()
        self._database = database
        self._background = background
        self._relaying = False

    @contextmanager
    def listening(self, session: str, listener: Listener) -> Iterator[None]:
        with super().listening(session, listener):
            with self._lock:
                if not self._relaying:
                    self._relaying = True
                    self._background.start("signals", self._listen)
            yield

    def send(self, session: str, message: str = "") -> None:
        if len((payload := f"{session} {message}").encode()) > _MAX_PAYLOAD:
            return
        # The write that this tells of has succeeded, and must not be reported as a failure.
        with suppress(StorageError), self._database.writing() as db:
            db.execute(sa.select(sa.func.pg_notify(_CHANNEL, payload)))

    def _listen(self) -> None:
        import psycopg

        stopping = self._background.stopping
        url = self._database.engine.url.set(drivername="postgresql")
        while not stopping.is_set():
            try:
                with psycopg.connect(url.render_as_string(False), autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    for session in list(self._listeners):  # They may have missed something.
                        Signals.send(self, session)
                    while not stopping.is_set():
                        for notice in connection.notifies(timeout=0.25):
                            Signals.send(self, *notice.payload.partition(" ")[::2])
            except psycopg.Error:
                log.warning("Lost the database's notifications. Trying again.")
                stopping.wait(2)
