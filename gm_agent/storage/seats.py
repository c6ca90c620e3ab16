"""Who may do what in a session. A token is shown once, and only its hash is kept."""

import secrets
import time
from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel

from gm_agent.base.errors import Conflict
from gm_agent.base.text import digest
from gm_agent.storage.database import Database
from gm_agent.storage.schema import seats

Role = Literal["host", "player", "spectator", "invite"]
MAX_SEATS = 64


class Seat(BaseModel):
    id: str
    session: str
    role: Role
    character: str | None
    name: str

    @property
    def is_guest(self) -> bool:
        return self.role in ("player", "spectator")


_COLUMNS = [seats.c[name] for name in Seat.model_fields]


class Seats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, session: str, role: Role, name: str, character: str | None) -> tuple[Seat, str]:
        """The seat and its token. At the limit, the oldest host's or invitation's gives way."""
        id, token = f"{time.time_ns():x}{secrets.token_hex(4)}", secrets.token_urlsafe(24)
        seat = Seat(id=id, session=session, role=role, character=character, name=name)
        alike = (seats.c.session == session) & (seats.c.role == role)
        with self._database.writing() as db:
            oldest_first = (sa.func.length(seats.c.id), seats.c.id)  # Format 1's ids are shorter.
            ids = db.scalars(sa.select(seats.c.id).where(alike).order_by(*oldest_first)).all()
            if len(ids) >= MAX_SEATS and seat.is_guest:
                raise Conflict(f"This table has its {MAX_SEATS} seats. Ask the host to clear one.")
            if len(ids) >= MAX_SEATS:
                db.execute(seats.delete().where(seats.c.id == ids[0]))
            db.execute(seats.insert().values(**seat.model_dump(), token_hash=digest(token)))
        return seat, token

    def find(self, token: str) -> Seat | None:
        return next(iter(self._where(seats.c.token_hash == digest(token))), None)

    def at(self, session: str) -> list[Seat]:
        return self._where(seats.c.session == session)

    def by_digest(self, session: str) -> dict[str, Seat]:
        """The session's seats, each under the digest of its token."""
        query = sa.select(seats.c.token_hash, *_COLUMNS).where(seats.c.session == session)
        with self._database.reading() as db:
            return {row["token_hash"]: Seat(**row) for row in db.execute(query).mappings()}

    def new_token(self, id: str) -> str:
        """The seat's old token stops working."""
        token = secrets.token_urlsafe(24)
        with self._database.writing() as db:
            db.execute(seats.update().where(seats.c.id == id).values(token_hash=digest(token)))
        return token

    def recast(self, seat: Seat, character: str, name: str) -> None:
        """Give the seat another character. The host has a seat on each device, and all change."""
        same = seats.c.id == seat.id
        if seat.role == "host":
            same = (seats.c.session == seat.session) & (seats.c.role == "host")
        with self._database.writing() as db:
            db.execute(seats.update().where(same).values(character=character, name=name))

    def remove(self, *ids: str) -> None:
        with self._database.writing() as db:
            db.execute(seats.delete().where(seats.c.id.in_(ids)))

    def _where(self, which: sa.ColumnElement[bool]) -> list[Seat]:
        with self._database.reading() as db:
            return [Seat(**row) for row in db.execute(sa.select(*_COLUMNS).where(which)).mappings()]
