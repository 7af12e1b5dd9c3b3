"""Whole games, with every action, by each kind of input alone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from battleship.game import Record
from tests.browser.players import OWN, Keyboard, Mouse, Touch
from tests.browser.tables import ENEMY_NAVY, Opponent, await_turn, begin, sit
from tests.serving import OTHER_FLEET, eventually


def join_and_deploy(visit, server, hands):
    """Accept Ben's invite to a tactical game through the page, and deploy by the same hands."""
    ben = server.create("tactical", name="Ben")
    ben.deploy(ENEMY_NAVY)
    player = hands(visit(f"#/join/{ben.id}/{ben.made['invite']}", hands.device))
    player.press("Join")
    fleet = player.page.get_by_label("Or type a fleet")
    expect(fleet).not_to_have_value("")
    if hands is Keyboard:
        player.tab_to(fleet)
        player.page.keyboard.type("A1-F1, A3-D3, J5-J7, C7")
    else:
        fleet.fill("A1-F1, A3-D3, J5-J7, C7")
    player.press("Place")
    expect(player.square("C7", OWN)).to_have_accessible_name("C7, ship of 1")
    player.square("C7", OWN).scroll_into_view_if_needed()
    if hands is Keyboard:
        player.pick("C7", OWN)
        player.keys("ArrowDown", "ArrowDown", "Enter")
    else:
        player.drag("C7", "C9", OWN)
    expect(fleet).to_have_value("A1-F1, A3-D3, J5-J7, C9")
    player.press("Ready")
    eventually(lambda: ben.view()["phase"] == "battle")
    if ben.view()["you"] == 0:
        ben.play("F10")
    player.sees("Your turn")
    return player, Opponent(ben, player)


@pytest.mark.parametrize("hands", [Mouse, Touch, Keyboard])
def test_a_whole_tactical_game(visit, server, hands):
    player, ben = join_and_deploy(visit, server, hands)
    page = player.page

    player.recon("A1", "E8")
    assert ben.answer()["count"] == 2
    expect(player.square("C5")).to_have_accessible_name(
        "C5, recon of 40 squares found 2, latest action"
    )

    player.intel("do you have four ships")
    assert ben.answer("ask do you like my navy?")["answer"] is True
    player.press("Object")
    assert ben.answer()["answer"] is None

    player.type_question("is your navy pretty?")
    player.press("Put it to Ben")
    assert ben.answer("yes")["question"] == "is your navy pretty?"
    player.hears("Ben answered yes")
    ben.answer()

    player.fire("Homing", "C2")
    assert ben.answer("homing C9")["sunk"] == [{"squares": ["B2", "C2", "D2", "E2"]}]
    expect(player.button("Homing")).to_be_disabled()
    expect(player.square("C9", OWN)).to_have_accessible_name(
        "C9, hit, sunk, ship of 1, homing, latest action"
    )

    player.fire("Carpet", "H5", turns=1)
    assert ben.answer()["action"] == "carpet H3-H7"
    for square in ("C8", "D8"):
        player.bomb(square)
        assert ben.answer()["hits"] == [square]
        player.hears(f"You bombed {square}: hit.")
    player.bomb("J10")

    player.sees("Victory")
    expect(page.get_by_role("region", name="The end")).to_contain_text("sinking the whole fleet")
    expect(player.button("No ship moved")).to_be_visible()
    with page.expect_download() as download:
        player.press("Download the record")
    record = Record.load(Path(download.value.path()))
    assert record.game.winner == 1 - ben.seat.view()["you"]


@pytest.mark.parametrize("hands", [Mouse, Touch])
def test_a_whole_admiral_game(visit, server, hands):
    fleet = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9, admiral E10"
    ana, seat = begin(server, "admiral", fleet, f"{OTHER_FLEET}, admiral B8")
    player = sit(visit, ana, hands)
    ben = Opponent(seat, player)

    player.fire("Pair", "I10")
    assert ben.answer("block A4-B5")["sunk"] == [{"name": "patrol boat"}]
    player.fire("Pair", "D4", turns=2)
    assert ben.answer("pair D7-D8")["action"] == "pair D4-E5"
    player.bomb("F3")
    assert ben.answer()["hits"] == ["F3"]
    expect(player.button("Pair")).to_have_accessible_name("Pair, 2 left")
    expect(player.page.locator(".afloat li")).to_have_count(4)

    player.fire("Block", "A7")
    player.sees("Victory")
    expect(player.page.get_by_role("region", name="The end")).to_contain_text("the Admiral")
    expect(player.square("B8")).to_have_accessible_name("B8, Admiral, struck, block, latest action")
    expect(player.square("J2")).to_have_accessible_name("J2, ship of 5 down")
    styles = "lines => lines.map(getComputedStyle).map(s => [s.stroke, s.strokeDasharray])"
    pink, _, blue = player.page.locator(".far .layer-outlines .outline").evaluate_all(styles)
    assert player.page.locator(".near .outline").evaluate_all(styles) == [blue, pink]
    assert pink[0] != blue[0] and pink[1] != blue[1]


def test_a_whole_game_against_the_computer_and_a_rematch(visit, server):
    tiny = {"board": {"width": 3, "height": 3}, "fleet": {"ships": [2, 1]}}
    seat = server.create(tiny, "computer", level="easy")
    player = sit(visit, seat)
    player.press("Ready")
    await_turn(seat)
    for square in (f"{column}{row}" for column in "ABC" for row in "123"):
        if seat.view()["over"]:
            break
        player.bomb(square)
        player.hears(f"You bombed {square}")
        eventually(lambda: (view := seat.view())["over"] or view["turn"] == view["you"])
    view = seat.view()
    player.sees("Victory" if view["winner"] == view["you"] else "Defeat")
    player.press("Play again")
    expect(player.page.get_by_label("Or type a fleet")).to_have_value(view["fleet"])


def test_a_salvo_takes_as_many_squares_as_there_are_ships(visit, server):
    ana, ben = begin(server, "salvo", OTHER_FLEET, OTHER_FLEET)
    player = sit(visit, ana)
    for square in ("A1", "J2", "B7", "C3", "B7", "E5"):
        player.pick(square)
    expect(player.button("Fire")).to_be_disabled()
    player.pick("F9")
    player.press("Fire")
    assert await_turn(ben)["reports"][0]["action"] == "bomb A1 J2 C3 E5 F9"
