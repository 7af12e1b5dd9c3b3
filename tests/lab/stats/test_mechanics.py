"""The lab under every mechanic."""

from random import Random

import pytest

from battleship import Game, Refusal, Rules
from battleship.lab.report import page
from battleship.lab.report.findings import comparisons, findings
from battleship.lab.run.designs import designs
from battleship.lab.run.one_game import summarise
from tests.house_rules import house_rules
from tests.lab.support import COIN, figures, studied

BOARD = {"width": 4, "height": 4}
# The second side bombs the whole board at once, and the first cannot win in its one turn.
LOPSIDED = Rules.from_dict(
    {
        "board": BOARD,
        "fleet": {"ships": [2]},
        "first": {"fleet": {"ships": [1]}},
        "second": {"turn": {"shots": 16}},
    }
)


@pytest.mark.parametrize("seed", range(12))
def test_any_rules_are_studied_and_reported(seed):
    [study] = studied(house_rules(seed), games=2, worth=True, fleets=True)
    assert not any(trial.forfeits for trial in study.trials)
    told = study.to_dict()
    assert sum(each["mean"] for each in told["endings"].values()) == pytest.approx(1)
    assert ("second_player_wins" in told) == (not study.rules.even)
    assert all(label in page.fragment([study]) for label in study.rules.uses)


def test_each_side_has_its_own_rate_of_wins_and_its_own_fleets():
    study, even = studied(LOPSIDED, COIN, games=20, fleets=True)
    told = study.to_dict()
    assert (told["first_player_wins"]["mean"], told["second_player_wins"]["mean"]) == (0, 1)
    assert "the first wins 0% of games, and the second 100%" in str(findings(study)[1])
    assert not any("Going first" in str(line) for line in comparisons([study, even]))
    assert not any("First:" in line and "Second:" in line for line in map(str, findings(study)))
    assert "Does going first help?" not in page.fragment([study])
    assert told["fleets"]["First: Placed at random"]["mean"] == 1
    assert told["fleets"]["Second: Placed at random"]["mean"] > 2


def test_a_design_need_suit_only_one_side():
    rules = Rules.from_dict(
        {"board": BOARD, "fleet": {"ships": [2]}, "second": {"fleet": {"ships": [3]}}}
    )
    [told] = figures(studied(rules, games=2, fleets=True, navies=[[3]]))
    assert [name for name in told["fleets"] if "of 3" in name] == ["Second: 1 ship of 3"]
    with pytest.raises(Refusal, match="1 ship of 4"):
        studied(rules, games=2, fleets=True, navies=[[4]])


def test_limited_turns_end_games_but_not_a_siege():
    rules = Rules.from_dict({"board": BOARD, "fleet": {"ships": [4]}, "turn": {"ammo": 3}})
    [told] = figures(studied(rules, games=30, fleets=True))
    assert (told["turns"]["mean"], told["endings"]["fleet"]["mean"]) == (6, 0)
    assert min(told["endings"][ending]["mean"] for ending in ("ammo", "draw")) > 0
    assert min(each["mean"] for each in told["fleets"].values()) >= 4


def test_counted_hits_say_who_is_behind_and_mines_are_counted():
    rules = {"fleet": {"ships": [3], "mines": 1}, "turn": {"shots": 2, "hits": "count"}}
    game = Game(Rules.from_dict(rules), "A1-C1, mine J1", "A1-C1, mine J1")
    for squares in ("A1 A5", "A5 A6", "B1 J1", "A7 A8", "B7 B8", "C1 C5"):
        game.play(f"bomb {squares}")
    outcome = summarise(game)
    assert (outcome.winner, outcome.behind, outcome.turns) == (0, 1, (3, 3))
    assert outcome.struck == {"mines": 1}


def test_a_design_is_tried_for_each_extra_shape():
    rules = Rules.from_dict({"fleet": {"max_ships": 4, "max_squares": 9, "shapes": [["XX", "X."]]}})
    design = designs(rules)[-1]
    assert str(design.name) == "3 ships shaped XX/X."
    assert [ship.bent for ship in design.place(rules, Random(1)).ships] == [True] * 3
