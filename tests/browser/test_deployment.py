"""Laying out a fleet."""

import pytest
from playwright.sync_api import expect

from battleship import Rules
from battleship.board import Fleet
from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.players import OWN, Keyboard, Mouse, Touch
from tests.browser.tables import ISLANDS, cut_off, sit
from tests.serving import FLEET, eventually

GRID = "\n".join(["." * 10, ".XXX......", *["." * 10] * 7, ".........X"])


def deploying(visit, server, fleet, rules="total-war", hands=Mouse, device=None):
    seat = server.create(rules, "computer", level="easy")
    seat.call("PUT", "draft", fleet=fleet)
    player = sit(visit, seat, hands, device)
    typed = player.page.get_by_label("Or type a fleet")
    expect(typed).to_have_value(str(Fleet.parse(fleet)))
    return player, typed, seat


@pytest.mark.parametrize("hands", [Mouse, Touch])
def test_ships_are_dragged_turned_and_resized_within_the_budget(visit, server, hands):
    player, typed, seat = deploying(visit, server, "A1-J1, A3-E3, admiral J10", hands=hands)
    player.drag("B3", "D6", OWN)
    player.pick("E6", OWN)
    player.drag("J10", "A9", OWN)
    expect(typed).to_have_value("A1-J1, E4-E8, admiral A9")

    player.press("Add a ship")
    player.pick("H10", OWN)
    player.press("Lengthen E4")
    player.press("Lengthen H10")
    expect(player.page.get_by_text("20 of 20 squares")).to_be_visible()
    expect(player.button("Lengthen E4")).to_be_disabled()
    expect(player.button("Add a ship")).to_be_disabled()
    player.press("Remove A1")
    player.press("Shorten E4")
    fleet = "E4-E8, G10-J10, admiral A9"
    expect(typed).to_have_value(fleet)

    eventually(lambda: seat.call("GET", "draft")["fleet"] == fleet)
    player.page.reload()
    expect(typed).to_have_value(fleet)
    player.press("Ready")
    assert eventually(lambda: seat.view()["fleet"]) == fleet


def test_the_keyboard_alone_designs_a_fleet(visit, server):
    player, typed, _ = deploying(visit, server, "A1-C1, A3-B3, J5, admiral J10", hands=Keyboard)
    player.pick("A1", OWN)
    player.keys("ArrowDown", "ArrowDown")
    player.hears("A3-C3, blocked")
    player.keys("ArrowDown", "ArrowDown", "t", "+", "Enter")
    player.pick("J10", OWN)
    player.keys("ArrowLeft", "Enter")
    player.pick("A3", OWN)
    player.keys("ArrowRight", "Escape", "-")
    player.move_to("J5", OWN)
    player.keys("Delete")
    expect(typed).to_have_value("A5-A8, A3, admiral I10")


def test_a_ship_dropped_where_it_may_not_lie_finds_the_nearest_berth(visit, server):
    rules = {"fleet": {"ships": [4, 2], "touching": "never"}}
    player, typed, _ = deploying(visit, server, "A1-D1, A9-B9", rules)
    player.drag("A9", "B2", OWN)
    expect(typed).to_have_value("A1-D1, B3-C3")


def test_shuffling_keeps_the_design_and_a_favourite_brings_it_back(visit, server):
    fleet = "A1-G1, A3-B3, J5"
    player, typed, _ = deploying(visit, server, fleet, "tactical")
    player.press("Favourites")
    player.page.get_by_label("Name this fleet").fill("<b>Long Tom</b>")
    player.press("Save")
    player.press("Close")
    player.press("Shuffle")
    expect(typed).not_to_have_value(fleet)
    shuffled = Rules.preset("tactical").check_fleet(typed.input_value())
    assert sorted(ship.length for ship in shuffled.ships) == [1, 2, 7]

    typed.fill("A1-B2")
    player.press("Place")
    expect(player.page.locator(".problem")).to_contain_text("not one straight ship")
    player.press("Favourites")
    player.page.get_by_role("button").filter(has_text="<b>Long Tom</b>").click()
    expect(typed).to_have_value(fleet)


def test_ready_takes_a_fleet_that_was_only_typed(visit, server):
    player, typed, seat = deploying(visit, server, "A1-J1", "tactical")
    typed.fill("A1-C3")
    player.press("Ready")
    expect(player.page.locator(".problem")).to_contain_text("A1-C3")
    assert seat.view()["fleet"] is None
    typed.fill("b2-b4, h8")
    player.press("Ready")
    assert eventually(lambda: seat.view()["fleet"]) == "B2-B4, H8"


def test_a_pasted_fleet_keeps_its_lines(visit, server):
    player, typed, _ = deploying(visit, server, "A1-J1", "tactical")
    for pasted, fleet in [("A1-C1\nE5 till E7\nJ10", "A1-C1, E5-E7, J10"), (GRID, "B2-D2, J10")]:
        typed.select_text()
        player.page.keyboard.insert_text(pasted)
        player.press("Place")
        expect(typed).to_have_value(fleet)


def test_undo_brings_back_a_fleet_that_was_shuffled_away(visit, server):
    player, typed, _ = deploying(visit, server, "A1-G1, A3-B3", "tactical")
    for name in ("Shuffle", "Random design"):
        before = typed.input_value()
        player.press(name)
        expect(typed).not_to_have_value(before)
    player.press("Undo")
    expect(typed).to_have_value("A1-G1, A3-B3")


@pytest.mark.parametrize(
    ("rules", "fleet"),
    [("tactical", "A1-F1, A3-D3, A5-C5, A7-B7, A9"), ("admiral", f"{FLEET}, admiral J10")],
)
def test_a_small_phone_shows_the_board_and_the_ships_together(visit, server, rules, fleet):
    player, typed, _ = deploying(visit, server, fleet, rules, Touch, SMALL_PHONE)
    for row in player.page.get_by_role("list", name="Ships").get_by_role("listitem").all():
        expect(row).to_be_in_viewport(ratio=0.9)
    assert_accessible(player.page)
    typed.tap()
    expect(player.page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(player.button("Ready")).to_be_in_viewport(ratio=1)


def test_changes_made_without_a_connection_are_saved_when_it_returns(visit, server):
    player, typed, seat = deploying(visit, server, "A1-C1", "tactical")
    cut_off(player.page, "**/draft")
    player.press("Lengthen A1")
    player.press("Lengthen A1")
    player.page.unroute("**/draft")
    expect(typed).to_have_value("A1-E1")
    assert seat.call("GET", "draft")["fleet"] == "A1-E1"


def test_pieces_keep_off_land_and_are_placed_like_the_admiral(visit, server):
    fleet = "A1-C1+A2, E6-F6, mine F1, decoy A6"
    player, _, seat = deploying(visit, server, fleet, ISLANDS, Touch)
    expect(player.square("C3", OWN)).to_have_accessible_name("C3, land")
    player.drag("F1", "F2", OWN)
    player.press("Decoy")
    player.pick("C3", OWN)
    player.press("Ready")
    assert eventually(lambda: seat.view()["fleet"]) == "A1+B1+C1+A2, E6-F6, mine F2, decoy C2"


@pytest.mark.parametrize("hands", [Touch, Keyboard])
def test_a_shaped_ship_is_turned_and_mirrored(visit, server, hands):
    rules = {"fleet": {"ships": {"hook": {"pattern": ["XXX", "X.."]}}}}
    player, typed, _ = deploying(visit, server, "C3+D3+E3+C4", rules, hands)
    expect(player.button("Hook")).to_be_visible()
    if hands is Touch:
        player.pick("D3", OWN)
        player.press("Mirror")
    else:
        player.move_to("D3", OWN)
        player.keys("t", "m")
    expect(typed).to_have_value("C2+D2+C3+C4")


def test_a_designed_fleet_takes_the_shapes_that_the_rules_allow(visit, server):
    rules = {"extends": "tactical", "fleet": {"shapes": [["XX", "X."]], "max_squares": 8}}
    player, typed, _ = deploying(visit, server, "A1-C1", rules)
    player.press("Add a ship shaped like")
    expect(typed).to_have_value("A1-C1, E6+F6+E7")
    expect(player.button("Add a ship shaped like")).to_be_disabled()
    player.press("Shuffle")
    expect(typed).not_to_have_value("A1-C1, E6+F6+E7")
    shuffled = Rules.from_dict(rules).check_fleet(typed.input_value())
    assert sorted((ship.length, ship.bent) for ship in shuffled.ships) == [(3, False), (3, True)]
