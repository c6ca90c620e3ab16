"""The tables. A change here needs a migration, and a new `REVISION`."""

import sqlalchemy as sa

REVISION = "0002"

metadata = sa.MetaData()

sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("updated", sa.Float, nullable=False, index=True),
    sa.Column("setup", sa.Text, nullable=False),
    # What the log adds up to, so that opening a session does not read the log.
    sa.Column("head", sa.Text, nullable=False),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("session", sa.ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("about", sa.Integer),
    sa.Column("key", sa.String(64)),
    sa.Column("memo", sa.Text),
    sa.Column("data", sa.Text, nullable=False),
    sa.Column("state", sa.Text),
    sa.UniqueConstraint("session", "key", name="entries_key"),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column(
        "session", sa.ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("token_hash", sa.String(64), nullable=False, unique=True),
    sa.Column("role", sa.String(16), nullable=False),
    sa.Column("character", sa.Text),
    sa.Column("name", sa.Text, nullable=False),
)

links = sa.Table(
    "links",
    metadata,
    # Lets a shell find a turn again by a name of its own, such as a chat history's hash.
    sa.Column("name", sa.String(128), primary_key=True),
    sa.Column(
        "session", sa.ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("seq", sa.Integer, nullable=False),
)


def _shelf(name: str) -> sa.Table:
    """Documents that outlast any one session."""
    return sa.Table(
        name,
        metadata,
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("added", sa.Float, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )


heroes = _shelf("heroes")
lore = _shelf("lore")
