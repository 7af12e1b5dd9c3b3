import pytest

from battleship import Game, Refusal, Rules
from battleship.board.squares import names

CLASSIC = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"
RUSSIAN = "A1-D1, F1-H1, A3-C3, E3-F3, H3-I3, A5-B5, D5, F5, H5, J5"
UNREAD = "ask are you bluffing?"


def game_of(ships="A1-C1, A2-B2, J10", **tables):
    return Game(Rules.from_dict({"extends": "tactical", **tables}), ships, ships)


def alone(game, *actions):
    """Player 0's last report, while player 1 only scans."""
    for action in actions:
        if game.turn == 1:
            game.play("recon A1-B2")
        report = game.play(action).to_dict()
    return report


def code(game, action, player=None):
    with pytest.raises(Refusal) as refused:
        game.play(action, player)
    return refused.value.code


@pytest.mark.parametrize(
    "typed",
    ["A1-E4", "a1 e4", "E4 to A1", "A4:E1", "A1–E4", " a 1  -  e 4 ", "Ａ１-Ｅ４", "a1toe4"],
)
def test_a_rectangle_has_many_spellings(typed):
    assert str(game_of().read(f"RECON {typed}")) == "recon A1-E4"


def test_a_weapon_takes_its_squares_listed():
    assert str(game_of().read("carpet c1 a1, b1 e1 d1")) == "carpet A1-E1"


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("pair K1-K9", "unknown-action"),
        ("yes", "unknown-action"),
        ("", "unknown-action"),
        ("homing K1 K2", "none-left"),
        ("carpet H1-K1", "off-board"),
        ("A0", "off-board"),
        ("A11", "off-board"),
        ("carpet A1-E5", "bad-shape"),
        ("bomb F6 F7", "bad-shape"),
        ("recon", "bad-shape"),
        ("F6", "already-bombed"),
    ],
)
def test_the_first_refusal_that_applies_is_given(action, expected):
    game = game_of()
    alone(game, "homing F6")
    assert code(game, action, 0) == "not-your-turn"
    game.play("F6")
    assert code(game, action) == expected
    game.play("resign", player=1)
    assert code(game, action, 1) == "game-over"


def test_a_silent_sinking_sounds_like_any_hit():
    assert alone(game_of(), "J10")["sunk"] == []


def test_the_missile_sinks_one_ship_and_its_squares_count_as_bombed():
    game = game_of()
    assert alone(game, "homing B1")["sunk"] == [{"squares": ["A1", "B1", "C1"]}]
    game.play("F6")
    assert code(game, "C1") == "already-bombed"
    assert game.play("A2").to_dict()["hits"] == ["A2"]


def test_the_missile_shows_a_ship_that_sank_unannounced_but_only_once():
    game = game_of(weapons={"homing": {"uses": 2}})
    assert alone(game, "J10", "homing J10")["sunk"] == [{"squares": ["J10"]}]
    game.play("F6")
    assert code(game, "homing J10") == "already-bombed"


def test_a_wreck_shown_by_the_missile_is_not_counted_twice():
    game = game_of("A1-B1, A3-B3", fleet={"ships": [2, 2]}, turn={"sinking": "announced"})
    alone(game, "A1", "B1", "homing A1")
    assert len(game.view(0).afloat(1)) == 1


def test_old_hits_are_reported_again_and_earn_no_turn():
    game = game_of(turn={"again_on_hit": True})
    game.play("J10")
    assert game.turn == 0
    assert game.play("carpet F10-J10").to_dict()["hits"] == ["J10"]
    assert game.turn == 1


def test_the_admiral_is_unseen_by_scans_and_ends_the_game_when_covered():
    game = Game(Rules.load("total-war"), *["A1-B1, admiral A2"] * 2)
    assert alone(game, "recon A2-J10")["count"] == 0
    report = alone(game, "block A1-B2")
    assert (report["admiral"], report["hits"], report["misses"]) == ("A2", ["A1", "B1"], ["B2"])
    assert (game.winner, game.ending) == (0, "admiral")


def test_equal_ships_take_their_names_in_the_order_listed():
    rules = Rules.load("classic")
    ships = rules.check_fleet("A7-C7, A9-B9, A5-C5, A1-E1, A3-D3").ships
    assert [ship.name for ship in ships[:3]] == ["cruiser", "patrol boat", "submarine"]


def test_a_salvo_shrinks_with_the_fleet():
    game = Game(Rules.load("salvo"), CLASSIC, CLASSIC)
    assert code(game, "bomb J1 J1 J2 J3 J4") == "bad-shape"
    assert game.play("bomb A9 B9 J1 J2 J3").to_dict()["sunk"] == [{"name": "patrol boat"}]
    assert code(game, "bomb J1 J2 J3 J4 J5") == "bad-shape"
    assert len(game.play("J1 J2 J3 J4").to_dict()["misses"]) == 4


def test_an_ask_spends_intel_only_when_answered():
    game = game_of(intel={"uses": 1})
    assert game.play(UNREAD).to_dict()["turn"] == game.turn == 1
    assert code(game, "A1") == "unknown-action"
    assert game.play("object").to_dict()["answer"] is None
    assert (game.turn, game.view(0).own.uses["intel"]) == (0, 1)
    game.play(UNREAD)
    assert game.play("no").to_dict()["answer"] is False
    assert (game.turn, game.view(0).own.uses["intel"]) == (1, 0)


def test_after_three_objections_the_asker_must_do_something_else():
    game = game_of()
    for action in [UNREAD, "object"] * 3:
        game.play(action)
    assert code(game, UNREAD) == "none-left"
    for action in ["F6", "F6", UNREAD]:
        game.play(action)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("do any ships touch?", "understood"), ("is there a ship at B4?", "names-square")],
)
def test_only_unread_text_may_be_asked(text, expected):
    assert code(game_of(), f"ask {text}") == expected


@pytest.mark.parametrize("how", ["resign", "timeout"])
def test_either_player_may_concede_at_any_time(how):
    game = game_of()
    assert game.play(how, player=1).to_dict() == {"player": 1, "action": how}
    assert (game.winner, game.ending) == (0, how)


def test_two_thousand_actions_are_a_draw():
    game = game_of()
    for _ in range(2000):
        game.play("recon A1")
    assert (game.over, game.winner, game.ending) == (True, None, "draw")


def test_a_view_is_a_snapshot_that_cannot_change_the_game():
    game = game_of()
    view = game.view(0)
    view.own.uses["homing"] = 9
    game.play("A1")
    assert (view.reports, view.fleets) == ((), None)
    assert game.view(0).own.uses["homing"] == 1


def test_an_empty_scan_proves_its_squares_empty():
    game = game_of()
    alone(game, "F5", "recon F5-G6", "recon A1-C3")
    assert names(game.view(0).crosses(1)) == ["G5", "F6", "G6"]


def test_where_ships_never_touch_a_wreck_is_ringed_with_water():
    game = Game(Rules.load("russian"), RUSSIAN, RUSSIAN)
    game.play("A5")
    assert names(game.view(0).crosses(1)) == ["B4", "B6"]
    game.play("B5")
    assert names(game.view(0).crosses(1)) == ["A4", "B4", "C4", "C5", "A6", "B6", "C6"]


def test_a_preset_s_name_is_not_rules():
    with pytest.raises(Refusal, match=r"Rules\.load"):
        Game("tactical", "A1", "B1")
