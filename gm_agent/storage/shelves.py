"""Documents that outlast any one session, such as heroes. They are kept as text."""

import time

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from gm_agent.storage.database import Database


class Shelf:
    def __init__(self, database: Database, table: sa.Table) -> None:
        self._database, self._table = database, table

    def add(self, id: str, data: str) -> bool:
        """False if the id is taken, and then nothing changes."""
        insert = (sqlite.insert if self._database.is_sqlite else postgresql.insert)(self._table)
        row = insert.values(id=id, added=time.time(), data=data).on_conflict_do_nothing()
        with self._database.writing() as db:
            return db.execute(row.returning(self._table.c.id)).first() is not None

    def get(self, id: str) -> str | None:
        with self._database.reading() as db:
            data: str | None = db.scalar(sa.select(self._table.c.data).where(self._is(id)))
        return data

    def latest(self) -> list[tuple[str, str]]:
        """Each id with its document."""
        columns = self._table.c
        query = sa.select(columns.id, columns.data).order_by(columns.added.desc())
        with self._database.reading() as db:
            return [(row.id, row.data) for row in db.execute(query)]

    def delete(self, id: str) -> bool:
        with self._database.writing() as db:
            return bool(db.execute(self._table.delete().where(self._is(id))).rowcount)

    def _is(self, id: str) -> sa.ColumnElement[bool]:
        # Drivers raise on a NUL or a lone surrogate, and no id has one.
        return self._table.c.id == id if id.isprintable() else sa.false()
