"""Two people: by link, through every kind of interruption, and on one screen."""

import re

from playwright.sync_api import expect

from tests.browser.devices import HOME_NETWORK_NAME, PHONE
from tests.browser.players import OWN, Mouse, Touch
from tests.browser.tables import begin, sit
from tests.serving import Server

KEEP_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets.push(this); }
    };"""
UNREACHABLE = re.compile("WebSocket connection|net::ERR_")


def deploy(player, fleet):
    typed = player.page.get_by_label("Or type a fleet")
    expect(typed).not_to_have_value("")
    typed.fill(fleet)
    player.press("Place")
    player.hears(f"Your fleet: {fleet}")
    player.press("Ready")


def in_order_of_play(*players):
    for player in players:
        player.square("A1").wait_for()
    return sorted(players, key=lambda player: "Your turn" not in player.page.title())


def test_two_browsers_play_through_a_reload_a_dropped_socket_and_a_restart(visit, tmp_path):
    with Server(tmp_path) as server:
        ana = Mouse(visit(server.url))
        ana.press("Play a friend")
        ana.page.get_by_label("Your name").fill("Ana")
        ana.press("Create the invite")
        link = ana.page.get_by_label("Invite link").input_value()
        expect(ana.page.get_by_text("works on this machine only")).to_be_visible()
        expect(ana.button("Open to my home network")).to_be_visible()
        expect(ana.page.get_by_role("img", name="QR code")).to_be_visible()

        ben = Touch(visit(link.replace("127.0.0.1", HOME_NETWORK_NAME), PHONE))
        assert ben.page.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
        expect(ben.page.get_by_text("Design your own in secret")).to_be_visible()
        expect(ana.page.get_by_text("Nobody has joined yet")).to_be_visible()
        ben.press("Join")
        for player in (ana, ben):
            deploy(player, "A1-D1")
        first, second = in_order_of_play(ana, ben)

        def exchange(square):
            for player in (first, second):
                player.sees("Your turn")
                player.bomb(square)
                player.hears(f"You bombed {square}: hit.")

        exchange("A1")
        second.page.add_init_script(KEEP_SOCKETS)
        second.page.reload()
        expect(second.log).to_have_count(2)
        second.page.evaluate("sockets[0].close()")
        exchange("B1")

        server.kill()
        expect(first.page.locator(".status")).to_contain_text("Reconnecting")
        server.start()
        exchange("C1")
        first.sees("Your turn")
        first.bomb("D1")
        first.sees("Victory")
        second.sees("Defeat")
        for player in (ana, ben):
            expect(player.log).to_have_count(7)
            expect(player.button("No ship moved")).to_be_visible()

        ben.press("Game menu")
        ben.press("Let someone watch")
        ben.press("Copy")
        expect(ben.page.get_by_role("dialog")).to_contain_text("Copied")
        for page in (ana.page, ben.page):
            page.goto("about:blank")
            page.problems[:] = [text for text in page.problems if not UNREACHABLE.search(text)]


def test_chat_presence_and_a_rematch(visit, server):
    ana, ben = (sit(visit, seat) for seat in begin(server))
    expect(ana.page.locator(".status")).to_contain_text("Ben is online")
    assert "Your turn" in ana.page.title() and "Your turn" not in ben.page.title()
    ben.page.get_by_role("tab", name="Chat").click()
    ben.page.get_by_label("Message", exact=True).fill("<img src=x> ahoy")
    ben.press("Send")
    expect(ana.page.get_by_role("alert")).to_have_text("Ben: <img src=x> ahoy")

    for name in ("Game menu", "Resign", "Resign"):
        ben.press(name)
    ben.press("Offer a rematch")
    expect(ana.page.get_by_text("Ben offers a rematch")).to_be_visible()
    ben.page.get_by_role("link", name="start screen").click()
    expect(ana.page.get_by_text("Ben offered a rematch, but has left")).to_be_visible()
    expect(ana.page.locator(".score")).to_have_text("You 1 · Ben 0")
    ben.page.go_back()
    ben.button("Withdraw the offer").wait_for()
    ana.press("Accept the rematch")
    for player in (ana, ben):
        player.press("Ready")
    ben.sees("Your turn")


def test_a_watcher_sees_no_fleet_and_a_seat_can_move(visit, server):
    seat, _ = begin(server, clock=300)
    ana = sit(visit, seat)
    expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"^[345]:\d\d$"))
    pages = []
    for item, label in (("Let someone watch", "Watch link"), ("Continue on", "Seat link")):
        ana.press("Game menu")
        ana.press(item)
        pages.append(Mouse(visit(ana.page.get_by_label(label).input_value())))
        ana.press("Close")
    watcher, moved = pages
    moved.bomb("B2")
    assert seat.token not in moved.page.url
    ana.hears("You bombed B2: hit.")
    expect(watcher.square("B2", "Ben’s waters")).to_have_accessible_name("B2, hit, latest action")
    expect(watcher.page.locator(".ship")).to_have_count(0)
    expect(watcher.button("Fire")).to_have_count(0)


def test_opening_your_own_invite_does_not_lose_your_seat(visit, server):
    seat = server.create(name="Ana")
    player = sit(visit, seat)
    player.page.goto(player.page.get_by_label("Invite link").input_value())
    player.press("Join")
    expect(player.page.locator(".status")).to_contain_text("Ana is away")
    player.page.get_by_role("link", name="start screen").click()
    expect(player.page.get_by_role("region", name="My games").get_by_role("link")).to_have_count(2)


def test_opening_the_server_to_the_home_network_changes_the_link(visit, server):
    player = sit(visit, server.create())
    link = player.page.get_by_label("Invite link")
    path = link.input_value().removeprefix(server.url)
    # Tests listen on loopback alone, so the server's answer is made up here.
    opened = {"base": f"http://{HOME_NETWORK_NAME}/", "local_only": False, "can_open": False}
    player.page.route(re.compile("api/network"), lambda route: route.fulfill(json=opened))
    player.press("Open to my home network")
    expect(link).to_have_value(opened["base"] + path)
    expect(player.page.get_by_text("this machine only")).to_be_hidden()


def share_a_screen(visit, way):
    player = Touch(visit("", PHONE))
    player.press("Pass and play")
    player.page.get_by_label("First player").fill("Ana")
    player.page.get_by_label("Second player").fill("Ben")
    player.page.get_by_role("radio", name=way).check()
    player.press("Start")
    for name in ("Ana", "Ben"):
        player.button(f"I am {name}").wait_for()
        expect(player.page.get_by_role("grid")).to_have_count(0)
        player.press(f"I am {name}")
        deploy(player, "A1-B1" if name == "Ana" else "A1-A2")
    return player


def test_pass_and_play_hides_the_screen_between_turns(visit):
    player = share_a_screen(visit, "Hand it over")
    for square in ("J9", "J10"):
        name = player.button("I am").inner_text().split()[-1]
        expect(player.page.get_by_role("grid")).to_have_count(0)
        player.press("I am")
        lie = "across" if name == "Ana" else "down"
        expect(player.square("A1", OWN)).to_have_accessible_name(f"A1, ship of 2 {lie}")
        player.bomb(square)
        player.press("Hide my fleet")
    player.page.reload()
    expect(player.button("I am")).to_be_visible()


def test_on_the_table_neither_fleet_is_shown(visit):
    player = share_a_screen(visit, "on the table")
    title = player.page.locator(".far h2")
    first_target = title.inner_text()
    player.bomb("A1")
    expect(title).not_to_have_text(first_target)
    expect(player.square("A1", OWN)).to_have_accessible_name("A1, hit, latest action")
    expect(player.page.locator(".ship")).to_have_count(0)


def test_a_fleet_that_does_not_match_its_first_hash_is_exposed(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    player.page.evaluate(
        "([key, hashes]) => localStorage.setItem(key, JSON.stringify(hashes))",
        [f"battleship.1.{ana.id}.hashes", [ana.view()["seats"][0]["hash"], "0" * 64]],
    )
    ben.play("resign")
    expect(player.button("Ben’s fleet does not match the hash")).to_be_visible()


def test_my_games_gains_a_rematch_that_was_accepted_meanwhile(visit, server):
    seat, ben = begin(server)
    ana = sit(visit, seat)
    ben.play("resign")
    ana.press("Offer a rematch")
    ana.button("Withdraw the offer").wait_for()
    ana.page.get_by_role("link", name="Review").click()
    ana.page.get_by_role("link", name="Back to the game").wait_for()
    assert ben.call("POST", "rematch")["game"]
    ana.page.get_by_role("link", name="start screen").click()
    expect(ana.page.locator(".my-games .badge")).to_have_text(["Deploying", "Won"])
