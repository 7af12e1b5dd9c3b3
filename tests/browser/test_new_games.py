"""Choosing a game, a head start and a side, and being told the rules."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.players import Mouse, Touch
from tests.browser.tables import ISLANDS, seats_held

UNEVEN = {
    **ISLANDS,
    "second": {"weapons": {"cross": {"pattern": [".X.", "XXX", ".X."], "uses": 1}}},
}


def choose(player, *names):
    for name in names:
        player.use(player.page.get_by_role("radio", name=name, exact=True).last)


def test_two_games_lead_and_the_rest_are_grouped(visit):
    player = Touch(visit("", SMALL_PHONE))
    expect(player.page.locator(".leading strong")).to_have_text(["Tactical", "Admiral"])
    group = player.page.locator(".grouped").filter(has_text="Russian")
    expect(group.locator("p.soft")).to_have_count(0)
    choose(player, "Russian")
    expect(group.locator("p.soft")).to_be_visible()
    expect(player.page.get_by_role("region", name="New game")).to_contain_text("Russian")
    assert_no_sideways_scroll(player.page)


def test_a_head_start_goes_to_whoever_is_chosen(visit, server):
    player = Mouse(visit())
    choose(player, "Step 2", "My opponent")
    expect(player.page.locator(".head-start [role=status]")).not_to_be_empty()
    expect(player.page.get_by_role("region", name="New game")).to_contain_text("head start 2")
    assert_accessible(player.page)
    player.press("Play the computer")
    player.sees("Deployment")

    player.page.go_back()
    player.press("Pass and play")
    choose(player, "Step 1")
    player.press("Start")
    player.button("I am").wait_for()
    views = [seat.view() for seat in seats_held(player.page, server)]
    assert {view["opponent"]: view["side"] for view in views} == {
        "computer": "second",
        "local": "first",
    }


def test_under_uneven_rules_the_host_takes_a_side_and_the_guest_is_shown_both(visit):
    host = Mouse(visit())
    host.page.evaluate(
        "rules => localStorage.setItem('battleship.1.house-rules', JSON.stringify([rules]))", UNEVEN
    )
    host.page.reload()
    choose(host, "Islands", "Second")
    expect(host.page.get_by_text("Head start")).to_have_count(0)
    host.press("Play a friend")
    host.press("Create the invite")
    guest = visit(host.page.get_by_label("Invite link").input_value(), SMALL_PHONE)
    expect(guest.get_by_text("You are the first player.")).to_be_visible()
    expect(guest.get_by_text("Second player: Cross")).to_be_visible()
    for squares in ("B1, A2, B2, C2 and B3", "C3, D3 and C4", "A1, B1, C1 and A2"):
        expect(guest.get_by_role("img", name=squares)).to_be_visible()
    assert_no_sideways_scroll(guest)
    assert_accessible(guest)

    host.press("Rules")
    expect(host.page.get_by_role("dialog")).to_contain_text("You are the second player.")
