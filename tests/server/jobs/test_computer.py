"""Games against the computer."""

import os

import pytest

from battleship import Game, Record, Refusal, Rules, computer
from battleship.server.jobs import computer as jobs
from battleship.server.jobs.worker import Worker
from tests.serving import FLEET, OTHER_FLEET, Seat, eventually, in_loop, refusal


def my_turn(view):
    return view["over"] or view["turn"] == view["you"]


def test_a_whole_game_with_its_proof_and_a_rematch(server):
    tables = {"board": {"width": 4, "height": 4}, "fleet": {"ships": [3, 2]}}
    me = server.create(tables, "computer", level="easy")
    begun = me.deploy("A1-C1, A4-B4")
    assert (me.made["invite"], begun["phase"], begun["can_ask"]) == (None, "battle", False)
    squares = (f"{column}{row}" for column in "ABCD" for row in "1234")
    with me.socket() as live:
        while not live.until(my_turn)["over"]:
            me.play(next(squares), live.view["number"])
            live.drain()
    record = Record.parse(me.call("GET", "record")["record"])
    assert record.hashes[1 - begun["you"]] == begun["seats"][1]["hash"]
    assert record.names[1 - begun["you"]] == "Computer"
    again = Seat(server, me.call("POST", "rematch")["game"], me.token).deploy("A1-C1, A4-B4")
    assert again["you"] == 1 - begun["you"]
    assert sum(seat["score"] for seat in again["seats"]) == 1


def test_a_question_that_the_referee_cannot_read_costs_nothing(server):
    me = server.create("tactical", "computer", level="easy")
    me.deploy(FLEET)
    number = eventually(lambda: my_turn(view := me.view()) and view)["number"]
    for action, code in (
        ("intel is it lucky?", "not-understood"),
        ("ask lucky?", "unknown-action"),
    ):
        assert refusal(me.request("POST", "actions", number=number, action=action)) == (422, code)
    assert me.view()["number"] == number


def test_the_coach_helps_against_the_computer_alone(server):
    for seat in server.battle():
        assert refusal(seat.request("POST", "coach")) == (403, "no-coach")
    me = server.create("classic", "computer", level="easy")
    me.deploy(FLEET)
    advice = eventually(lambda: (told := me.request("POST", "coach")).is_success and told.json())
    assert len(advice["heat"]) == 100
    assert sum(advice["heat"].values()) == pytest.approx(17, abs=1)
    assert advice["hint"]["reason"]
    assert me.play(advice["hint"]["action"])["action"] == f"bomb {advice['hint']['squares'][0]}"


def test_a_stand_in_moves_while_the_engine_is_not_ready(monkeypatch):
    monkeypatch.setattr(computer, "ready", lambda: False)
    monkeypatch.delattr(computer.Computer, "choose")
    game = Game(Rules.preset("tactical"), FLEET, OTHER_FLEET)
    with pytest.raises(Refusal, match="could not be started"):
        jobs.advise(game.view(0))
    assert game.play(jobs.move("expert", game.view(0))).player == 0


def test_a_worker_that_dies_is_replaced():
    async def scenario(worker):
        first = await worker.run(os.getpid)
        with pytest.raises(Refusal, match="Try again"):
            await worker.run(os._exit, 1)
        assert await worker.run(os.getpid) not in (first, os.getpid())

    worker = Worker()
    try:
        in_loop(scenario(worker))
    finally:
        worker.close()
