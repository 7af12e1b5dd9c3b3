"""The figures mean what they say."""

import gc
from random import Random

import pytest

from battleship import Game, Refusal, Rules
from battleship.lab.run.designs import designs
from battleship.lab.run.one_game import Outcome, Plan, play, summarise
from battleship.lab.run.players import Entrant
from battleship.lab.run.schedule import Run
from battleship.lab.stats.trials import Duel, Mirror
from tests.house_rules import house_rules
from tests.lab.support import COIN, COIN_TOML, SMALL, Here, figures, studied

EASY = Entrant("easy")


def test_a_game_that_can_be_worked_out_by_hand():
    mirror = Mirror(COIN, EASY, 1500, seed=1)
    Run([mirror]).play(Here())
    turns = mirror.turns.mean()
    assert turns.low < 50 / 16 < turns.high
    assert mirror.wins[0] / 1500 == pytest.approx(10 / 16, abs=0.04)
    assert set(mirror.turns.counts) == set(range(1, 8))
    assert mirror.with_leader == 0


def finished(first, second, actions):
    game = Game(Rules.load("tactical"), first, second)
    for action in actions.split(", "):
        game.play(action)
    return summarise(game)


def test_behind_is_a_share_of_ones_own_fleet_not_a_count_of_hits():
    # At half time the first has lost 2 squares of 10, and the second 1 of 2.
    outcome = finished("A1-J1", "A5, C5", "A5, A1, J9, B1, J8, J9, J7, homing A1")
    assert (outcome.behind, outcome.winner, outcome.turns) == (1, 1, (4, 4))
    assert outcome.actions == {"bomb": 7, "homing": 1}


def test_a_ship_that_a_missile_sank_counts_whole():
    assert finished("A1-E1, J1", "A5-B5", "A5, homing A1, J9, J9, B5").behind == 0


def test_half_time_gives_both_players_as_many_turns():
    assert finished("A1-C1", "A1-C1", "A1, A1, B1, B1, J9, C1").behind is None


def test_a_pair_of_games_swaps_the_seats_and_keeps_the_luck():
    duel = Duel(SMALL, (EASY, Entrant("easy", ("net",))), 2, seed=1)
    one, other = duel.plan(0), duel.plan(1)
    assert (one.entrants, one.seed) == (other.entrants[::-1], other.seed)
    assert duel.plan(2).seed != one.seed
    duel.add(0, Outcome(0, "fleet", (5, 4)))
    duel.add(1, Outcome(1, "fleet", (7, 7)))
    assert (duel.wins, duel.turns[0].mean().mean) == ([2, 0], 6)


def test_every_figure_of_a_study():
    [told] = figures(studied(SMALL, games=60, worth=True, fleets=True))
    assert (told["games"], told["complete"], sum(told["turn_counts"].values())) == (60, True, 60)
    assert sum(each["mean"] for each in told["actions"].values()) == pytest.approx(
        told["turns"]["mean"]
    )
    assert sum(each["mean"] for each in told["endings"].values()) == pytest.approx(1)
    assert told["admiral_endings"] == told["endings"]["admiral"]
    assert list(told["worth"]) == ["net"]
    lasted = [each["mean"] for each in told["fleets"].values()]
    assert len(lasted) > 4
    assert lasted == sorted(lasted, reverse=True)
    assert Rules.from_dict(told["tables"]) == SMALL


def test_a_player_denied_a_weapon_that_wins_at_once_loses():
    rules = Rules.from_toml(COIN_TOML + 'weapons.nuke = { pattern = ["XX", "XX"] }')
    [study] = studied(rules, games=60, level="hard", worth=True)
    assert study.figure("first_player_wins").mean == 1
    assert study.figure("worth", "nuke").mean == pytest.approx(1 / 8, abs=0.1)


def test_figures_depend_on_the_seed_and_not_on_the_company():
    [alone] = figures(studied(SMALL, games=8))
    assert figures(studied(COIN, SMALL, games=8))[1] == alone
    assert figures(studied(SMALL, games=8, seed=2))[0]["turn_counts"] != alone["turn_counts"]


def test_a_run_cut_short_has_played_some_of_every_trial():
    [study] = studied(SMALL, games=400, worth=True, go_on=lambda run: run.done < 27)
    assert [trial.games for trial in study.trials] == [12, 3, 12]
    assert not study.to_dict()["complete"]


def test_nothing_is_kept_of_a_game_but_its_tally():
    def objects_after(games):
        mirror = Mirror(COIN, EASY, games, seed=1)
        Run([mirror]).play(Here())
        gc.collect()
        return len(gc.get_objects())

    few = objects_after(40)
    assert objects_after(400) - few < 100


def test_designs_span_what_the_rules_allow():
    names = [str(design.name) for design in designs(Rules.load("tactical"))]
    assert {"6 ships of 1", "2 ships of 10", "Ships of 4+4+3+3+3+3"} <= set(names)
    with pytest.raises(Refusal, match=r"7 ships of 1.*at most 6"):
        designs(Rules.load("tactical"), [[1] * 7])


def test_a_fixed_fleet_is_tried_in_layouts():
    rules = Rules.load("classic")
    placed = {str(design.name): design.place(rules, Random(1)) for design in designs(rules)}
    on_edge = {name: (f.squares & rules.board.edge).bit_count() for name, f in placed.items()}
    assert on_edge["Along the edge"] > 8 > 3 > on_edge["Away from the edge"]


@pytest.mark.parametrize("seed", range(20))
def test_every_design_for_any_rules_is_legal_and_can_be_besieged(seed):
    rules = house_rules(seed)
    for design in designs(rules.side(1)):
        outcome = play(Plan(rules, (EASY, EASY), "1", besieged=design))
        assert (outcome.forfeit, outcome.winner, outcome.turns[1]) == (None, 0, 0)
