"""The games in memory: how many are kept, and what other servers' news does to them."""

import asyncio
import gc
from functools import partial

import pytest

from battleship import Rules
from battleship.match import Opponent, Terms, commands, seating
from battleship.server.games import cache, keys, peers
from battleship.server.games.database import Database
from battleship.server.games.live_game import Listener
from battleship.server.limits import Limits
from battleship.store import News, Notice, Store, Unavailable
from tests.serving import in_loop


@pytest.fixture
def in_cache(tmp_path):
    async def run(scenario):
        with Store(str(tmp_path / "games.db")) as store:
            database = Database(store)
            await scenario(cache.Cache(database, Limits()))
            await database.close()

    return lambda scenario: in_loop(run(scenario))


def new_game():
    terms = Terms(Rules.preset("classic"), Opponent.FRIEND)
    return seating.create(terms, [keys.seat_for("Ada", "a"), keys.seat_for("Bo", "b")], keys.CHANCE)


def test_only_recent_games_and_those_in_use_stay_in_memory(in_cache, monkeypatch):
    monkeypatch.setattr(cache, "MOST_KEPT", 5)

    async def scenario(games):
        held = await games.create(new_game())
        ids = [(await games.create(new_game())).match.id for _ in range(20)]
        assert set(games.live) == {held.match.id, *ids[-5:]}
        assert await games.find(held.match.id) is held
        assert (await games.find(ids[0])).match.seats[1].name == "Bo"
        monkeypatch.setattr(cache, "KEEP_SECONDS", -1)
        games.tidy()
        gc.collect()
        assert set(games.live) == {held.match.id}

    in_cache(scenario)


def test_changes_that_arrive_together_share_a_commit(in_cache):
    async def scenario(games):
        store, commits = games.database.store, []
        append = store.append
        store.append = lambda batch: commits.append(len(batch)) or append(batch)
        await asyncio.gather(*(games.create(new_game()) for _ in range(30)))
        assert commits == [30]

    in_cache(scenario)


def test_a_commit_that_only_seemed_to_fail_is_found_again(in_cache):
    async def scenario(games):
        game, store = await games.create(new_game()), games.database.store
        append = store.append

        def append_and_lose_the_answer(batch):
            append(batch)
            raise Unavailable("database-unavailable", "Lost.")

        store.append = append_and_lose_the_answer
        with pytest.raises(Unavailable):
            await games.change(game, partial(commands.say, seat=0, text="Ahoy"))
        assert game.match.chat == []
        assert (await games.find(game.match.id)).match.chat == [(0, "Ahoy")]

    in_cache(scenario)


def test_a_socket_that_is_not_read_is_dropped_and_holds_up_nobody(in_cache):
    async def scenario(games):
        game, stuck, reading = await games.create(new_game()), Listener(0, ""), Listener(0, "")
        game.enter(stuck)
        game.enter(reading)
        for _ in range(100):
            await games.change(game, partial(commands.say, seat=0, text="Ahoy"))
            assert await reading.next()
        assert await stuck.next() is None

    in_cache(scenario)


def test_the_players_of_a_server_that_falls_silent_have_left(in_cache, monkeypatch):
    async def scenario(games):
        game, others = await games.create(new_game()), peers.Peers(games)
        others._hear(Notice("west", News.HERE, game.match.id, [1]))
        await others.check()
        assert game.present == {1}
        monkeypatch.setattr(peers, "_SILENCE_SECONDS", -1)
        await others.check()
        assert game.present == set()

    in_cache(scenario)
