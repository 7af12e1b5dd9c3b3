"""Whatever a battle could not fetch or send, it does when the connection returns."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.tables import NAVY, await_turn, begin, cut_off, sit

CHANCE = re.compile("% chance")


@contextmanager
def failing(page, pattern):
    address = re.compile(pattern)
    cut_off(page, address)
    yield
    page.unroute(address)


def test_the_ending_needs_no_request_and_the_proof_waits_for_the_server(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    player.page.wait_for_function("() => localStorage['battleship.1.key']")  # All is loaded.
    with failing(player.page, "."):
        ben.play("resign")
        expect(player.page.get_by_role("region", name="The end")).to_contain_text("Ben resigned")
        expect(player.button("The fleets will be checked")).to_be_visible()
    expect(player.button("No ship moved")).to_be_visible()


def test_the_question_box_comes_back_to_life(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    with failing(player.page, "/(read|intel)$"):
        player.type_question("any rowboats")
        expect(player.page.locator("#reading")).to_contain_text("No connection")
    expect(player.page.get_by_role("group", name="Good questions now")).to_be_visible()
    player.press("Ask")
    assert await_turn(ben)["reports"][0]["answer"] is True


def test_an_unsent_move_says_so_and_goes_later(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    prompt = player.page.locator(".prompt")
    with failing(player.page, "/actions$"):
        player.bomb("B2")
        expect(prompt).to_contain_text("Not sent yet: bomb B2")
    expect(prompt).to_contain_text("Waiting for Ben")
    assert ben.view()["number"] == 1


def test_the_heat_map_never_shows_an_earlier_turn_s_figures(visit, server):
    seat = server.create("tactical", "computer", level="easy")
    seat.deploy(NAVY)
    await_turn(seat)
    # Asked here first, because it may have to wait for the computer to be compiled.
    seat.call("POST", "coach")
    player = sit(visit, seat)
    player.press("Heat map")
    expect(player.square("E5")).to_have_accessible_name(CHANCE)
    with failing(player.page, "/coach$"):
        with player.page.expect_request("**/coach"):
            player.bomb("A1")
        expect(player.square("E5")).to_have_accessible_name("E5, unexplored")
    expect(player.square("E5")).to_have_accessible_name(CHANCE)
