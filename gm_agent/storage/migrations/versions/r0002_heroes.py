"""Stored heroes, and lore."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for shelf in ("heroes", "lore"):
        op.create_table(
            shelf,
            sa.Column("id", sa.String(64), primary_key=True),
            sa.Column("added", sa.Float, nullable=False),
            sa.Column("data", sa.Text, nullable=False),
        )
