"""Under any rules, what a seat or a watcher is told depends only on the reports."""

import re
from random import Random

import pytest

from battleship import Record
from battleship.match import Match, Opponent, Seat, Terms, seating, stamp, views
from battleship.server.encoding import to_json
from tests.house_rules import house_rules
from tests.match.twins import twin_games


def told(game, seat):
    """Everything, at every moment of the game. Seats and players are the same here."""
    terms = Terms(game.rules, Opponent.FRIEND, first=0)
    match = Match(stamp(seating.create(terms, [Seat(), Seat()], Random(0)), 0))
    scene, heard = views.Scene(match, set(), None, 0), []
    for step in seating.resume(match, Record(game, salts=("a", "b"))):
        before = match.number
        match.apply(match.stamp([step], 0))
        heard += [views.changes(scene, {0, 1, None}, before, 0)[seat], views.summary(match, seat)]
    return re.sub(r'"hash":"\w+"', "", to_json([*heard, views.whole(scene, seat)]))


@pytest.mark.parametrize("seed", range(60))
def test_fleets_that_gave_the_same_reports_are_told_alike(seed):
    player = seed % 2
    (one, other), _ = twin_games(house_rules(seed), player, Random(seed))
    for seat in (player, None):
        assert told(one, seat) == told(other, seat)
    assert (told(one, 1 - player) == told(other, 1 - player)) == (one.fleets == other.fleets)
