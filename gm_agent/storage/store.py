"""Reads and appends to sessions' logs. It keeps JSON as text, and knows nothing of games."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from gm_agent.base.background import Background
from gm_agent.base.errors import Conflict, NotFound
from gm_agent.base.settings import Settings
from gm_agent.storage.database import Database
from gm_agent.storage.links import Links
from gm_agent.storage.schema import entries, heroes, lore, sessions
from gm_agent.storage.seats import Seats
from gm_agent.storage.shelves import Shelf
from gm_agent.storage.signals import PostgresSignals, Signals


class SessionRow(NamedTuple):
    id: str
    format: int
    updated: float
    setup: str
    head: str


class EntryRow(NamedTuple):
    seq: int
    kind: str
    about: int | None
    key: str | None
    memo: str | None
    data: str
    state: str | None = None


class Memo(NamedTuple):
    seq: int
    kind: str
    about: int | None
    memo: str | None


Change = Callable[[str], tuple[str, Sequence[EntryRow]]]
"""From the head as it is stored now, the new head and the entries to add."""

_ENTRY = [entries.c[name] for name in EntryRow._fields if name != "state"]


class Store:
    def __init__(self, settings: Settings, background: Background) -> None:
        self.database = Database(settings)
        self.signals = (
            Signals() if self.database.is_sqlite else PostgresSignals(self.database, background)
        )
        self.seats, self.links = Seats(self.database), Links(self.database)
        self.heroes, self.lore = Shelf(self.database, heroes), Shelf(self.database, lore)

    def close(self) -> None:
        self.database.engine.dispose()

    def create(self, session: SessionRow, log: Sequence[EntryRow]) -> None:
        with self.database.writing() as db:
            db.execute(sessions.insert().values(session._asdict()))
            _insert(db, session.id, log)

    def append(self, session: str, format: int, change: Change) -> None:
        """Writers to one session take turns here, in this process or any other."""
        this = _is(session)
        with self.database.writing() as db:
            stored = db.scalar(sa.select(sessions.c.head).where(this).with_for_update())
            if stored is None:
                raise _missing(session)
            head, added = change(stored)
            keys = [row.key for row in added if row.key]
            used = sa.select(entries.c.seq).where(
                entries.c.session == session, entries.c.key.in_(keys)
            )
            if keys and db.scalar(used):
                raise Conflict("That turn has already been played.")
            _insert(db, session, added)
            now = {"head": head, "format": format, "updated": time.time()}
            db.execute(sessions.update().where(this).values(now))
        self.signals.send(session)

    def set_up(self, session: str, setup: str) -> None:
        with self.database.writing() as db:
            db.execute(sessions.update().where(_is(session)).values(setup=setup))

    def delete(self, session: str) -> None:
        with self.database.writing() as db:
            if not db.execute(sessions.delete().where(_is(session))).rowcount:
                raise _missing(session)
        self.signals.send(session)

    def session(self, session: str) -> SessionRow:
        with self.database.reading() as db:
            row = db.execute(sessions.select().where(_is(session))).first()
        if row is None:
            raise _missing(session)
        return SessionRow(*row)

    def latest(self, limit: int | None) -> list[SessionRow]:
        query = sessions.select().order_by(sessions.c.updated.desc()).limit(limit)
        with self.database.reading() as db:
            return [SessionRow(*row) for row in db.execute(query)]

    def entries(self, session: str, after: int = 0, limit: int | None = None) -> list[EntryRow]:
        return self._entries(session, entries.c.seq > after, limit)

    def entry(self, session: str, seq: int) -> EntryRow | None:
        return next(iter(self._entries(session, entries.c.seq == seq)), None)

    def of_kind(self, session: str, kind: str) -> list[EntryRow]:
        return self._entries(session, entries.c.kind == kind)

    def keyed(self, session: str, key: str) -> EntryRow | None:
        return next(iter(self._entries(session, entries.c.key == key)), None)

    def about(self, session: str, seq: int) -> list[EntryRow]:
        """The later entries that refer to this one."""
        return self._entries(session, (entries.c.seq > seq) & (entries.c.about == seq))

    def state(self, session: str, seq: int) -> str | None:
        query = sa.select(entries.c.state).where(entries.c.session == session, entries.c.seq == seq)
        with self.database.reading() as db:
            state: str | None = db.scalar(query)
        return state

    def memos(self, session: str) -> list[Memo]:
        """The whole log in brief."""
        query = sa.select(*(entries.c[name] for name in Memo._fields))
        query = query.where(entries.c.session == session).order_by(entries.c.seq)
        with self.database.reading() as db:
            return [Memo(*row) for row in db.execute(query)]

    def _entries(
        self, session: str, which: sa.ColumnElement[bool], limit: int | None = None
    ) -> list[EntryRow]:
        query = sa.select(*_ENTRY).where(entries.c.session == session, which)
        with self.database.reading() as db:
            return [
                EntryRow(*row) for row in db.execute(query.order_by(entries.c.seq).limit(limit))
            ]


def _is(session: str) -> sa.ColumnElement[bool]:
    # Drivers raise on a NUL or a lone surrogate, and no id has one.
    return sessions.c.id == session if session.isprintable() else sa.false()


def _insert(db: sa.Connection, session: str, log: Sequence[EntryRow]) -> None:
    if log:
        db.execute(entries.insert(), [row._asdict() | {"session": session} for row in log])


def _missing(session: str) -> NotFound:
    return NotFound(f"There is no saved game {session[:60]!r}. `gm-agent sessions` lists them.")
