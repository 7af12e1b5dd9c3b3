"""Awkward networks: a sub-path, no sockets, and answers that are lost or slow."""

from playwright.sync_api import expect

from tests.browser.players import Mouse
from tests.browser.tables import NAVY, Opponent, await_turn, begin, sit
from tests.serving import Server


def test_the_page_stays_under_its_sub_path(visit, tmp_path):
    with Server(tmp_path, "--public-url", "https://games.example/sea") as server:
        base = f"{server.url}sea/"
        player = Mouse(visit(base))
        sockets = []
        player.page.on("websocket", lambda socket: sockets.append(socket.url))
        player.press("Play a friend")
        player.press("Create the invite")
        link = player.page.get_by_label("Invite link").input_value()
        fetched = player.page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
        player.page.goto("about:blank")
    assert link.startswith("https://games.example/sea/#/join/")
    assert len(sockets) == 1
    for url in [*fetched, sockets[0].replace("ws", "http", 1)]:
        assert url.startswith(base)


def test_a_game_goes_on_where_sockets_are_barred(visit, server):
    ana, seat = begin(server)
    player = Mouse(visit())
    player.page.route_web_socket("**/live", lambda socket: socket.close())
    player.page.goto(f"{server.url}#/seat/{ana.id}/{ana.token}")
    player.page.reload()
    player.bomb("B2")
    assert Opponent(seat, player).answer()["hits"] == ["B2"]


def test_an_action_whose_answer_is_lost_is_played_once(visit, server):
    ana, _ = begin(server, {"extends": "tactical", "turn": {"again_on_hit": True}})
    player = sit(visit, ana)

    def lose_the_answer(route):
        route.fetch()
        route.fulfill(json={"refusal": {"code": "busy", "message": "Try again.", "status": 503}})

    player.page.route("**/actions", lose_the_answer, times=1)
    player.fire("Carpet", "C2")
    with player.page.expect_response(lambda r: r.url.endswith("actions") and "hits" in r.json()):
        player.hears("You fired carpet")
    expect(player.log).to_have_count(1)
    assert ana.view()["number"] == 1


def test_a_second_press_on_a_slow_network_spends_nothing_more(visit, server):
    seat = server.create("tactical", "computer", level="easy")
    seat.deploy(NAVY)
    number = await_turn(seat)["number"]
    player = sit(visit, seat)
    held = []
    player.page.route("**/actions", lambda route: held.append((route, route.fetch())))
    player.recon("A1", "C3")
    expect(player.log).to_have_count(number + 2)
    player.press("Scan")
    route, response = held[0]
    route.fulfill(response=response)
    expect(player.button("Bomb")).to_have_attribute("aria-pressed", "true")
    assert len(held) == 1
