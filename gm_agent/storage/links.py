"""Lets a shell find an entry of a session again by a name of its own."""

from typing import NamedTuple

import sqlalchemy as sa

from gm_agent.storage.database import Database
from gm_agent.storage.schema import entries, links


class Link(NamedTuple):
    name: str
    session: str
    seq: int


class Links:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, name: str, session: str, seq: int) -> None:
        with self._database.writing() as db:
            db.execute(links.delete().where(links.c.name == name))
            db.execute(links.insert().values(name=name, session=session, seq=seq))

    def get(self, name: str) -> tuple[str, int] | None:
        query = sa.select(links.c.session, links.c.seq).where(links.c.name == name)
        with self._database.reading() as db:
            row = db.execute(query).first()
        return (row.session, row.seq) if row else None

    def remove(self, name: str) -> None:
        with self._database.writing() as db:
            db.execute(links.delete().where(links.c.name == name))

    def at(self, session: str, prefix: str, since: int = 0) -> list[Link]:
        """A session's links whose names start with `prefix`, from the entry `since` on."""
        return self._named(prefix, (links.c.session == session) & (links.c.seq >= since))

    def behind(self, prefix: str) -> list[Link]:
        """Those whose session has a later entry than the one that they point at."""
        later = (entries.c.session == links.c.session) & (entries.c.seq > links.c.seq)
        return self._named(prefix, sa.exists().where(later))

    def _named(self, prefix: str, which: sa.ColumnElement[bool]) -> list[Link]:
        query = links.select().where(links.c.name.startswith(prefix, autoescape=True), which)
        with self._database.reading() as db:
            return [Link(*row) for row in db.execute(query)]
