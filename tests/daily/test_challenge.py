import hashlib
import json
from datetime import date, timedelta
from random import Random

import pytest

from battleship import Record, daily
from battleship.board.squares import names
from battleship.match import HOST, Match, Seat, commands, stamp

MONDAY = date(2027, 1, 4)
YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


def fingerprint(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def test_no_version_changes_the_challenge_of_a_date():
    assert str(daily.hidden_fleet(MONDAY)) == "A1-F1, A7-E7, D10-G10, H4-H5"
    assert fingerprint([daily.hidden_fleet(day).squares for day in YEAR]) == "424f528ed4b156eb"
    assert fingerprint([daily.rules_of(day).to_dict() for day in YEAR[:7]]) == "6524670639d3c801"


def test_no_fleet_comes_twice_in_a_year():
    assert len({daily.hidden_fleet(day).squares for day in YEAR}) == len(YEAR)


@pytest.mark.parametrize("day", YEAR[:7])
def test_the_player_takes_every_turn_and_the_record_replays(day):
    match = Match(stamp(daily.begin(day, Seat(), Random(0)), 0))
    ships = daily.hidden_fleet(day).squares
    water = names(match.terms.rules.board.water & ~ships)
    order = [*water[:3], *names(ships), *water[3:]]
    while not (view := match.view(HOST)).over:
        assert match.to_move == HOST
        aimed, order = order[: view.bombs], order[view.bombs :]
        match.apply(match.stamp(commands.act(match, HOST, match.number, " ".join(aimed)), 0))
    assert match.winner == HOST
    assert Record.parse(str(match.record())).game.reports == view.reports


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ({}, 0),
        ({0: True, 1: True, 3: True}, 2),
        ({1: True, 2: True, 3: False, 4: True}, 2),
        ({0: False, 1: True}, 0),
        ({2: True}, 0),
    ],
)
def test_a_streak_waits_for_today_and_ends_at_a_gap_or_a_resignation(days_ago, streak):
    solved = {MONDAY - timedelta(ago): won for ago, won in days_ago.items()}
    assert daily.streak(MONDAY, solved.get) == streak


@pytest.mark.parametrize(
    ("turns", "lines"),
    [
        (23, ["23 turns, 2 under par.", "Streak: 3 days"]),
        (25, ["25 turns, level with par.", "Streak: 3 days"]),
        (31, ["31 turns, 6 over par.", "Streak: 3 days"]),
        (None, ["Given up. Par was 25."]),
    ],
)
def test_the_lines_to_share(turns, lines):
    shared = list(map(str, daily.lines_to_share(MONDAY, turns, 25, 3)))
    assert shared == ["Tactical Battleship, 2027-01-04", "Daily challenge: Tactical", *lines]
