import pytest

from battleship import Game, Rules
from battleship.board.squares import names, set_of, square_at, square_name
from tests.mechanics.support import SHIPS, game_of, play, refusal

TORPEDO = "[weapons.torpedo]\ntravels = true\n"
CROSS = '[weapons.cross]\npattern = [".X.", "XXX", ".X."]\n'


def test_a_torpedo_passes_old_hits_and_stops_on_the_first_new_one():
    game = game_of(TORPEDO)
    assert play(game, "torpedo F1-E1") == {"hits": ["C1"], "misses": ["D1", "E1", "F1"], "sunk": []}
    assert play(game, "F6", "torpedo F1-A1")["hits"] == ["B1", "C1"]
    assert str(game.reports[0].action) == "torpedo F1-A1"


@pytest.mark.parametrize("aim", ["B2-F2", "C1-F1", "A2-B3", "A2", "A2 A2", "A2 B2 C2"])
def test_a_torpedo_runs_inwards_from_the_edge(aim):
    assert refusal(game_of(TORPEDO).play, f"torpedo {aim}").code == "bad-shape"


def test_a_torpedo_stops_before_land():
    game = game_of(TORPEDO + '[board]\nmap = ["....", "#...", "....", "..#."]')
    assert refusal(game.play, "torpedo A2-D2").code == "on-land"
    assert play(game, "torpedo A4-D4")["misses"] == ["A4", "B4"]
    game.play("D4")
    assert refusal(game.play, "torpedo A4-B4").code == "already-bombed"


def test_a_sinking_torpedo_takes_only_the_ship_that_stops_it():
    game = game_of(TORPEDO + "sinks = true")
    told = play(game, "A1", "F6", "torpedo A1-A6")
    assert (told["hits"], [ship["name"] for ship in told["sunk"]]) == (["A1", "A3"], ["sloop"])


def test_at_lays_a_pattern_by_its_middle():
    game = game_of(CROSS + '[weapons.block]\npattern = ["XX", "XX"]')
    assert str(game.read("cross at B2")) == "cross B1 A2 B2 C2 B3"
    assert str(game.read("Block AT b2")) == "block B2-C3"
    assert refusal(game.read, "cross at A1").code == "off-board"
    assert refusal(game.read, "cross C3").suggestions == ("cross at C3",)


def test_an_overhanging_pattern_needs_only_its_middle_on_the_board():
    game = game_of(CROSS + "overhang = true")
    assert game.read("cross at A1") == game.read("cross A1 B1 A2")
    assert refusal(game.read, "cross A1").code == "bad-shape"


def test_a_fixed_volley_is_of_as_many_as_remain():
    game = game_of("[turn]\nshots = 3\n[board]\nwidth = 2\nheight = 2", "B2", ships="[1]")
    assert refusal(game.play, "A1").code == "bad-shape"
    play(game, "A1 B1 A2", "A1 B1 A2")
    assert (game.view(0).bombs, play(game, "B2")["hits"]) == (1, ["B2"])


def test_a_salvo_is_the_sum_of_its_ships_shots():
    game = game_of(
        "[turn]\nsalvo = true", ships="{ cruiser = 3, sloop = { length = 2, shots = 3 } }"
    )
    play(game, "A3 B3 F1 F2")
    assert [game.view(player).bombs for player in (0, 1)] == [4, 1]


def test_named_hits_do_not_tell_namesakes_apart():
    toml = '[turn]\nhits = "named"\nshots = 2'
    games = [
        game_of(toml, fleet, ships='{ "HMS Ark" = { length = 3, count = 2 } }')
        for fleet in ("A1-C1, A3-C3", "A1-A3, B1-B3")
    ]
    assert play(games[0], "A1 B1")["names"] == {"A1": "HMS Ark", "B1": "HMS Ark"}
    assert games[1].play("A1 B1") == games[0].reports[0]


def test_a_count_hides_the_squares_from_all_but_the_defender():
    game = game_of('[turn]\nhits = "count"\nshots = 3')
    assert play(game, "A1 F6 A3") == {"squares": ["A1", "A3", "F6"], "count": 2, "sunk": []}
    seen = [game.view(who).to_dict()["sides"][1]["hits"] for who in (0, None, 1)]
    assert seen == [[], [], ["A1", "A3"]]
    assert play(game, "F1 F2 F3", "B3 D5 F4")["sunk"] == [{"name": "sloop"}]
    assert [names(wreck.squares) for wreck in game.view(0).wrecks(1)] == [["A3", "B3"]]


def test_radar_counts_king_s_moves_to_what_is_not_yet_hit():
    game = game_of('decoys = 1\n[scans.radar]\nreports = "distance"', f"{SHIPS}, decoy F6")
    assert [play(game, f"radar {at}")["distance"] for at in ("E2", "E5", "A1")] == [2, 1, 0]
    assert play(game, "C1", "F6", "radar E2") == {"distance": 3}


def test_the_sizes_left_are_known_where_ships_never_touch():
    fleet = "A1-D1, F1-H1, A3-C3, E3-F3, H3-I3, A5-B5, D5, F5, H5, J5"
    game = Game(Rules.load("russian"), fleet, fleet)
    play(game, "A5", "B5", "D5")
    assert [ship.length for ship in game.view(0).afloat(1)] == [4, 3, 3, 2, 2, 1, 1, 1]


@pytest.mark.parametrize("typed", ["fire B5", "Fire at b-5", "shoot 5B", "bomb at B5", "Б5"])
def test_a_bomb_has_many_spellings(typed):
    assert str(game_of().read(typed)) == "bomb B5"


@pytest.mark.parametrize(
    "name", ["fire", "v-2", "ask-me", "call-off", "İzmir", "जहाज़", "fre\u0301gate"]
)
def test_a_weapon_is_fired_by_whatever_name_it_may_have(name):
    game = game_of(f'[weapons."{name}"]\nuses = 1')
    game.replay(f"{name} F6")
    assert list(game.view(0).own.uses.values()) == [None, 0]


@pytest.mark.parametrize("rows", [["X" * 26] * 25, ["X.XX", "XX.."], ["X" + "." * 24 + "X"]])
def test_an_overhanging_pattern_never_wraps_round_the_board(rows):
    weapon = {"pattern": rows, "overhang": True}
    rules = Rules.from_dict({"board": {"width": 26, "height": 26}, "weapons": {"net": weapon}})
    view = Game(rules, *[rules.random_fleet()] * 2).view(0)
    across, down = (len(rows[0]) - 1) // 2, (len(rows) - 1) // 2
    marked = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "X"]
    for column, row in [(0, 0), (25, 0), (0, 25), (25, 25), (13, 3)]:
        laid = [(column + x - across, row + y - down) for x, y in marked]
        inside = set_of(square_at(x, y) for x, y in laid if 0 <= x < 26 and 0 <= y < 26)
        assert view.read(f"net at {square_name(square_at(column, row))}").squares == inside
