"""Lets a shell find an entry of a session again by a name of its own."""

import sqlalchemy as sa

from gm_agent.storage.database import Database
from gm_agent.storage.schema import links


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
