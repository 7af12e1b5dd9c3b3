"""No game between people gets stuck, or is lost unfairly."""

import re

from playwright.sync_api import expect

from tests.browser.players import Mouse
from tests.browser.tables import NAVY, begin, cut_off, sit
from tests.serving import eventually

HIDDEN_TAB = """Object.defineProperty(document, "hidden", {get: () => !window.looking})"""
LOOK = """looking = true; document.dispatchEvent(new Event("visibilitychange", {bubbles: true}))"""
NO_STORAGE = """Object.defineProperty(window, "localStorage", {get() { throw new Error() }})"""


def go_home(player):
    player.page.get_by_role("link", name="start screen").click()
    return player.page.get_by_role("region", name="My games")


def test_a_game_whose_guest_never_deploys_is_called_off(visit, server):
    host = server.create("tactical", name="Ana")
    ben = sit(visit, server.join(host, name="Ben"))
    host.deploy(NAVY)
    ana = sit(visit, host)
    ana.press("Call it off")
    ana.answer("Call it off")
    for player in (ana, ben):
        expect(player.page.get_by_role("heading", name="Called off")).to_be_visible()
    expect(ben.page.get_by_role("main")).to_contain_text("Ana called")
    expect(go_home(ana)).to_contain_text("Called off")


def test_once_both_have_moved_the_menu_says_when_it_can_be_called_off(visit, server):
    ana, ben = begin(server)
    ana.play("A10")
    player = sit(visit, ana)
    player.press("Game menu")
    expect(player.button("Call it off")).to_be_visible()
    player.press("Close")
    ben.play("A10")
    player.bomb("B10")
    expect(player.log).to_have_count(3)
    player.press("Game menu")
    expect(player.page.get_by_role("dialog")).to_contain_text("does not move for another 1 day")
    expect(player.button("Call it off")).to_have_count(0)


def test_the_clock_waits_for_a_player_who_is_not_looking(visit, server):
    while True:
        host = server.create("tactical", name="Ana", clock=300)
        host.deploy(NAVY)
        guest = server.join(host)
        if guest.deploy(NAVY)["you"] == 1:
            break
    page = visit()
    page.evaluate(HIDDEN_TAB)
    page.goto(f"{server.url}#/seat/{host.id}/{host.token}")
    expect(page.get_by_role("timer")).to_contain_text("Called off in")
    assert guest.view()["called_off_in"]
    page.evaluate(LOOK)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[45]:\d\d$"))


def test_a_friend_s_coming_does_not_wind_the_clock_back(visit, server):
    ana, ben = begin(server, clock=3000)
    page = sit(visit, ana).page
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 1200_000 }")
    with ben.socket():
        expect(page.locator(".status")).to_contain_text("Ben is online")
        expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(2\d|30):\d\d$"))


def test_friends_chat_before_the_battle_and_keep_what_they_are_typing(visit, server):
    host = server.create("tactical", name="Ana")
    guest = server.join(host, name="Ben")
    host.deploy(NAVY)
    ana, ben = sit(visit, host), sit(visit, guest)
    ben.page.get_by_label("Message", exact=True).fill("two minutes")
    ben.press("Send")
    expect(ana.page.get_by_role("list", name="Messages")).to_have_text("Ben two minutes")
    eventually(lambda: host.view()["unread"] == 0)

    box = ana.page.get_by_label("Message", exact=True)
    box.fill("x" * 201)
    expect(box).to_have_js_property(
        "validationMessage", "That is 1 character too long: the most is 200."
    )
    guest.deploy(NAVY)
    ana.page.get_by_role("tab", name="Chat").click()
    expect(box).to_have_value("x" * 201)


def test_my_games_shows_a_rematch_offer_and_unread_chat(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    games = go_home(player)
    ben.play("resign")
    ben.call("POST", "rematch")
    ben.call("POST", "chat", text="again?")
    player.page.reload()
    expect(games).to_contain_text("Offers a rematch · 1 unread message")

    games.get_by_role("link").click()
    player.page.get_by_role("tab", name="Chat").click()
    eventually(lambda: ana.view()["unread"] == 0)
    expect(go_home(player).locator(".news")).to_have_text("Offers a rematch")


def test_a_used_invite_says_what_works_and_the_host_invites_again(visit, server):
    host = server.create("tactical", name="Ana")
    ana = sit(visit, host)
    first_link = ana.page.get_by_label("Invite link").input_value()
    late, ben = Mouse(visit(first_link)), Mouse(visit(first_link))
    late.button("Join").wait_for()
    ben.press("Join")
    ben.button("Ready").wait_for()
    late.press("Join")
    for _ in range(2):
        expect(late.page.get_by_text("ask your friend to invite you again")).to_be_visible()
        expect(late.button("Join")).to_have_count(0)
        late.page.reload()

    ana.press("Game menu")
    ana.answer("Invite again")
    ana.press("Make a new invite")
    second_link = ana.page.get_by_label("Invite link").input_value()
    ben.sees("This game cannot be opened")
    ben.page.goto(second_link)
    ben.button("Join").wait_for()
    expect(ben.page.get_by_text("your own invite")).to_have_count(0)
    ben.press("Join")
    ben.press("Ready")
    eventually(lambda: not host.view()["can_invite"])


def test_a_move_is_sent_when_the_connection_returns(visit, server):
    ana, _ = begin(server)
    player = sit(visit, ana)
    cut_off(player.page, "**/actions")
    player.bomb("B2")
    for _ in range(4):
        with player.page.expect_request("**/actions"):
            player.page.evaluate("dispatchEvent(new Event('online'))")
    player.page.unroute("**/actions")
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.hears("You bombed B2: hit.")
    assert ana.view()["number"] == 1


def test_screens_and_links_load_when_the_connection_returns(visit, server):
    player = sit(visit, server.create())
    player.page.get_by_label("Invite link").wait_for()
    for address, wanted, reach in [
        ("**/api/setup", player.button("Play the computer"), lambda: go_home(player)),
        ("**/links", player.page.get_by_label("Invite link"), player.page.go_back),
    ]:
        cut_off(player.page, address)
        reach()
        expect(player.page.get_by_text("No connection.")).to_be_visible()
        player.page.unroute(address)
        expect(wanted).to_be_visible()


def test_blocked_storage_is_warned_of_with_a_link_that_keeps_the_seat(visit):
    player = Mouse(visit())
    player.page.add_init_script(NO_STORAGE)
    player.page.reload()
    player.press("Play the computer")
    expect(player.page.get_by_text("a reload will lose your seat")).to_be_visible()
    player.press("Show the link")
    link = player.page.get_by_label("Seat link").input_value()
    player.page.reload()
    player.sees("Not your game")
    player.page.goto(link)
    player.sees("Deployment")
