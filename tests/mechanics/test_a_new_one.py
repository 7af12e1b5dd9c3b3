"""A mechanic of this file's own works everywhere, with no change to any other."""

from dataclasses import replace
from random import Random

import pytest

from battleship import Computer, Game, Record, Rules, View
from battleship.mechanics import MECHANICS, Key, Mechanic
from battleship.mechanics.facts import Holds
from battleship.mechanics.looks.scans import Scan, seen
from battleship.rules.explain import explain
from battleship.text import t
from tests.house_rules import random_game


class Crowded(Scan):
    """Tells whether an area holds at least two ship squares."""

    measure = key = "crowded"

    def find(self, squares, waters):
        return ((waters.fleet.squares | waters.decoys) & squares).bit_count() >= 2

    def facts(self, squares, found, enemy):
        return [seen(Holds, squares, *((2, None) if found else (0, 1)), enemy)]

    def outcome(self, found):
        return t("crowded") if found else t("quiet")

    def summary(self, aim):
        return t("Learn whether {area} holds two ship squares or more.", area=aim.words())


class Hydrophone(Mechanic):
    keys = (Key("scans", "reports", ("crowded",)),)

    def equip(self, ability, table, own, enemy):
        return replace(ability, effect=Crowded()) if table["reports"] == "crowded" else ability


@pytest.fixture
def rules():
    MECHANICS.append(mechanic := Hydrophone())
    yield Rules.from_toml(
        '[fleet]\nships = [3, 2]\n[scans.listen]\nreports = "crowded"\npattern = '
        + str(["XXXXX"] * 5)
    )
    MECHANICS.remove(mechanic)


def test_it_is_read_written_and_explained(rules):
    assert Rules.from_toml(rules.to_toml()) == rules
    assert str(explain(rules)[-1].text) == (
        "Learn whether a 5×5 block holds two ship squares or more. As often as you like."
    )


def test_it_is_refereed_and_recorded(rules):
    game = Game(rules, *["A1-C1, J9-J10"] * 2)
    reports = [game.play("listen A1-E5"), game.play("listen F5-J9")]
    assert [report.to_dict()["crowded"] for report in reports] == [True, False]
    assert str(reports[0].narrate(None)) == "You used listen on A1-E5: crowded."
    assert View.from_dict(game.view(0).to_dict()).reports == game.reports
    record = str(Record(game))
    assert Record.parse(record).game.reports == game.reports
    with pytest.raises(ValueError, match="the referee says"):
        Record.parse(record.replace("A1-C1", "A8-C8"))


def test_the_computer_uses_it_and_gains_by_it(rules):
    def turns(rules):
        used = []
        for seed in range(6):
            game, computer = random_game(rules, Random(seed)), Computer("hard", seed)
            while not game.over:
                used.append(game.play(computer.choose(game.view(game.turn))).action.name)
        return used

    listening, deaf = turns(rules), turns(Rules.from_toml("[fleet]\nships = [3, 2]"))
    assert "listen" in listening
    assert len(listening) < len(deaf)
