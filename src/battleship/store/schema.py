"""The tables as they are today. A change here needs a revision under `migrations/versions`."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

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

# A player with no account. The id is the digest of their secret key.
profiles = Table(
    "profiles",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("heir", Text),  # The key of the profile that it was merged into, sealed with its own.
    Column("forgot", Double, nullable=False),  # The computer learns from no game before this.
)

# What a player's devices have in common. One with no text was dropped, and must not come back.
belongings = Table(
    "belongings",
    metadata,
    Column("profile", ForeignKey(profiles.c.id, ondelete="CASCADE"), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("changed", Double, nullable=False),
    Column("sealed", Text),
)

# A game in a player's record. It is no foreign key, since a result outlasts a pruned game.
entries = Table(
    "entries",
    metadata,
    Column("profile", ForeignKey(profiles.c.id, ondelete="CASCADE"), primary_key=True),
    Column("game", String(32), primary_key=True, index=True),
    Column("token", String(64), nullable=False),
    Column("settled", Boolean, nullable=False),
    Column("result", JSON),
    Column("memory", JSON),  # The computer's, of this one game.
)

# A game on offer in the lobby, until a seat is taken or it is called off after event `number`.
listings = Table(
    "listings",
    metadata,
    Column("game", ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, nullable=False),
    Column("since", Double, nullable=False),
    Column("renewed", Double, nullable=False, index=True),
    Column("host", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("clock", Integer),
)

# The tunnel address at which a seat was last used, and so where its browser keeps the token.
addresses = Table(
    "addresses",
    metadata,
    Column("game", ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("token", String(64), primary_key=True),
    Column("address", Text, nullable=False),
)
