"""The quick tunnel, against a stand-in for its program."""

import hashlib
import json
import os
import platform
import re
import sys

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from battleship.server.hosting import cloudflared, tunnel
from battleship.server.limits import Allowance
from tests.command import run
from tests.server.test_launch import playing, remember
from tests.serving import FLEET, Server, Site, accepted, eventually, free_port, refusal


def until(site, state):
    def reached():
        told = accepted(site.http.get("api/network"))
        return told if told["hosting"]["tunnel"] == state else None

    return eventually(reached, f"the tunnel to be {state}")


def go_online(site, stand_in):
    """The site as a distant friend reaches it."""
    accepted(site.press("tunnel"))
    assert until(site, "open")["base"] == f"https://{stand_in.runs[-1]['hostname']}/"
    return Site(f"http://127.0.0.1:{stand_in.runs[-1]['port']}/")


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_button_lets_a_distant_friend_play_until_it_is_closed(site, stand_in):
    assert "Cloudflare" in until(site, "closed")["hosting"]["notice"]
    host, afar = site.create(), go_online(site, stand_in)
    assert accepted(site.press("tunnel"))["hosting"]["notice"] is None
    (started,) = stand_in.runs
    expected = r"tunnel --no-autoupdate --url http://127.0.0.1:\d+ --metrics 127.0.0.1:\d+"
    assert re.fullmatch(expected, " ".join(started["arguments"]))
    with afar.join(host).socket() as live:
        host.deploy(FLEET)
        live.until(lambda view: view["seats"][0]["ready"])
    closed = accepted(site.press("tunnel", "DELETE"))
    assert (closed["base"], closed["hosting"]["problem"]) == (None, None)
    assert has_ended(started["pid"])


@pytest.mark.parametrize("named", [{}, {"Cf-Connecting-Ip": "127.0.0.1"}])
def test_nothing_through_the_tunnel_is_local_however_it_is_dressed(site, stand_in, named):
    afar = go_online(site, stand_in)
    own = {"Host": f"127.0.0.1:{site.port}", "Origin": site.url.rstrip("/"), **named}
    told = accepted(afar.http.get("api/network", headers=own))
    assert (told["tunnelled"], told["can_open"], "hosting" in told) == (True, False, False)
    for method in ("POST", "DELETE"):
        for what in ("open", "tunnel"):
            pressed = afar.http.request(method, f"api/network/{what}", json={}, headers=own)
            assert refusal(pressed) == (403, "not-local")


def test_limits_go_by_cloudflares_header_only_through_the_tunnel(site, stand_in):
    def create(where, **headers):
        body = {"rules": "classic", "opponent": "friend"}
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return where.http.post("api/games", json=body, headers=headers).status_code

    afar = go_online(site, stand_in)
    site.limits.games = Allowance(1, 0, "too-fast", "One each.")
    assert create(afar, Cf_Connecting_Ip="192.0.2.1") == 200
    assert create(afar, Cf_Connecting_Ip="192.0.2.1", X_Forwarded_For="192.0.2.9") == 429
    assert create(afar, Cf_Connecting_Ip="192.0.2.2") == 200
    assert create(afar, X_Forwarded_For="192.0.2.3") == 200
    for unnamed in ("", "nonsense", "127.0.0.1"):
        assert create(afar, Cf_Connecting_Ip=unnamed, X_Forwarded_For="192.0.2.4") == 429
    assert create(site, Cf_Connecting_Ip="192.0.2.1") == 200
    assert create(site, Cf_Connecting_Ip="192.0.2.5") == 429


def test_the_lab_works_through_the_tunnel(site, stand_in):
    afar = go_online(site, stand_in)
    body = {"rules": {"board": {"width": 4, "height": 4}, "fleet": {"ships": [2]}}, "games": 2}
    with connect(f"ws{afar.url[4:]}api/workshop/lab/live", proxy=None) as socket:
        socket.send(json.dumps(body))
        socket.send("")
        *_, last = map(json.loads, socket)
    assert (last["state"], last["done"]) == ("done", last["total"])


def test_the_host_is_told_when_it_falters_recovers_and_dies(site, stand_in, capsys):
    go_online(site, stand_in)
    stand_in.behave("unready")
    assert "connection to Cloudflare is lost" in until(site, "lost")["hosting"]["problem"]
    stand_in.behave("well")
    assert until(site, "open")["hosting"]["problem"] is None
    psutil.Process(stand_in.runs[0]["pid"]).kill()
    dead = until(site, "failed")
    assert (dead["base"], dead["local_only"]) == (None, True)
    assert "has stopped working" in dead["hosting"]["problem"]
    assert "has stopped working" in capsys.readouterr().out
    go_online(site, stand_in)
    assert len({started["hostname"] for started in stand_in.runs}) == 2


def test_one_that_never_opens_is_given_up_with_its_cause(site, stand_in, monkeypatch):
    stand_in.behave("refuse")
    site.press("tunnel")
    assert until(site, "failed")["hosting"]["problem"].endswith("quick Tunnel: no such host")
    stand_in.behave("unready")
    site.press("tunnel")
    (started,) = eventually(lambda: stand_in.runs)
    assert until(site, "opening")["base"] is None
    monkeypatch.setattr(tunnel, "START_SECONDS", 0)
    assert "gave no address" in until(site, "failed")["hosting"]["problem"]
    assert has_ended(started["pid"])


@pytest.mark.parametrize(
    ("system", "machine", "line"),
    [
        ("Darwin", "arm64", "brew install cloudflared"),
        ("Windows", "AMD64", "winget install --id Cloudflare.cloudflared"),
        ("Linux", "x86_64", "/cloudflared-linux-amd64 "),
        ("Linux", "aarch64", "/cloudflared-linux-arm64 "),
    ],
)
def test_each_system_has_its_install_line(monkeypatch, system, machine, line):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    assert line in cloudflared.install_line()


def test_a_missing_program_is_told_with_its_install_line(site, stand_in, tmp_path):
    stand_in.uninstall()
    hosting = accepted(site.press("tunnel"))["hosting"]
    assert (hosting["tunnel"], hosting["install"]) == ("failed", cloudflared.install_line())
    done = run(tmp_path, "serve", "--online", "--no-browser", "--port", 0)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (1, cloudflared.install_line())


def test_the_flag_explains_once_and_the_tunnel_ends_however_the_server_does(stand_in, tmp_path):
    def kill_its_keeper_too():
        keeper = psutil.Process(stand_in.runs[-1]["pid"]).parent()
        keeper.suspend()
        server.kill()
        keeper.kill()

    server = Server(tmp_path, "--online")
    for end in [server.stop, server.kill] + [kill_its_keeper_too] * (sys.platform == "linux"):
        with server:
            address = until(server, "open")["base"]
            eventually(lambda address=address: address in server.log)
            end()
            eventually(lambda: has_ended(stand_in.runs[-1]["pid"]), "the tunnel to end")
    assert server.log.count("the company Cloudflare") == 1
    assert "stopped working" not in server.log


@pytest.mark.skipif(os.name == "nt", reason="it is stopped there without tidying up")
def test_a_second_start_opens_the_running_copys_tunnel(stand_in, tmp_path):
    remember(tmp_path, free_port())
    with playing(tmp_path, "--no-browser"):
        said = run(tmp_path, "--online", "--no-browser").stdout
        assert "the company Cloudflare" in said
        assert f"https://{stand_in.runs[0]['hostname']}/" in said
    assert has_ended(stand_in.runs[0]["pid"])


def test_the_way_back_leads_only_the_friends_own_token_to_the_new_address(start, stand_in):
    def last_address(proof):
        return afar.http.post(f"api/games/{host.id}/way-back", json={"proof": proof})

    def sha256(text):
        return hashlib.sha256(text.encode()).hexdigest()

    with start() as site:
        host, afar = site.create(), go_online(site, stand_in)
        guest = afar.join(host)
        guest.deploy(FLEET)
        stale = host.call("GET", "way-back")
        assert stale["stranded"] is False
    with pytest.raises(httpx.ConnectError):
        guest.view()
    with start() as site:
        host = host.at(site)
        assert host.call("GET", "way-back") == {"stranded": True, "proof": None}
        afar = go_online(site, stand_in)
        old, new = (f"https://{started['hostname']}/" for started in stand_in.runs)
        proof = host.call("GET", "way-back")["proof"]
        assert proof == sha256(f"{new} {sha256(guest.token)}")[:32]
        assert accepted(last_address(proof)) == {"address": old}
        assert refusal(last_address(stale["proof"])) == (403, "bad-invite")
        assert refusal(last_address("é")) == (400, "bad-request")
        assert refusal(host.watcher().request("GET", "way-back")) == (403, "watching")

        # All that the host was told opens nothing.
        thief = host.at(afar)
        thief.token = proof
        assert refusal(thief.request("GET")) == (401, "bad-token")
        joining = afar.http.post(f"api/games/{host.id}/join", json={"invite": proof})
        assert refusal(joining) == (403, "bad-invite")

        assert guest.at(afar).view()["fleet"]
        assert host.call("GET", "way-back")["stranded"] is False
        assert accepted(last_address(proof)) == {"address": None}
        assert guest.at(afar).call("GET", "way-back") == {"stranded": None, "proof": None}
