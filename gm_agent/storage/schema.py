"""The tables. A change here needs a migration, and a new `REVISION`."""

from sqlalchemy import (
    Column,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

REVISION = "0001"

metadata = MetaData()

sessions = Table(
    "sessions",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("format", Integer, nullable=False),
    Column("updated", Float, nullable=False, index=True),
    Column("setup", Text, nullable=False),
    # What the log adds up to, so that opening a session does not read the log.
    Column("head", Text, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("session", ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", String(16), nullable=False),
    Column("about", Integer),
    Column("key", String(64)),
    Column("memo", Text),
    Column("data", Text, nullable=False),
    Column("state", Text),
    UniqueConstraint("session", "key", name="entries_key"),
)

seats = Table(
    "seats",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("session", ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("token_hash", String(64), nullable=False, unique=True),
    Column("role", String(16), nullable=False),
    Column("character", Text),
    Column("name", Text, nullable=False),
)

links = Table(
    "links",
    metadata,
    # Lets a shell find a turn again by a name of its own, such as a chat history's hash.
    Column("name", String(128), primary_key=True),
    Column("session", ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("seq", Integer, nullable=False),
)
