"""A friend through the tunnel, whose program is a stand-in; and a stranger from the lobby."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests import needs
from tests.browser.devices import SMALL_PHONE
from tests.browser.players import Mouse, Touch
from tests.browser.tables import ENEMY_NAVY, seats_held, sit
from tests.cloudflared import StandIn
from tests.serving import Server, eventually


@pytest.fixture
def stand_in(browser, tmp_path, monkeypatch):
    openssl = needs.program("openssl", hint="Install OpenSSL to test the page through a tunnel.")
    made = StandIn(tmp_path / "stand-in", monkeypatch)
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "-"]
    command = [openssl, "req", "-x509", *key, "-subj", "/CN=localhost"]
    (made.folder / "edge.pem").write_bytes(subprocess.check_output(command))
    # A context's own leave to trust that certificate does not reach its service worker.
    session = browser.new_browser_cdp_session()
    session.send("Security.setIgnoreCertificateErrors", {"ignore": True})
    yield made
    session.detach()


def stored(page, key):
    return page.evaluate(f"localStorage.getItem('battleship.1.{key}')")


def test_a_distant_friend_joins_and_is_brought_back_after_a_restart(visit, stand_in, tmp_path):
    with Server(tmp_path / "host") as server:
        seat = server.create("tactical", name="Ana")
        ana = Mouse(visit(f"{server.url}#/seat/{seat.id}/{seat.token}"))
        ana.press("Open to the internet")
        expect(ana.page.get_by_role("dialog")).to_contain_text("the company Cloudflare")
        assert stand_in.runs == []
        ana.press("Open it")
        invite = ana.page.get_by_label("Invite link")
        expect(invite).to_have_value(re.compile("^https://stand-in"))
        old = invite.input_value().split("#")[0]
        ben = Touch(visit(invite.input_value(), SMALL_PHONE))
        ben.page.get_by_label("Your name").fill("Ben")
        ben.press("Join")
        ben.button("Game menu").wait_for()
        (bens,) = seats_held(ben.page, server)
        bens.deploy(ENEMY_NAVY)
        seat.deploy(ENEMY_NAVY)
        kept = "navigator.serviceWorker.getRegistration('back/').then((kept) => !!kept?.active)"
        eventually(lambda: ben.page.evaluate(kept), "the way back to be kept")
        key = eventually(lambda: stored(ben.page, "key"))
        ben.page.goto("about:blank")

        server.restart()
        ana.press("Bring Ben back")
        ana.press("Open to the internet")
        link = ana.page.get_by_label("Link to the new address").input_value()
        assert not link.startswith(old)

        # The old address hands the seat to no other, whoever asks.
        proof = link.rpartition("/")[2]
        ben.page.goto(
            f"{old}back/#id={seat.id}&proof={proof}&errand=1&to={server.url}", wait_until="commit"
        )
        ben.page.wait_for_url("about:blank")

        ben.page.goto(link)
        ben.press("Fetch my seat")
        ben.page.wait_for_url(f"{link.split('#')[0]}#/game/{seat.id}")
        assert [each.token for each in seats_held(ben.page, server)] == [bens.token]
        assert stored(ben.page, "key") == key
        expect(ana.page.locator(".status")).to_contain_text("Ben is online")
        expect(ana.page.get_by_role("dialog")).to_have_count(0)

        # Whoever else opens the link finds nothing, unless they kept the seat's own.
        other = Mouse(visit(link, service_workers="block"))
        expect(other.page.get_by_text("does not have your seat")).to_be_visible()
        other.page.get_by_label("Seat link").fill(f"{old}#/seat/{seat.id}/{bens.token}")
        other.press("Open it")
        expect(other.page.get_by_text("cannot carry your seat")).to_be_visible()
        for player in (ana, ben, other):
            player.page.goto("about:blank")
    expected = re.compile("request to \\w+://stand-in|ERR_CONNECTION|WebSocket connection")
    for player in (ana, ben):
        player.page.problems[:] = [
            each for each in player.page.problems if not expected.search(each)
        ]


def test_a_stranger_joins_from_the_start_screen_and_is_muted(visit, server, tmp_path):
    plain = visit()
    plain.get_by_role("button", name="Play a friend").wait_for()
    expect(plain.get_by_role("region", name="Open games")).to_have_count(0)
    with Server(tmp_path, "--lobby") as site:
        ana = Mouse(visit(site.url))
        ana.press("List a game")
        ana.page.get_by_label("Your name").fill("<b>Ana")
        ana.press("List it")
        expect(ana.page.get_by_label("List this game")).to_be_checked()
        ben = Touch(visit(site.url, SMALL_PHONE))
        ben.use(
            ben.page.get_by_role("region", name="Open games").get_by_role("link", name="<b>Ana")
        )
        ben.press("Join")
        ben.button("Game menu").wait_for()
        (bens,) = seats_held(ben.page, site)
        bens.call("POST", "chat", text="Rude")
        messages = ana.page.get_by_role("list", name="Messages")
        expect(messages).to_contain_text("Rude")
        ana.press("Mute Opponent")
        expect(messages).to_be_empty()
        ana.press("Unmute")
        expect(messages).to_contain_text("Rude")
        for player in (ana, ben):
            player.page.goto("about:blank")


def test_the_host_chooses_the_address_in_the_link(visit, server):
    reach = server.http.get("api/network").json()
    addresses = ["http://192.168.56.1:8765/", "http://192.168.1.20:8765/"]
    # Tests listen on loopback alone, so the server's answer is made up here.
    reach |= {"base": addresses[0], "addresses": addresses, "local_only": False, "can_open": False}
    page = sit(visit, server.create()).page
    page.route("**/api/network", lambda route: route.fulfill(json=reach))
    page.reload()
    page.get_by_label("Where the link works").select_option(addresses[1])
    page.reload()
    expect(page.get_by_label("Invite link")).to_have_value(re.compile(f"^{addresses[1]}#/join/"))
