"""The tables as they are today. A change here needs a revision under `migrations/versions`."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
)

# The key is what settles every race: of two events with one number, one is stored.
events = Table(
    "events",
    metadata,
    Column("game", ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("kind", String(32), nullable=False),
    Column("seat", Integer),
    Column("data", JSON, nullable=False),
    sqlite_with_rowid=False,
)

drafts = Table(
    "drafts",
    metadata,
    Column("game", ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("fleet", Text),
)

# One row for each stretch that a server has run. The gaps are given back to the clocks.
uptime = Table(
    "uptime",
    metadata,
    Column("began", Double, primary_key=True),
    Column("ended", Double, nullable=False),
)
