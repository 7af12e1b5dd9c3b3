"""A match needs no server: its time and chance are given to it."""

import subprocess
import sys
from random import Random

import pytest

from battleship import Record, Refusal, Rules
from battleship.match import Match, Opponent, Seat, Terms, clock, commands, seating, stamp
from battleship.match.clock import DAY, Deadline, Outage
from tests.serving import FLEET, OTHER_FLEET

RULES = Rules.preset("classic")


def take(match, steps, now=0):
    match.apply(match.stamp(steps, now))


def created(**terms):
    seats = [Seat(name="Ada"), Seat(name="Bo")]
    return Match(stamp(seating.create(Terms(RULES, Opponent.FRIEND, **terms), seats, Random(0)), 0))


def begun(seed=0, **terms):
    match, rng = created(**terms), Random(seed)
    for seat, fleet in enumerate((FLEET, OTHER_FLEET)):
        take(match, commands.deploy(match, seat, RULES.check_fleet(fleet), rng))
    return match


def test_importing_it_loads_no_server_database_or_compiler():
    code = "import sys, battleship.match.views; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"starlette", "sqlalchemy", "numba"} & set(loaded.stdout.split())


def test_the_same_chance_gives_the_same_match():
    assert str(begun(1).record()) == str(begun(1).record()) != str(begun(2).record())
    assert {begun(seed).first for seed in range(10)} == {0, 1}


def test_a_match_resumes_from_its_record():
    match = begun(first=1)
    take(match, commands.act(match, 1, 0, "bomb A1"))
    again = created(first=1)
    take(again, seating.resume(again, Record.parse(str(match.record()))))
    assert (str(again.record()), again.to_move) == (str(match.record()), 0)


@pytest.mark.parametrize(
    ("outages", "due"),
    [
        ([], 160),
        ([(0, 90)], 160),
        ([(90, 130)], 190),
        ([(110, 120), (165, 200)], 210),
        ([(159, 500)], 510),
        ([(161, 500)], 160),
    ],
)
def test_an_outage_is_given_back_if_the_clock_was_running(outages, due):
    match = begun(first=0, clock=60)
    take(match, commands.see_battle(match, 0), now=100)
    assert clock.deadline(match, [Outage(*each) for each in outages]) == Deadline(due, timed=True)


@pytest.mark.parametrize(("seconds", "allowed"), [(30, 600), (900, 900)])
def test_the_second_player_too_has_ten_minutes_to_come(seconds, allowed):
    match = begun(first=0, clock=seconds)
    take(match, commands.act(match, 0, 0, "bomb A1"), now=50)
    assert commands.enforce_clock(match, [], 49 + allowed) == []
    take(match, commands.enforce_clock(match, [], 50 + allowed))
    assert (match.ending, match.winner, match.score) == ("called-off", None, [0, 0])


def test_chat_does_not_put_off_the_day_on_which_a_game_can_be_called_off():
    match = begun(first=0)
    for seat in (0, 1):
        take(match, commands.act(match, seat, seat, "bomb A1"), now=10)
    take(match, commands.say(match, 0, "Soon."), now=DAY)
    with pytest.raises(Refusal, match="within 1 hour"):
        commands.call_off(match, 1, DAY + 9)
    assert commands.call_off(match, 1, DAY + 10)
