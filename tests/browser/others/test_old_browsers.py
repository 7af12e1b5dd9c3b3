"""Chromium, with what Safari 15 lacks taken out of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, assert_no_sideways_scroll
from tests.browser.players import Touch
from tests.browser.tables import begin

AS_SAFARI_15 = """
    for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "with"])
        delete Array.prototype[name];
    for (const name of ["structuredClone", "BroadcastChannel", "Notification"]) delete window[name];
    delete String.prototype.at, delete Object.hasOwn, delete AbortSignal.timeout;
    delete HTMLDialogElement.prototype.showModal, delete HTMLDialogElement.prototype.close;
    CSS.supports = () => false;
"""
AS_SAFARI_14 = "Error = class extends Error { constructor(message) { super(message); } };"


def without_newer_styles(route):
    answer = route.fetch()
    route.fulfill(response=answer, body=answer.text().replace("@supports ", "@supports (x:y) and "))


def test_a_game_is_played_on_the_fallbacks(visit, server):
    ana, _ = begin(server, enemy="B2")
    modern = Touch(visit(f"#/seat/{ana.id}/{ana.token}", PHONE))
    player = Touch(page := visit("icon.svg", PHONE))
    page.add_init_script(AS_SAFARI_15)
    page.route("**/*.css", without_newer_styles)
    page.goto(f"{server.url}#/seat/{ana.id}/{ana.token}")
    expect(page.locator(".near sea-board")).to_have_attribute("data-thumbnail", "")
    for size in (PHONE["viewport"], {"width": 844, "height": 390}, {"width": 360, "height": 640}):
        for each in (modern, player):
            each.page.set_viewport_size(size)
        wanted = modern.square("E5").bounding_box()["width"]
        page.wait_for_function(
            "([square, side]) => Math.abs(square.offsetWidth - side) < 1",
            arg=[player.square("E5").element_handle(), wanted],
        )
        assert_no_sideways_scroll(page)

    player.press("Game menu")
    menu = page.locator("dialog[data-fallback]")
    page.keyboard.press("Shift+Tab")
    expect(menu.get_by_role("link", name="Back to the start")).to_be_focused()
    page.keyboard.press("Escape")
    expect(menu).to_have_count(0)
    expect(player.button("Game menu")).to_be_focused()
    player.press("Rules")
    menu.tap(position={"x": 100, "y": -6}, force=True)
    expect(menu).to_have_count(0)

    player.bomb("B2")
    player.sees("Victory")
    expect(page.locator(".proof")).to_contain_text("No ship moved")


@pytest.mark.parametrize(("language", "old"), [("en", "too old"), ("en-XA", "óóĺđ")])
def test_an_older_browser_is_told_so_in_its_language(visit, server, language, old):
    page = visit("icon.svg", locale=language)
    page.add_init_script(AS_SAFARI_14)
    page.goto(f"{server.url}#/join/game/invite")
    expect(page.get_by_role("heading")).to_contain_text(old)
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert page.url.endswith("#/join/game/invite")
