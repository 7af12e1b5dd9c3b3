from random import Random

import pytest

from battleship import Game, Rules
from battleship.board.squares import names
from tests.mechanics.support import SHIPS, game_of, play, refusal, rules_of

ISLE = '[board]\nmap = ["......", "......", "...##.", "......"]\n'
TEE = '{ carrier = { pattern = ["XXX", ".X."] }, boat = { length = 2, count = 2 } }'


def test_a_map_sets_the_size_and_nothing_stands_on_its_land():
    rules = rules_of(ISLE)
    assert (str(rules.board), names(rules.board.land)) == ("6×4", ["D3", "E3"])
    assert "lies on land at D3" in refusal(rules.check_fleet, "B3-D3, A1-B1").message


def test_land_may_be_covered_but_not_bombed_and_is_in_no_report():
    game = game_of(ISLE + '[weapons.pair]\npattern = ["XX"]')
    assert [refusal(game.play, typed).code for typed in ("D3", "pair D3-E3")] == ["on-land"] * 2
    assert play(game, "pair C3-D3") == {"hits": [], "misses": ["C3"], "sunk": []}
    assert "D3" not in game.view(0).unbombed


def test_a_shaped_ship_may_be_turned_but_not_straightened():
    rules = rules_of(ships=TEE)
    fleet = rules.check_fleet("F1-F2, A1-A3+B2, F5-F6")
    assert [ship.name for ship in fleet.ships] == ["boat", "carrier", "boat"]
    assert "shaped like A1-D1" in refusal(rules.check_fleet, "A1-D1, F3-F4, A5-A6").message


def test_a_designed_fleet_may_use_the_shapes_given_and_no_others():
    rules = Rules.from_dict({"extends": "tactical", "fleet": {"shapes": [["XX", "X."]]}})
    assert rules.check_fleet("B2+A2+B1, D4-D9").ships[0].bent
    assert refusal(rules.check_fleet, "A1+B2+C3").code == "bad-fleet"
    assert "not straight" in refusal(Rules.load("tactical").check_fleet, "A1+B1+B2").message
    assert any(s.bent for seed in range(30) for s in rules.random_fleet(Random(seed)).ships)


def test_a_ship_typed_with_its_name_keeps_it():
    rules = Rules.load("classic")
    fleet = rules.check_fleet("sub A5-C5, A7-C7, A1-E1, A3-D3, A9-B9")
    assert {s.name: str(s) for s in fleet.ships}["submarine"] == "A5-C5"
    assert rules.check_fleet(str(fleet)) == fleet


def test_ships_of_one_shape_keep_their_order_when_written_out():
    rules = rules_of(ships="{ ketch = { length = 2, count = 2 }, yawl = 2 }")
    assert Rules.from_toml(rules.to_toml()).fleet.names == ("ketch", "ketch", "yawl")


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [
        ("mine F6", "need 1 decoy, and this fleet has 0"),
        ("mine F6, mine F5, decoy F4", "need 1 mine, and this fleet has 2"),
        ("mine A1, decoy F4", "A1 is not"),
    ],
)
def test_mines_and_decoys_are_counted_and_need_open_water(pieces, cause):
    rules = rules_of("mines = 1\ndecoys = 1")
    assert cause in refusal(rules.check_fleet, f"{SHIPS}, {pieces}").message


def test_any_number_of_mines_struck_at_once_costs_one_turn():
    game = game_of('mines = 2\n[weapons.pair]\npattern = ["XX"]', f"{SHIPS}, mine E6, mine F6")
    assert play(game, "pair E6-F6") == {"hits": [], "misses": [], "sunk": [], "mines": ["E6", "F6"]}
    assert [game.play(square).player for square in ("D4", "D5", "D4", "D6")] == [1, 1, 0, 1]
    assert play(game, "pair F5-F6")["misses"] == ["F5", "F6"]


def test_a_mine_cancels_the_extra_turn():
    toml = 'mines = 1\n[turn]\nagain_on_hit = true\n[weapons.pair]\npattern = ["XX"]'
    game = game_of(toml, f"{SHIPS}, mine D1")
    assert play(game, "pair C1-D1")["hits"] == ["C1"]
    assert game.turn == 1


def test_a_decoy_fools_scans_until_it_is_struck_and_never_intel():
    rules = rules_of("decoys = 1\n[scans.recon]\n[intel]")
    game = Game(rules, *[f"{SHIPS}, decoy F6"] * 2)
    assert play(game, "recon D4-F6") == {"count": 1}
    assert play(game, "intel is there a ship in row 6?")["answer"] is False
    assert play(game, "F6")["decoys"] == ["F6"]
    assert names(game.view(0).crosses(1))[:3] == ["D4", "E4", "F4"]
    assert play(game, "E4", "recon D4-F6") == {"count": 0}
