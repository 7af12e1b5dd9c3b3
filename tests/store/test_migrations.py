import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from battleship import Refusal
from battleship.match import Event, Match
from battleship.store import Listing, Listings, Store
from battleship.store.schema import metadata


def test_the_revisions_build_the_schema_that_the_code_uses(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '999'", "newer version"),
        ("DROP TABLE alembic_version", "another program's tables"),
    ],
)
def test_a_database_that_is_not_this_versions_is_left_alone(store, database, change, cause):
    with store.engine.begin() as connection:
        connection.exec_driver_sql(change)
    with pytest.raises(Refusal, match=cause):
        Store(database)


def test_version_1_is_taken_to_have_run_until_its_last_event(store, database):
    store.append([[Event("a", number, 50.0 + number, "said", 0, {}) for number in range(3)]])
    with store.engine.begin() as connection:
        for table in ("listings", "addresses", "entries", "belongings", "profiles", "uptime"):
            connection.exec_driver_sql(f"DROP TABLE {table}")
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '1'")
    with Store(database) as upgraded:
        assert len(upgraded.read("a")) == 3
        assert upgraded.note_uptime(90.0, 95.0, since=0) == {0: 52, 90: 95}


def test_the_frozen_version_1_comes_whole_to_todays_tables(store, database):
    dump = (Path(__file__).parents[1] / "server" / "version_1.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(":memory:")) as frozen, store.engine.begin() as connection:
        frozen.executescript(dump)
        metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        for table in ("alembic_version", "games", "events", "drafts"):
            (made,) = frozen.execute(
                "SELECT sql FROM sqlite_master WHERE name = ?", [table]
            ).fetchone()
            if store.shared:
                made = made.replace("WITHOUT ROWID", "").replace("DOUBLE", "DOUBLE PRECISION")
            connection.exec_driver_sql(made)
            rows = frozen.execute(f"SELECT * FROM {table}").fetchall()
            marks = ", ".join(["%s" if store.shared else "?"] * len(rows[0]))
            connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({marks})", rows)
        lengths = dict(frozen.execute("SELECT game, count(*) FROM events GROUP BY game"))
    with Store(database) as upgraded, upgraded.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert {game: Match(upgraded.read(game)).length for game in lengths} == lengths
        listing = Listing(*lengths.popitem(), 1.0, 1.0, "Ada", "Frozen", None)
        Listings(upgraded).put(listing)
        assert Listings(upgraded).find(listing.game) == listing
