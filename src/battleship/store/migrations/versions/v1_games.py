"""Games, their events, and deployments in progress."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table("games", sa.Column("id", sa.String(32), primary_key=True))
    op.create_table(
        "events",
        _game(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.String(32), nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("data", sa.JSON, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "drafts",
        _game(),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("fleet", sa.Text),
    )


def _game() -> sa.Column[str]:
    owner = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game", sa.String(32), owner, primary_key=True)
