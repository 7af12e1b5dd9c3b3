import os
import queue
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from battleship import Refusal
from battleship.match import Event
from battleship.store import News, Notice, Store, Unavailable, engine
from tests.serving import PATIENCE


def event(game, number, text="", at=1.5):
    return Event(game, number, at, "said", number % 2, {"text": text})


def test_events_come_back_as_written_after_reopening(database):
    odd = "Ünï 船 🚢 '); DROP TABLE events; -- %s \\ \0"
    written = [event("a", 0, odd, at=1798000000.123456), event("a", 1), event("a", 2)]
    with Store(database) as store:
        assert store.append([written[:2], [event("b", 0)], written[2:]]) == [True] * 3
    with Store(database) as store:
        assert store.read("a") == written
        assert store.read("a", since=2) == written[2:]
        assert store.read("c") == []


def test_a_change_that_loses_its_number_is_dropped_whole_and_alone(store):
    store.append([[event("a", 0), event("a", 1, "first")]])
    loser = [event("a", 1, "second"), event("a", 2), event("new", 0)]
    assert store.append([[event("b", 0)], loser, [event("c", 0)]]) == [True, False, True]
    assert store.read("a", 1) == [event("a", 1, "first")]
    assert [len(store.read(game)) for game in ("b", "new", "c")] == [1, 0, 1]


def test_a_change_whose_answer_was_lost_counts_as_stored_once(store):
    change = [event("a", 0), event("a", 1)]
    assert store.append([change]) == store.append([change]) == [True]
    assert store.read("a") == change


def test_of_racing_servers_one_wins_each_number(database):
    together = threading.Barrier(3)

    def race(name):
        together.wait()  # They race to make the tables, too.
        with Store(database) as store:
            return [store.append([[event("a", n, name, at=ord(name))]])[0] for n in range(20)]

    with ThreadPoolExecutor(3) as pool:
        wins = dict(zip("xyz", pool.map(race, "xyz"), strict=True))
    with Store(database) as store:
        winners = [[stored.data["text"]] for stored in store.read("a")]
    assert winners == [[name for name in wins if wins[name][n]] for n in range(20)]


def test_a_draft_is_replaced_and_belongs_to_its_seat(store):
    store.append([[event("a", 0)]])
    store.keep_draft("a", 0, "A1")
    store.keep_draft("a", 0, "B2")
    assert (store.draft("a", 0), store.draft("a", 1)) == ("B2", None)


def test_removing_takes_a_whole_game_and_only_if_it_stayed_idle(store):
    store.append([[event("old", 0, at=1)], [event("new", 0, at=1), event("new", 1, at=9)]])
    store.keep_draft("old", 0, "A1")
    assert store.idle(since=5) == ["old"]
    assert not store.remove("new", length=1)
    assert store.remove("old", length=1)
    assert store.append([[event("old", 1)]]) == [False]
    store.keep_draft("old", 1, "A1")
    assert (store.read("old"), store.draft("old", 0), store.draft("old", 1)) == ([], None, None)
    assert len(store.read("new")) == 2


def test_a_locked_database_says_so_and_recovers(database, monkeypatch):
    monkeypatch.setattr(engine, "LOCK_WAIT_MS", 50)
    with Store(database) as store, Store(database) as other:
        store.append([[event("a", 0)]])
        with other.engine.begin() as holder:
            lock = "LOCK events IN EXCLUSIVE MODE" if store.shared else "BEGIN IMMEDIATE"
            holder.exec_driver_sql(lock)
            with pytest.raises(Unavailable) as failure:
                store.append([[event("a", 1)]])
            assert failure.value.code == "database-locked"
            assert store.read("a") == [event("a", 0)]
        assert store.append([[event("a", 1)]]) == [True]


def test_a_full_disk_says_so_and_damages_nothing(store):
    store.append([[event("a", 0)]])
    if store.shared:
        # What the server raises when its disk is full.
        fill = """CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER no_room BEFORE INSERT ON events EXECUTE FUNCTION no_room()"""
        free = "DROP TRIGGER no_room ON events"
    else:
        fill, free = "PRAGMA max_page_count = 1", "PRAGMA max_page_count = 100000"
    change = [event("b", 0), event("a", 1, "x" * 50_000)]
    with store._writer.begin():
        store._writer.exec_driver_sql(fill)
    with pytest.raises(Unavailable) as failure:
        store.append([change])
    assert failure.value.code == "disk-full"
    assert (store.read("a"), store.read("b")) == ([event("a", 0)], [])
    with store._writer.begin():
        store._writer.exec_driver_sql(free)
    assert store.append([change]) == [True]


def test_the_feed_tells_of_others_and_survives_a_lost_connection(postgres):
    database, heard = postgres.new_database(), queue.Queue()

    def next_news():
        while (notice := heard.get(timeout=PATIENCE)).news is News.ALIVE:
            pass
        return notice

    with Store(database) as listener, Store(database) as writer:
        feed = listener.follow(heard.put)
        assert next_news().news is News.GAP
        listener.append([[event("own", 0)]])
        with writer.engine.begin() as connection:
            connection.exec_driver_sql("NOTIFY battleship, 'from some other program'")
        writer.append([[event("a", 0)]])
        assert next_news() == Notice(writer.process, News.CHANGE, "a", [])
        postgres.drop_connections()
        assert next_news().news is News.GAP
        assert writer.append([[event("a", 1)]]) == [True]
        assert next_news().game == "a"
        assert len(listener.read("a")) == 2
        feed.close()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("mysql://localhost/games", "Only SQLite and PostgreSQL"),
        ("sqlite://", "never in memory"),
        ("://", "not a database's URL"),
        ("{folder}/notes.txt", "not a database"),
        ("{folder}/notes.txt/games.db", "Cannot open"),
        ("{folder}", "Cannot open"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained(tmp_path, given, cause):
    notes = tmp_path / "notes.txt"
    notes.write_text("Precious words. " * 20)
    with pytest.raises(Refusal, match=cause):
        Store(given.format(folder=tmp_path))
    assert notes.read_text() == "Precious words. " * 20


def test_a_database_with_no_encoding_holds_any_text(postgres):
    with Store(postgres.new_database("SQL_ASCII")) as store:
        store.append([[event("a", 0, "Zoë 🚢")]])
        store.keep_draft("a", 0, "A1–E1")
        assert (store.read("a"), store.draft("a", 0)) == ([event("a", 0, "Zoë 🚢")], "A1–E1")


def test_a_password_is_never_repeated(postgres):
    with pytest.raises(Refusal, match="does not exist") as refusal:
        Store(f"postgres://tests:hunter2@127.0.0.1:{postgres.port}/missing?password=hunter2")
    assert "hunter2" not in refusal.value.message


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_other_accounts_cannot_read_the_fleets(tmp_path):
    with Store(str(tmp_path / "new" / "games.db")) as store:
        store.append([[event("a", 0)]])
        assert {file.stat().st_mode & 0o077 for file in (tmp_path / "new").iterdir()} == {0}


def test_a_read_only_postgresql_is_named_as_such(postgres):
    database = postgres.new_database()
    with Store(database) as store:
        store.append([[event("a", 0)]])
    name = database.rpartition("/")[2]
    postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    with Store(database) as store:
        assert store.read("a") == [event("a", 0)]
        with pytest.raises(Unavailable, match="read-only"):
            store.append([[event("a", 1)]])
