"""The times in which a server was running."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "uptime",
        # Left to itself, SQLAlchemy 2.0 would make this key a serial integer on PostgreSQL.
        sa.Column("began", sa.Double, primary_key=True, autoincrement=False),
        sa.Column("ended", sa.Double, nullable=False),
    )
    # All that is known of the earlier version is that it ran until its last event.
    op.execute("INSERT INTO uptime SELECT 0, at FROM events ORDER BY at DESC LIMIT 1")
