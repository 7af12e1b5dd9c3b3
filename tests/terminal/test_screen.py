"""What is drawn of each mechanic, without colour."""

import pytest

from battleship import Game, Rules
from battleship.terminal import screen

NAMES = (None, "Ana")
BOARD = {"width": 5, "height": 4}


@pytest.fixture
def shown(capsys):
    def show(tables, fleet, *moves):
        game = Game(Rules.from_dict({"board": BOARD, **tables}), fleet, fleet)
        for move in moves:
            game.play(move)
        screen.show_boards(game.view(0), NAMES)
        screen.show_supplies(game.view(0), NAMES)
        return capsys.readouterr().out

    return show


def enemy(text):
    return [line[2:17].rstrip() for line in text.split("\n")[3:7]]


def own(text):
    return [line[23:].rstrip() for line in text.split("\n")[3:7]]


def test_land_shaped_ships_mines_and_decoys(shown):
    ships = {"tee": {"pattern": ["XXX", ".X."]}, "slash": {"pattern": ["X.", ".X"]}}
    tables = {
        "board": {"map": ["....#", ".....", ".....", "....."]},
        "fleet": {"ships": ships, "mines": 1, "decoys": 1},
    }
    text = shown(tables, "A1-C1+B2, D3+E4, mine A4, decoy B4", "B4", "A4")
    assert own(text) == [
        "<#==#==#> . %%%",
        " . \\#/ .  .  .",
        " .  .  . \\#\\ .",
        " m  D  .  . \\#\\",
    ]
    assert enemy(text)[3] == " .  d  .  .  ."
    assert "%%% land" in text and "m Mine struck" in text and "Ana: next turn lost" in text


def test_a_torpedo_points_the_way_it_ran_and_a_radar_leaves_a_ring(shown):
    tables = {
        "fleet": {"ships": [2]},
        "weapons": {"torpedo": {"travels": True}},
        "scans": {"radar": {"reports": "distance"}},
    }
    text = shown(tables, "C1-C2", "torpedo E1-A1", "torpedo C4-C1", "radar A4")
    assert enemy(text) == [" .  . <X<<o<<o<", " +  +  +  .  .", " -  -  +  .  .", " 2  -  +  .  ."]
    assert [row[6:9] for row in own(text)] == ["/#\\", "^X^", "^o^", "^o^"]


def test_a_counted_volley_leaves_its_number_and_count_and_the_defender_sees_the_damage(shown):
    tables = {"fleet": {"ships": [3]}, "turn": {"shots": 2, "hits": "count", "ammo": 9}}
    text = shown(tables, "A1-C1", "D4 E4", "A1 A4", "B1 B2")
    assert enemy(text) == [" .  2¹ .  .  .", " .  2¹ .  .  .", " .  .  .  .  .", " .  .  .  o  o"]
    assert own(text)[::3] == ["<X==#==#> .  .", " o  .  .  .  ."]
    assert "You: 7 turns left, 1 hit made" in text


def test_purses_prices_named_hits_and_uneven_sides(shown):
    tables = {
        "fleet": {"ships": {"HMS Ark": 3}},
        "turn": {"hits": "named"},
        "points": {"start": 5, "per_turn": 1},
        "second": {"weapons": {"pair": {"pattern": ["XX"], "cost": 4, "uses": 2}}},
    }
    text = shown(tables, "A1-C1", "B1", "pair D4-E4")
    assert "You: 6 points\nAna: bomb, pair (1) 4 pts\nAna: 2 points\n" in text
    assert "You have hit: HMS Ark at B1" in text and "() pair" in text


def test_an_announced_wreck_gets_its_hull_and_the_sizes_left_are_shown(shown):
    tables = {"extends": "russian", "fleet": {"ships": [3, 2, 1]}}
    text = shown(tables, "A1-C1, A4-B4, E4", "A4", "B4")
    assert enemy(text)[2:] == [" -  -  -  .  .", "<X==X> -  .  ."]
    assert "Enemy ships afloat: 3-square ship, 1-square ship" in text


def test_the_rules_show_a_drawn_pattern(capsys):
    screen.show_rules(Rules.from_dict({"weapons": {"cross": {"pattern": [".X.", "XXX", ".X."]}}}))
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert lines[-3:] == [". X .", "X X X", ". X ."]
