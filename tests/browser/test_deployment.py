"""Laying out a fleet."""

import pytest
from playwright.sync_api import expect

from battleship import Rules
from tests.browser.players import OWN, Keyboard, Mouse, Touch
from tests.browser.tables import sit
from tests.serving import eventually


def deploying(visit, server, fleet, rules="total-war", hands=Mouse):
    seat = server.create(rules, "computer", level="easy")
    seat.call("PUT", "draft", fleet=fleet)
    player = sit(visit, seat, hands)
    typed = player.page.get_by_label("Or type a fleet")
    expect(typed).to_have_value(fleet)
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
