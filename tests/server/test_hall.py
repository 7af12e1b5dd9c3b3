"""The games in memory: how many are kept, and what other servers' news does to them."""

import asyncio
import gc
from functools import partial

import pytest

from battleship import Rules
from battleship.server import changes, hall, peers
from battleship.server.archive import Archive
from battleship.server.limits import Limits
from battleship.server.match import Opponent
from battleship.server.room import Listener
from battleship.store import News, Notice, Store, Unavailable
from tests.serving import in_loop


@pytest.fixture
def in_hall(tmp_path):
    async def run(scenario):
        with Store(str(tmp_path / "games.db")) as store:
            archive = Archive(store)
            await scenario(hall.Hall(archive, Limits()))
            await archive.close()

    return lambda scenario: in_loop(run(scenario))


def new_game():
    terms = changes.Terms(Rules.preset("classic"), Opponent.FRIEND)
    return changes.create(terms, [changes.sitter("Ada", "a"), changes.sitter("Bo", "b")])


def test_only_recent_games_and_those_in_use_stay_in_memory(in_hall, monkeypatch):
    monkeypatch.setattr(hall, "MOST_KEPT", 5)

    async def scenario(games):
        held = await games.create(new_game())
        ids = [(await games.create(new_game())).match.id for _ in range(20)]
        assert set(games.rooms) == {held.match.id, *ids[-5:]}
        assert await games.find(held.match.id) is held
        assert (await games.find(ids[0])).match.seats[1].name == "Bo"
        monkeypatch.setattr(hall, "KEEP_SECONDS", -1)
        games.tidy()
        gc.collect()
        assert set(games.rooms) == {held.match.id}

    in_hall(scenario)


def test_changes_that_arrive_together_share_a_commit(in_hall):
    async def scenario(games):
        store, commits = games.archive.store, []
        append = store.append
        store.append = lambda batch: commits.append(len(batch)) or append(batch)
        await asyncio.gather(*(games.create(new_game()) for _ in range(30)))
        assert commits == [30]

    in_hall(scenario)


def test_a_commit_that_only_seemed_to_fail_is_found_again(in_hall):
    async def scenario(games):
        room, store = await games.create(new_game()), games.archive.store
        append = store.append

        def append_and_lose_the_answer(batch):
            append(batch)
            raise Unavailable("database-unavailable", "Lost.")

        store.append = append_and_lose_the_answer
        with pytest.raises(Unavailable):
            await games.change(room, partial(changes.say, seat=0, text="Ahoy"))
        assert room.match.chat == []
        assert (await games.find(room.match.id)).match.chat == [(0, "Ahoy")]

    in_hall(scenario)


def test_a_socket_that_is_not_read_is_dropped_and_holds_up_nobody(in_hall):
    async def scenario(games):
        room, stuck, reading = await games.create(new_game()), Listener(0), Listener(0)
        room.enter(stuck)
        room.enter(reading)
        for _ in range(100):
            await games.change(room, partial(changes.say, seat=0, text="Ahoy"))
            assert await reading.next()
        assert await stuck.next() is None

    in_hall(scenario)


def test_the_players_of_a_server_that_falls_silent_have_left(in_hall, monkeypatch):
    async def scenario(games):
        room, others = await games.create(new_game()), peers.Peers(games, lambda _: None)
        others._hear(Notice("west", News.HERE, room.match.id, [1]))
        await others.check()
        assert room.present == {1}
        monkeypatch.setattr(peers, "_SILENCE_SECONDS", -1)
        await others.check()
        assert room.present == set()

    in_hall(scenario)
