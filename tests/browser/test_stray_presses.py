"""A stray press never spends a turn or shows a secret."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import OWN, HastyKeyboard, HastyTouch, Mouse
from tests.browser.tables import NAVY, begin, seats_held, sit


def assert_covered(player):
    player.button("I am").wait_for()
    expect(player.page.get_by_role("grid")).to_have_count(0)


@pytest.mark.parametrize("hands", [HastyTouch, HastyKeyboard])
def test_every_button_of_a_whole_game_is_pressed_twice(visit, server, hands):
    player = hands(visit("", hands.device))
    player.press("Pass and play")
    player.press("Start")
    for _ in range(2):
        assert_covered(player)
        player.press("I am")
        typed = player.page.get_by_label("Or type a fleet")
        expect(typed).not_to_have_value("")
        typed.fill("A1-B1")
        player.press("Place")
        player.press("Ready")
    [seat] = seats_held(player.page, server)

    for number, square in enumerate(["A1", "J9", "B1"]):
        assert_covered(player)
        player.press("I am")
        expect(player.square("A1", OWN)).to_be_attached()
        assert seat.view()["number"] == number
        player.bomb(square)
        expect(player.log).to_have_count(number + 1)
        if square != "B1":
            player.press("Hide my fleet")

    player.press("Play again")
    assert_covered(player)
    assert [report["action"] for report in seat.view()["reports"]] == [
        "bomb A1",
        "bomb J9",
        "bomb B1",
    ]
    assert len(seats_held(player.page, server)) == 2


def test_ready_pressed_twice_leaves_the_board_in_sight(visit, server):
    seat = server.create("tactical", "computer", level="easy")
    player = sit(visit, seat, HastyTouch)
    expect(player.page.get_by_label("Or type a fleet")).not_to_have_value("")
    player.press("Ready")
    expect(player.square("A1")).to_be_in_viewport(ratio=1)
    expect(player.square("J10")).to_be_in_viewport(ratio=1)
    assert player.selected() == []


@pytest.mark.parametrize("hands", [HastyTouch, HastyKeyboard])
def test_a_rematch_offered_twice_stays_offered(visit, server, hands):
    ana, ben = begin(server)
    ben.play("resign")
    player = sit(visit, ana, hands)
    player.press("Offer a rematch")
    expect(player.button("Withdraw the offer")).to_be_visible()
    assert ben.view()["rematch"]["offered_by"] == 0
    player.press("Withdraw the offer")
    expect(player.button("Offer a rematch")).to_be_visible()
    assert ben.view()["rematch"]["offered_by"] is None


def test_a_double_tap_neither_closes_a_dialog_nor_answers_it(visit, server):
    ana, _ = begin(server)
    player = sit(visit, ana, HastyTouch)
    player.press("Game menu")
    player.press("Resign")
    expect(player.page.get_by_role("dialog", name="Resign?")).to_be_visible()
    assert not ana.view()["over"]


def test_quick_presses_that_are_meant_all_count(visit, server):
    seat = server.create("tactical", "computer", level="easy")
    seat.call("PUT", "draft", fleet="A1, A3")
    player = sit(visit, seat, Mouse)
    player.button("Lengthen A1").dblclick()
    player.button("Lengthen A3").click(click_count=3)
    expect(player.page.get_by_label("Or type a fleet")).to_have_value("A1-C1, A3-D3")


def test_a_control_scrolled_under_the_pointer_by_a_script_still_gets_its_click(visit):
    page = visit()
    page.get_by_role("button", name="Play the computer").wait_for()
    page.evaluate("""() => {
        window.requestAnimationFrame = () => 0;
        for (const name of ["One", "Two"]) {
            const box = Object.assign(document.createElement("input"), {type: "checkbox"});
            Object.assign(box.style, {display: "block", margin: "2000px auto"});
            document.body.appendChild(box).ariaLabel = name;
        }
    }""")
    for name in ("One", "Two"):
        page.get_by_role("checkbox", name=name).click()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)


def test_a_message_that_the_battle_interrupts_does_not_run_on_into_it(visit, server):
    sides = {"extends": "tactical", "second": {"weapons": {"homing": {"uses": 2}}}}
    host = server.create(sides)
    guest = server.join(host)
    host.deploy(NAVY)
    player = sit(visit, host, HastyKeyboard)
    player.page.evaluate("stopClock()")
    player.page.get_by_label("Message", exact=True).press_sequentially("hurry")
    guest.deploy(NAVY)
    player.sees("Your turn")
    player.page.keyboard.type(" up, be quick\n")
    player.page.evaluate("startClock()")
    player.bomb("J10")
    player.hears("You bombed J10")
    assert host.view()["number"] == 1
