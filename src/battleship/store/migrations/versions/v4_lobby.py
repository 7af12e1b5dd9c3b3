"""The lobby's listings, and the tunnel address at which each seat was last used."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "listings",
        _game(),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("renewed", sa.Double, nullable=False, index=True),
        sa.Column("host", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("clock", sa.Integer),
    )
    op.create_table(
        "addresses",
        _game(),
        sa.Column("token", sa.String(64), primary_key=True),
        sa.Column("address", sa.Text, nullable=False),
    )


def _game() -> sa.Column[str]:
    owner = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game", sa.String(32), owner, primary_key=True)
