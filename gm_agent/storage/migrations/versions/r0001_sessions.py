"""Sessions, their logs, their seats and their links."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _session() -> sa.ForeignKey:
    return sa.ForeignKey("sessions.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "sessions",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("updated", sa.Float, nullable=False, index=True),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("head", sa.Text, nullable=False),
    )
    op.create_table(
        "entries",
        sa.Column("session", sa.String(64), _session(), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("about", sa.Integer),
        sa.Column("key", sa.String(64)),
        sa.Column("memo", sa.Text),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("state", sa.Text),
        sa.UniqueConstraint("session", "key", name="entries_key"),
    )
    op.create_table(
        "seats",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("session", sa.String(64), _session(), nullable=False, index=True),
        sa.Column("token_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("role", sa.String(16), nullable=False),
        sa.Column("character", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "links",
        sa.Column("name", sa.String(128), primary_key=True),
        sa.Column("session", sa.String(64), _session(), nullable=False, index=True),
        sa.Column("seq", sa.Integer, nullable=False),
    )
