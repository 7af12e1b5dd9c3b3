"""At 360×640 what a battle says is in sight, once, and in the words of touch."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE
from tests.browser.players import Touch
from tests.browser.tables import Opponent, begin, sit
from tests.serving import OTHER_FLEET


def assert_above_the_tabs(player, control):
    box, tabs = control.bounding_box(), player.page.get_by_role("tablist").bounding_box()
    assert 0 <= box["y"] <= tabs["y"] - box["height"]


def test_each_tip_and_result_is_in_sight_with_no_toast_to_repeat_it(visit, server):
    ana, seat = begin(server)
    player = sit(visit, ana, Touch, SMALL_PHONE)
    page, ben = player.page, Opponent(seat, player)
    tip = page.get_by_role("complementary", name="Tip")
    expect(tip).to_contain_text("A turn is one action")
    assert_above_the_tabs(player, tip)
    player.bomb("B2")
    ben.answer()
    page.get_by_role("button", name="Fire").tap(force=True)
    page.wait_for_timeout(1000)
    assert page.locator("#toasts p").count() == 0
    for words in ("A hit!", "Try Recon", "Try Homing", "Try Intel"):
        expect(tip).to_contain_text(words)
        assert_above_the_tabs(player, tip)
        assert_above_the_tabs(player, page.locator(".latest li > span").first)
        player.press("Got it")


def test_the_prompt_says_tap_after_a_touch(visit, server):
    player = sit(visit, begin(server)[0], Touch, SMALL_PHONE)
    prompt = player.page.locator(".prompt")
    player.pick("E5")
    player.choose("Homing")
    expect(prompt).to_contain_text("Tap a square")
    player.pick("E5")
    player.press("Pencil")
    expect(prompt).to_contain_text("Pencil: tap")
    player.square("A1").hover()
    expect(prompt).to_contain_text("Pencil: click")


def test_a_long_name_stays_in_its_button(visit, server):
    names = ("wwwwwwwwwwwwwwwwwwww", "great depth charge")
    weapons = {name: {"pattern": ["XX"], "uses": 1} for name in names}
    ana, _ = begin(server, {"extends": "tactical", "weapons": weapons})
    player = sit(visit, ana, Touch, SMALL_PHONE)
    for name in names:
        button = player.button(name.capitalize())
        outer, inner = button.bounding_box(), button.locator(".action-name").bounding_box()
        for start, size in (("x", "width"), ("y", "height")):
            assert outer[start] <= inner[start] <= outer[start] + outer[size] - inner[size]


def test_the_ships_afloat_are_in_sight_with_the_board(visit, server):
    ana, _ = begin(server, "classic", OTHER_FLEET, OTHER_FLEET)
    ships = sit(visit, ana, Touch, SMALL_PHONE).page.locator(".far .hull-picture")
    expect(ships).to_have_count(5)
    expect(ships.last).to_be_in_viewport(ratio=1)
