from battleship import Game, Rules
from battleship.game.narrate import verdict
from tests.mechanics.support import SHIPS, game_of, play, refusal, rules_of

SHOP = """[points]
start = 3
per_turn = 1
per_hit = 2
[weapons.homing]
sinks = true
cost = 4
[intel]
cost = 2
"""


def purses(game):
    return [side["points"] for side in game.view(None).to_dict()["sides"]]


def test_a_purse_pays_the_cost_and_gains_for_the_turn_and_each_square():
    game = game_of(SHOP)
    assert refusal(game.play, "homing Z9").code == "cannot-afford"
    play(game, "F6", "A1", "homing B1")
    assert purses(game) == [4 - 4 + 1 + 2 * 3, 3 + 1 + 2]


def test_an_ask_is_paid_for_by_the_asker_once_it_is_answered():
    game = game_of(SHOP + "[turn]\nammo = 5")
    play(game, "ask are you bluffing?", "object")
    assert purses(game) == [3, 3]
    play(game, "ask are you bluffing?", "no")
    assert (purses(game), [side.ammo for side in game.view(0).sides]) == ([2, 3], [4, 5])


def test_an_ability_sinks_with_the_last_ship_that_it_needs():
    game = game_of(
        '[scans.recon]\nneeds = "BOAT"',
        "A1, C1, E5-F5",
        ships="{ Boat = { length = 1, count = 2 }, ark = 2 }",
    )
    play(game, "A1", "recon A1-B2", "C1")
    lost = refusal(game.play, "recon A1-B2")
    assert (lost.code, game.view(1).own.uses["recon"]) == ("none-left", 0)
    assert "lost with your Boat" in lost.message


def test_when_the_turns_run_out_more_hits_win_and_equal_hits_draw():
    won, drawn = game_of("[turn]\nammo = 2"), game_of("[turn]\nammo = 1")
    play(won, "F6", "A1", "F5", "F6")
    play(drawn, "A1", "B1")
    assert [(g.winner, g.ending) for g in (won, drawn)] == [(1, "ammo"), (None, "draw")]
    assert str(verdict(won.view(1), ("Ann", None))).startswith("You won on hits, 1 to 0")


def test_a_player_with_no_turns_left_passes_and_a_lost_turn_uses_none():
    game = game_of("mines = 1\n[turn]\nammo = 3\n[second.turn]\nammo = 1", f"{SHIPS}, mine F6")
    assert [game.play(square).player for square in ("F6", "F5", "F5", "A1")] == [0, 1, 0, 0]
    assert (game.winner, game.ending) == (0, "ammo")


def test_each_side_hides_its_own_fleet_and_fires_its_own_weapons():
    rules = rules_of(
        "[weapons.dart]\nuses = 1\n[first.weapons.dart]\nuses = 0\n[second.fleet]\nships = [1]"
    )
    assert (rules.side(0).uses, rules.side(1).uses) == ({"bomb": None}, {"bomb": None, "dart": 1})
    assert "rules.side(0)" in refusal(rules.random_fleet).message
    game = Game(rules, SHIPS, "F6")
    assert refusal(game.play, "dart F6").code == "unknown-action"
    game.play("F6")
    assert game.winner == 0


def test_even_rules_are_their_own_sides():
    rules = Rules.from_dict({"first": {"turn": {"shots": 2}}, "second": {"turn": {"shots": 2}}})
    assert rules.side(0) is rules.side(1) is rules
    assert rules == Rules.from_dict({"turn": {"shots": 2}})
