"""Every public route and the socket, in one conversation."""

import json
import re

from tests.release.support import assert_kept, frozen
from tests.serving import Seat

RULES = {
    "board": {"width": 4, "height": 4},
    "fleet": {"ships": {"sloop": 2}},
    "scans": {"recon": {}},
    "intel": {},
}
FLEET, RETRY = "A1-B1", "0123456789abcdef"
VIEW = """phase seat you turn over winner ending reports number rules fleet fleets sides question
    asks_left seats log verdict clock chat rematch id opponent level"""
PRIVATE = {"guide", "label", "database"}
VARYING = "id token second_token invite watch game hash salt left version message reason reading"


def public(value, key=None):
    """Without the page's own keys, and with only the type of what differs from run to run."""
    if isinstance(value, list):
        return [public({"text": each["text"]} if key == "log" else each) for each in value]
    if isinstance(value, dict):
        kept = [*VIEW.split(), "type"] if "phase" in value else value.keys() - PRIVATE
        return {name: public(item, name) for name, item in value.items() if name in kept}
    if key == "record":
        return re.sub(r"(salt:|hash:|  #) .*", r"\1", value)
    if key in VARYING.split() and value is not None:
        return "text" if isinstance(value, str) else "number"
    return value


class Conversation:
    def __init__(self, server):
        self.server, self.heard = server, {}

    def note(self, label, response):
        self.heard[label] = [response.status_code, public(response.json())]
        return response.json()

    def post(self, label, path, **body):
        return self.note(label, self.server.http.post(f"api/{path}", json=body))

    def ask(self, label, seat, method, route="", **body):
        return self.note(label, seat.request(method, route, **body))


def set_up(talk):
    """The host's and the guest's seats, once the lot has fallen to the host."""
    made = talk.post("create", "games", rules=RULES, opponent="friend", name="Ana", clock=3600)
    host, game = Seat(talk.server, made["id"], made["token"]), f"games/{made['id']}"
    talk.post("preview", f"{game}/preview", invite=made["invite"])
    talk.post("wrong invite", f"{game}/join", invite="nonsense")
    talk.ask("links", host, "GET", "links")
    talk.post("join", f"{game}/join", invite=made["invite"], name="Ben", retry=RETRY)
    again = talk.post("join again", f"{game}/join", invite=made["invite"], retry=RETRY)
    guest = Seat(talk.server, host.id, again["token"])
    talk.post("used invite", f"{game}/join", invite=made["invite"])
    talk.ask("name", guest, "PUT", "name", name="Zoë")
    talk.ask("no draft", host, "GET", "draft")
    talk.ask("put draft", host, "PUT", "draft", fleet="A1-C1")
    talk.ask("draft", host, "GET", "draft")
    talk.ask("bad fleet", host, "PUT", "fleet", fleet="A1-C1")
    talk.ask("deploy", host, "PUT", "fleet", fleet="C3-C4")
    talk.ask("take back", host, "DELETE", "fleet")
    talk.ask("too early", host, "POST", "actions", number=0, action="A1")
    host.deploy(FLEET)
    lot = talk.ask("lock", guest, "PUT", "fleet", fleet="D2-D3")
    return (host, guest) if lot["you"] == 1 else set_up(talk)


def battle(talk, host, guest):
    talk.ask("locked", host, "PUT", "fleet", fleet=FLEET)
    talk.ask("read", host, "POST", "read", action="recon b2 to a1")
    talk.ask("read intel", host, "POST", "read", action="intel is any ship vertical?")
    talk.ask("off board", host, "POST", "actions", number=0, action="J10")
    talk.ask("out of turn", guest, "POST", "actions", number=0, action="A1")
    with guest.socket() as live:
        talk.heard["socket"] = public(json.loads(live.raw[0]))
        talk.ask("hit", host, "POST", "actions", number=0, action="D2")
        talk.ask("chat", host, "POST", "chat", text="Got you")
        talk.heard["socket's changes"] = public(live.until(lambda view: view["chat"]))
        talk.heard["socket's types"] = sorted({json.loads(raw)["type"] for raw in live.raw})
        talk.ask("hit again", host, "POST", "actions", number=0, action="D2")
        talk.ask("stale", guest, "POST", "actions", number=0, action="A1")
        talk.ask("scan", guest, "POST", "actions", number=1, action="recon A1-B2")
        talk.ask("not over", host, "GET", "record")
        talk.ask("watch", host.watcher(), "GET")
        talk.ask("watching", host.watcher(), "POST", "actions", number=2, action="A1")
        talk.ask("sink", host, "POST", "actions", number=2, action="D3")
        talk.ask("over", guest, "POST", "actions", number=3, action="A1")
        talk.ask("record", guest, "GET", "record")
        talk.ask("offer", guest, "POST", "rematch")
        talk.ask("ended", host, "GET")
        talk.ask("withdraw", guest, "DELETE", "rematch")
        guest.call("POST", "rematch")
        rematch = talk.ask("accept", host, "POST", "rematch")["game"]
    talk.ask("rematch", Seat(talk.server, rematch, host.token), "GET")


def around(talk, host):
    server = talk.server
    talk.note("about", server.http.get("api/about"))
    talk.post("local", "games", rules="salvo", opponent="local")
    made = talk.post("computer", "games", rules=RULES, opponent="computer", level="easy")
    talk.ask("against the computer", Seat(server, made["id"], made["token"]), "GET")
    talk.post("bad rules", "games", rules={"board": {"width": 99}}, opponent="friend")
    talk.post("bad request", "games", rules="classic", opponent="nobody")
    talk.ask("bad token", Seat(server, host.id, "nonsense"), "GET")
    talk.ask("no game", Seat(server, "nonsense", host.token), "GET")
    talk.note("not found", server.http.get("api/nonsense"))
    with Seat(server, host.id, "nonsense").socket() as live:
        talk.heard["socket's refusal"] = public(json.loads(live.raw[0]))


def converse(server):
    talk = Conversation(server)
    host, guest = set_up(talk)
    battle(talk, host, guest)
    around(talk, host)
    return talk.heard


freeze = converse


def test_every_public_route_answers_as_before(server):
    assert_kept(converse(server), frozen("routes"))
