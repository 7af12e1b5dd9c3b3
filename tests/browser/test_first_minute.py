"""From loading the page to the first shot, and what is remembered afterwards."""

import re

from playwright.sync_api import expect

from tests.browser.players import Mouse
from tests.browser.tables import Opponent, begin, sit

TRANSFERRED = """() => performance.getEntries()
    .reduce((bytes, entry) => bytes + (entry.transferSize ?? 0), 0)"""
MOST_IN_FLIGHT = """() => {
    const all = performance.getEntriesByType("resource");
    const during = (at) => all.filter((each) => each.startTime <= at && at < each.responseEnd);
    return Math.max(...all.map(({startTime}) => during(startTime).length));
}"""


def test_three_clicks_reach_a_first_shot_in_under_180_kb(visit):
    page = visit(reduced_motion="no-preference")
    page.get_by_role("button", name="Play the computer").click()
    page.get_by_role("button", name="Ready").click()
    square = page.get_by_role("grid", name="Enemy waters").get_by_role("gridcell", name="E5")
    square.click()
    expect(square).to_have_accessible_name(re.compile("^E5, (hit|miss)"))
    assert 20_000 < page.evaluate(TRANSFERRED) < 180_000
    # A quick tunnel carries 200 at once, for both players.
    assert 1 < page.evaluate(MOST_IN_FLIGHT) < 75


def test_the_last_rules_level_and_fleet_are_remembered(visit):
    player = Mouse(visit())
    page = player.page
    page.get_by_role("radio", name="Russian").check()
    page.get_by_role("radio", name="Easy").check()
    player.press("Play the computer")
    typed = page.get_by_label("Or type a fleet")
    expect(typed).not_to_have_value("")
    fleet = typed.input_value()
    player.press("Ready")
    player.square("A1").wait_for()

    page.get_by_role("link", name="start screen").click()
    page.reload()
    expect(page.get_by_role("radio", name="Russian")).to_be_checked()
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    expect(page.get_by_role("region", name="My games")).to_contain_text("Computer (easy)")
    player.press("Play the computer")
    expect(typed).to_have_value(fleet)

    page.go_back()
    page.get_by_role("link", name=re.compile("Your turn|Their turn")).click()
    expect(player.square("A1")).to_be_visible()


def test_tips_teach_a_first_game_and_stay_dismissed(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    tip = player.page.get_by_role("complementary", name="Tip")
    expect(tip).to_contain_text("A turn is one action")
    player.bomb("A10")
    Opponent(ben, player).answer()
    expect(tip).to_contain_text("Try Recon")
    player.press("Got it")
    player.page.reload()
    expect(tip).to_contain_text("Try Intel")
    player.press("No more tips")
    expect(tip).to_be_hidden()


def test_a_bad_address_says_what_is_wrong(visit, server):
    player = Mouse(visit("#/nowhere"))
    player.sees("Uncharted waters")
    player.page.goto(f"{server.url}#/game/unknown")
    player.sees("Not your game")
    player.page.goto(f"{server.url}#/watch/unknown/key")
    player.sees("This game cannot be opened")
    player.page.goto(f"{server.url}#/join/cut-short")
    expect(player.page.get_by_text("This link is not whole")).to_be_visible()
