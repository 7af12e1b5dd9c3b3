"""Profiles on both databases, beginning from one that version 1 wrote."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import insert, select

from battleship.server.games import keys
from battleship.server.games.database import Database
from battleship.server.games.profile import Profile
from battleship.server.hosting.prune import prune
from battleship.store import Profiles, Store, migrate, schema
from battleship.store.engine import connect, locate
from tests.serving import in_loop

FROZEN = Path(__file__).parents[1] / "server" / "version_1"
KNOWN = json.loads(FROZEN.with_suffix(".json").read_text(encoding="utf-8"))
SEATS = {KNOWN["finished"]: KNOWN["host"], KNOWN["rematch"]: KNOWN["host"]}


@pytest.fixture
def upgraded(database):
    """The frozen rows in version 1's tables, opened by this version."""
    engine, config = connect(locate(database)), Config()
    config.set_main_option("script_location", str(Path(migrate.__file__).with_name("migrations")))
    with closing(sqlite3.connect(":memory:")) as frozen, engine.begin() as connection:
        frozen.executescript(FROZEN.with_suffix(".sql").read_text(encoding="utf-8"))
        frozen.row_factory = sqlite3.Row
        config.attributes["connection"] = connection
        command.upgrade(config, "1")
        for table in (schema.games, schema.events, schema.drafts):
            for row in map(dict, frozen.execute(f"SELECT * FROM {table.name}")):
                parsed = {"data": json.loads(row["data"])} if "data" in row else {}
                connection.execute(insert(table), row | parsed)
    engine.dispose()
    with Store(database) as store:
        yield store


def with_profiles(store, story, count=1):
    async def run():
        database = Database(store)
        try:
            await story(
                *[
                    await Profile.create(database, database.read, keys.new_token())
                    for _ in range(count)
                ]
            )
        finally:
            await database.close()

    in_loop(run())


def test_seats_of_version_1_are_adopted_and_their_results_outlast_pruning(upgraded, database):
    async def story(ada):
        await ada.adopt(SEATS | {KNOWN["computer"][0]: "not its token", "gone": "token"})
        assert {entry.game for entry in Profiles(upgraded).entries(ada.id)} == set(SEATS)
        assert prune(database, 0, unfinished=True, delete=True).games == 3
        assert upgraded.read(KNOWN["finished"]) == []
        [entry] = await ada.entries()
        told = {key: entry.result[key] for key in ("game", "rules", "opponent", "won")}
        assert told == {
            "game": KNOWN["finished"],
            "rules": "Frozen",
            "opponent": "friend",
            "won": True,
        }
        assert len(await ada.memory()) == 1

    with_profiles(upgraded, story)


def test_a_merge_keeps_all_of_both_and_the_old_key_leads_on(upgraded):
    async def story(phone, laptop):
        await phone.sync(set(), {"fleet", "both", "Морской бой\0"}, set())
        await phone.adopt(SEATS)
        await laptop.sync(set(), {"rules", "both", "fleet"}, set())
        await laptop.sync(set(), set(), {"fleet"})
        await phone.merge_into(laptop)
        assert set(await laptop.belongings()) == {"fleet", "both", "Морской бой\0", "rules"}
        assert [result["game"] for result in await laptop.results()] == [KNOWN["finished"]]
        assert (await Profile.find(phone._database, phone._work, phone.key)).key == laptop.key
        assert not Profiles(upgraded).merge(laptop.id, phone.id, "a circle", {}, 0)

    with_profiles(upgraded, story, count=2)


def test_what_one_device_drops_another_does_not_bring_back_unless_it_adds_it(store):
    async def story(profile):
        assert await profile.sync({"from before a lost database"}, set(), set()) != []
        await profile.sync(set(), {"seat"}, {"from before a lost database"})
        assert await profile.sync(set(), set(), {"seat"}) == []
        assert await profile.sync({"seat"}, set(), set()) == []
        assert await profile.sync(set(), {"seat"}, set()) == ["seat"]

    with_profiles(store, story)


def test_the_database_holds_no_key_and_no_token(store):
    async def story(old, new):
        await old.sync(set(), {KNOWN["host"]}, set())
        await old.merge_into(new)
        with store.engine.connect() as connection:
            rows = str([connection.execute(select(t)).all() for t in schema.metadata.sorted_tables])
        assert new.id in rows
        assert not [secret for secret in (old.key, new.key, KNOWN["host"]) if secret in rows]

    with_profiles(store, story, count=2)
