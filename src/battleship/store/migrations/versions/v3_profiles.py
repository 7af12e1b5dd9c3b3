"""Profiles, with their belongings and results. Seats from before are adopted as they are shown."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "profiles",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("heir", sa.Text),
        sa.Column("forgot", sa.Double, nullable=False),
    )
    op.create_table(
        "belongings",
        _profile(),
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("changed", sa.Double, nullable=False),
        sa.Column("sealed", sa.Text),
    )
    op.create_table(
        "entries",
        _profile(),
        sa.Column("game", sa.String(32), primary_key=True, index=True),
        sa.Column("token", sa.String(64), nullable=False),
        sa.Column("settled", sa.Boolean, nullable=False),
        sa.Column("result", sa.JSON),
        sa.Column("memory", sa.JSON),
    )


def _profile() -> sa.Column[str]:
    owner = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    return sa.Column("profile", sa.String(64), owner, primary_key=True)
