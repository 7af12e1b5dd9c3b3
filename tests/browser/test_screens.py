"""Every screen passes axe in both themes, and fits a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import (
    DESKTOP,
    SMALL_PHONE,
    assert_accessible,
    assert_no_sideways_scroll,
)
from tests.browser.players import Mouse, Touch
from tests.browser.tables import ENEMY_NAVY, NAVY, begin, sit
from tests.serving import eventually

LONG_NAME = "W" * 30


def check(player, showing=None):
    if showing:
        player.page.get_by_text(showing).first.wait_for()
    assert_no_sideways_scroll(player.page)
    assert_accessible(player.page)


def check_dialog(player, *presses):
    for name in presses:
        player.press(name)
    player.page.get_by_role("dialog").wait_for()
    check(player)
    player.press("Close")


def total_war(server):
    ana, ben = begin(server, "total-war", f"{NAVY}, admiral J1", f"{ENEMY_NAVY}, admiral J1")
    for action in ("recon A1-E5", "homing C2", "block A3-B4", "intel any rowboats?"):
        ana.play(action)
        ben.play(action)
    return ana, ben


def test_the_screens_before_a_battle(visit, server):
    host = server.create("total-war", name=LONG_NAME, clock=300)
    guest = Touch(visit(f"#/join/{host.id}/{host.made['invite']}", SMALL_PHONE))
    check(guest, "invites you")
    player = sit(visit, host, Touch, SMALL_PHONE)
    player.page.get_by_role("img", name="QR code").wait_for()
    check(player)
    player.press("Deploy my fleet")
    check(player, "of 20 squares")
    check_dialog(player, "Favourites")
    guest.press("Join")
    guest.press("Ready")
    check(guest, "is still deploying")

    guest.page.get_by_role("link", name="start screen").tap()
    check(guest, "My games")
    check_dialog(guest, "Settings")
    check_dialog(guest, "Play a friend")
    guest.press("Pass and play")
    guest.page.get_by_label("First player").fill(LONG_NAME)
    check(guest)
    guest.press("Start")
    check(guest, "No peeking")


@pytest.mark.parametrize(
    ("hands", "device"), [(Mouse, DESKTOP), (Touch, SMALL_PHONE)], ids=["desktop", "phone"]
)
def test_the_screens_of_a_battle(visit, server, hands, device):
    ana, ben = total_war(server)
    ben.call("PUT", "name", name=LONG_NAME)
    ben.call("POST", "chat", text="x" * 200)
    player = sit(visit, ana, hands, device)
    player.choose("Carpet")
    player.pick("E7")
    check(player)
    player.use(player.page.get_by_role("tab", name="Chat"))
    player.type_question("how many ships are there")
    check(player, "Did you mean")
    ana.play("A10")
    ben.play("ask are you having fun?")
    if hands is Touch:
        player.use(player.page.get_by_role("tab", name="Forces"))
    check(player, "asks you")
    ben.play("resign")
    check(player, "No ship moved")


def test_the_dialogs_of_a_game_and_the_watcher_s_screen(visit, server):
    ana, _ = total_war(server)
    player = sit(visit, ana, Touch, SMALL_PHONE)
    check_dialog(player, "Rules")
    check_dialog(player, "Game menu")
    for item in ("Keyboard shortcuts", "Let someone watch", "Proof", "Resign"):
        check_dialog(player, "Game menu", item)
    check(Mouse(visit(f"#/watch/{ana.id}/{ana.watcher().token}")), "Watching")


def assert_on_one_screen(player):
    """The enemy's frame, every action and Fire are in sight, with nothing lying over them."""
    player.page.locator(".far .board-frame").wait_for()
    controls = [player.page.locator(".far .board-frame"), player.button("Fire")]
    for control in controls + player.page.locator(".action").all():
        expect(control).to_be_in_viewport(ratio=1)
    tabs, fire = (player.page.get_by_role("tablist").bounding_box(), controls[1].bounding_box())
    assert fire["y"] + fire["height"] <= tabs["y"]
    box = player.square("A1").bounding_box()
    assert min(box["width"], box["height"]) >= 30
    assert_no_sideways_scroll(player.page)


def test_the_board_and_the_actions_share_one_small_screen(visit, server):
    assert_on_one_screen(sit(visit, total_war(server)[0], Touch, SMALL_PHONE))


def test_a_large_board_zooms_and_pans_in_its_frame(visit, server):
    rules = {"extends": "tactical", "board": {"width": 26, "height": 26}}
    ana, _ = begin(server, rules, enemy="Y26-Z26")
    player = sit(visit, ana, Touch, SMALL_PHONE)
    assert_on_one_screen(player)
    far = player.page.locator(".far")

    def side():
        return player.square("A1").bounding_box()["width"]

    player.drag("H8", "B2")
    eventually(lambda: far.locator(".board-frame").evaluate("frame => frame.scrollLeft") > 100)
    assert player.selected() == []
    before = side()
    player.swipe([(160, 250), (200, 250)], [(140, 250), (220, 250)])
    assert side() > 1.5 * before
    for _ in range(7):
        far.get_by_role("button", name="Zoom out").tap()
    expect(player.square("Z26")).to_be_in_viewport()
    expect(player.square("A1")).to_be_in_viewport()
    far.get_by_role("button", name="Zoom in").tap()
    player.bomb("Z26")
    player.hears("You bombed Z26: hit.")
    assert_no_sideways_scroll(player.page)


def test_a_small_screen_shows_each_result_and_the_rematch(visit, server):
    ana, ben = begin(server)
    ben.call("PUT", "name", name=LONG_NAME)
    player = sit(visit, ana, Touch, SMALL_PHONE)
    page = player.page
    player.intel("are there at least 4 ships in the bottom half or on the edge")
    expect(page.locator("#toasts")).to_contain_text("No.")
    expect(page.get_by_role("heading", name="Enemy waters")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("’s turn", exact=True)).to_be_in_viewport(ratio=1)
    ben.play("E1")
    expect(page.locator("#toasts")).to_contain_text("bombed E1: hit")
    expect(page.locator("#toasts p")).to_be_in_viewport(ratio=1)
    expect(page.locator(".latest li").first).to_contain_text("bombed E1")

    ben.play("resign")
    ben.call("POST", "rematch")
    accept, tabs = player.button("Accept the rematch"), page.get_by_role("tablist")
    accept.wait_for()
    eventually(
        lambda: sum(map(accept.bounding_box().get, ("y", "height"))) <= tabs.bounding_box()["y"]
    )


def test_a_game_s_passing_notes_end_with_it(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    ben.call("POST", "chat", text="ahoy " * 30)
    expect(player.page.locator("#toasts")).to_contain_text("ahoy")
    player.page.get_by_role("link", name="start screen").click()
    player.button("Play the computer").wait_for()
    assert player.page.locator("#toasts p").count() == 0


def test_a_battle_s_styles_leave_the_editor_alone(visit, server):
    player = sit(visit, begin(server)[0])
    player.page.get_by_role("link", name="start screen").click()
    player.page.get_by_text("House rules").first.click()
    expect(player.page.locator(".workshop .uses").first).to_have_css("position", "static")
