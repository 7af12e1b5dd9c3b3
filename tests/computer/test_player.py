from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from random import Random

import pytest

from battleship import Computer, Game, Refusal, Rules
from battleship.board.squares import column_of, first, names, row_of
from battleship.computer import LEVELS
from battleship.mechanics import Ending
from battleship.rules import PRESETS
from tests.computer.support import all_fleets, besiege, fitting, never_fit, small_rules, strike
from tests.house_rules import house_rules, random_action, random_game

TACTICAL = Rules.load("tactical")
CLASSIC_FLEET = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"


def play_out(rules, *players):
    game = Game(rules, *(player.deploy(rules.side(seat)) for seat, player in enumerate(players)))
    while not game.over:
        game.play(players[game.turn].choose(game.view(game.turn)))
    return game


def sink(rules, fleet, player):
    game = besiege(rules, fleet)
    while not game.over:
        strike(game, player.choose(game.view(0)))
    return [report.action for report in game.reports]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_is_played_to_the_end(preset):
    game = play_out(Rules.load(preset), Computer("medium", 1), Computer("hard", 2))
    assert game.ending in (Ending.FLEET, Ending.ADMIRAL)


@pytest.mark.parametrize("seed", range(60))
def test_house_rules_are_played_without_a_refusal(seed):
    levels = list(combinations(LEVELS, 2))[seed % 15]
    game = play_out(house_rules(seed), *(Computer(level, seed) for level in levels))
    spent = all(side.ammo == 0 for side in game.view(None).sides)
    assert game.ending in (Ending.FLEET, Ending.ADMIRAL) or spent


@pytest.mark.parametrize("seed", range(60, 90))
def test_it_can_take_over_from_anybody(seed):
    rules, rng, computer = house_rules(seed), Random(seed), Computer("hard", seed)
    game = random_game(rules, rng)
    while not game.over:
        view = game.view(game.turn)
        action = computer.choose(view)
        assert view.read(action) == action
        game.play(random_action(view, rng))


def test_the_admiral_lead_rule_is_played():
    rules = Rules.from_dict({"extends": "admiral", "fleet": {"admiral_lead": 2}})
    assert play_out(rules, Computer("easy", 1), Computer("hard", 1)).winner is not None


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
@pytest.mark.parametrize(
    ("fleet", "sinking"),
    [
        ({"ships": [3, 2]}, "silent"),
        ({"ships": [3, 2], "touching": "never"}, "announced"),
        ({"max_ships": 2, "min_length": 2, "max_length": 3, "touching": "corners"}, "named"),
    ],
)
def test_it_never_fires_where_no_fleet_that_fits_has_a_ship(level, fleet, sinking):
    rules = small_rules(4, 4, fleet, turn={"sinking": sinking}, scans={"look": {"uses": 1}})
    everything = all_fleets(rules)
    for seed, hidden in enumerate(Random(1).sample(everything, 2)):
        game, possible = besiege(rules, hidden), everything
        while not game.over:
            action, possible = Computer(level, seed).choose(game.view(0)), fitting(game, possible)
            if action.name == "bomb":
                assert any(each.squares & action.squares for each in possible)
            strike(game, action)


@pytest.mark.parametrize("seed", range(10))
def test_easy_skips_gaps_too_small_for_a_ship_and_finishes_what_it_finds(seed):
    rules, easy = small_rules(5, 2, {"ships": [3]}), Computer("easy", seed)
    gaps = besiege(rules, "A2-C2", ["C1", "D2"]).view(0)
    assert str(easy.choose(gaps)) in ("bomb A2", "bomb B2", "bomb C2")
    wounded = besiege(Rules.load("classic"), CLASSIC_FLEET, ["B3", "C3"]).view(0)
    assert str(easy.choose(wounded)) in ("bomb A3", "bomb D3")


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_with_a_new_computer_for_each_move_in_any_thread(level):
    game, computer, views = besiege(TACTICAL, "B2-B6, D4-F4, H8"), Computer(level, 7), []
    for _ in range(8):
        views.append(game.view(0))
        strike(game, computer.choose(views[-1]))
    with ThreadPoolExecutor(4) as pool:
        again = list(pool.map(lambda view: Computer(level, 7).choose(view), views))
    assert again == [report.action for report in game.reports]


def test_seeds_differ_and_the_hidden_fleet_makes_no_difference():
    one, other = (besiege(TACTICAL, fleet, ["J10"], own="A1") for fleet in ("B2-B6", "D4, F4"))
    moves = [[Computer("hard", s).choose(game.view(0)) for s in range(6)] for game in (one, other)]
    assert moves[0] == moves[1]
    assert len(set(moves[0])) > 1


def test_it_objects_to_a_question_in_the_players_own_words():
    game = besiege(TACTICAL, "A1")
    game.replay("ask are you bluffing?")
    assert {str(Computer(level).choose(game.view(1))) for level in LEVELS} == {"object"}


def test_refusals():
    with pytest.raises(Refusal, match="Did you mean “expert”") as refused:
        Computer("expret")
    assert refused.value.code == "bad-level"
    for game, code in [
        (besiege(TACTICAL, "A1"), "not-your-turn"),
        (besiege(TACTICAL, "A1", ["A1"]), "game-over"),
    ]:
        with pytest.raises(Refusal) as refused:
            Computer().choose(game.view(1))
        assert refused.value.code == code


@pytest.mark.parametrize("near", [True, False])
def test_when_no_sample_fits_it_still_follows_up_a_hit(monkeypatch, near):
    never_fit(monkeypatch, near=near)
    view = besiege(Rules.load("classic"), CLASSIC_FLEET, ["B3", "C3"]).view(0)
    assert str(Computer("expert", 1).choose(view)) in ("bomb A3", "bomb D3")


def test_an_ability_can_be_denied_and_intel_then_does_its_work():
    actions = sink(TACTICAL, "B2-B6, D4-F4, H8", Computer("hard", 1, without=["recon", "homing"]))
    assert {action.name for action in actions} == {"bomb", "carpet", "intel"}


def test_medium_asks_scans_and_uses_its_weapons():
    actions = sink(TACTICAL, "B2-B7, D4-H4, E7-G7, H9", Computer("medium", 1))
    assert {action.name for action in actions} == {"bomb", "homing", "carpet", "recon", "intel"}


def test_a_house_rule_missile_is_kept_for_the_long_ship():
    rules = Rules.from_dict(
        {"fleet": {"ships": [8, 2]}, "weapons": {"harpoon": {"uses": 1, "sinks": True}}}
    )
    computer, fleet = Computer("hard", 1), "B5-I5, A1-B1"
    assert computer.choose(besiege(rules, fleet).view(0)).name == "bomb"
    assert computer.choose(besiege(rules, fleet, ["C1", "A2", "A1"]).view(0)).name == "bomb"
    assert computer.choose(besiege(rules, fleet, ["D5", "E5", "F5"]).view(0)).name == "harpoon"


def test_a_house_rule_line_is_laid_along_a_wounded_ship():
    rules = Rules.from_dict(
        {"fleet": {"ships": [8, 2]}, "weapons": {"rake": {"uses": 1, "pattern": ["XXXX"]}}}
    )
    action = Computer("hard", 1).choose(besiege(rules, "B5-I5, A1-B1", ["B5", "C5", "D5"]).view(0))
    assert action.name == "rake"
    assert all(name[1:] == "5" for name in names(action.squares))


@pytest.mark.parametrize(("lead", "target"), [(0, "water"), (1, "ship")])
def test_it_hunts_the_admiral_when_that_is_quicker_and_allowed(lead, target):
    rules = small_rules(
        5, 3, {"ships": [5, 5], "admiral": True, "admiral_lead": lead}, turn={"sinking": "silent"}
    )
    game = besiege(rules, "A1-E1, A2-E2, admiral E3", ["A3", "B3"])
    report = game.play(Computer("hard", 1).choose(game.view(0)))
    assert ("ship" if report.hits else "water") == target


def test_hunting_with_bombs_alone_keeps_to_a_lattice():
    rules = Rules.from_dict({"fleet": {"ships": [2]}})
    actions = max((sink(rules, f, Computer("hard", 1)) for f in ("A1-B1", "J9-J10")), key=len)
    squares = [first(action.squares) for action in actions[:20]]
    colours = {(row_of(square) + column_of(square)) % 2 for square in squares}
    assert len(actions) > 24
    assert len(colours) == 1
