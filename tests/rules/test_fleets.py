from random import Random

import pytest

from battleship import Refusal, Rules


@pytest.mark.parametrize(
    "typed",
    ["a1-c1, b5, ADMIRAL j10", "C1 to A1; B5-B5\nadmiral at J10", "A1 B1 C1,B5 admiral J10,"],
)
def test_a_fleet_has_many_spellings(typed):
    assert str(Rules.load("total-war").check_fleet(typed)) == "A1-C1, B5, admiral J10"


@pytest.mark.parametrize(
    ("preset", "fleet", "cause"),
    [
        ("tactical", "", "needs a ship"),
        ("tactical", "A1-B2", "not one straight ship"),
        ("tactical", "A1 C1 E1", "not one straight ship"),
        ("tactical", "big one", "is not a square"),
        ("tactical", "J1-K1", "not wholly on the 10×10 board"),
        ("tactical", "A1-C1, B1-B3", "overlap"),
        ("tactical", "A1, A2, A3, A4, A5, A6, A7", "7 ships; these rules allow at most 6"),
        ("tactical", "A1-J1, A2-J2, A3", "21 squares; these rules allow at most 20"),
        ("tactical", "A1, admiral B2", "no Admiral"),
        ("total-war", "A1", "Put the Admiral"),
        ("total-war", "A1, admiral A1", "open water"),
        ("total-war", "A1, admiral B1, admiral C1", "only one Admiral"),
        ("classic", "A1-E1", "lengths 5, 4, 3, 3 and 2"),
        ("russian", "A1-D1, F1-H1, A3-C3, E3-F3, H3-I3, A5-B5, C6, F5, H5, J5", "even at corners"),
    ],
)
def test_a_bad_fleet_is_refused_with_its_cause(preset, fleet, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        Rules.load(preset).check_fleet(fleet)
    assert refused.value.code == "bad-fleet"


@pytest.mark.parametrize(
    ("side", "fleet"),
    [
        (10, {"ships": [5] * 20}),
        (5, {"ships": [4] * 6, "admiral": True}),
        (7, {"ships": [1] * 16, "touching": "never"}),
        (7, {"ships": [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], "touching": "never"}),
        (6, {"ships": [1] * 18, "touching": "corners"}),
        (26, {"ships": [26] * 20}),
        (4, {"min_squares": 16, "max_ships": 6}),
    ],
)
def test_random_fleets_are_found_where_ships_barely_fit(side, fleet):
    rules = Rules.from_dict({"board": {"width": side, "height": side}, "fleet": fleet})
    fleets = [rules.random_fleet(Random(seed)) for seed in range(4)]
    assert all(rules.check_fleet(str(fleet)) == fleet for fleet in fleets)
    assert len(set(fleets)) > 1


def test_a_seed_repeats_its_fleet_and_lengths_can_be_asked_for():
    rules = Rules.load("tactical")
    assert rules.random_fleet(Random(3)) == rules.random_fleet(Random(3))
    assert [ship.length for ship in rules.random_fleet(lengths=[10, 1]).ships] == [10, 1]
    with pytest.raises(Refusal):
        rules.random_fleet(lengths=[11])


@pytest.mark.parametrize(
    "typed",
    [
        "carrier A1 H, battleship A3 H, Sub A5 H, cruiser A7 H, patrol boat A9 H",
        "AAAAA\n.....\nBBBB.\n.....\nSSS..\n.....\nCCC..\n.....\nPP...",
    ],
)
def test_a_typed_name_gives_a_length_and_chooses_between_equal_ships(typed):
    classic = Rules.load("classic")
    fleet = classic.check_fleet(typed)
    assert {ship.name: str(ship) for ship in fleet.ships}["submarine"] == "A5-C5"
    assert classic.check_fleet(str(fleet)) == fleet
