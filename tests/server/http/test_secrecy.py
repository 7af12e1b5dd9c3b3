"""Nothing that a player or a watcher receives depends on the hidden fleet."""

import re
from contextlib import ExitStack
from random import Random

import pytest

from tests.house_rules import house_rules
from tests.match.twins import twin_games
from tests.serving import Seat

MINE = "A1-C1, E5, admiral J1"
# They differ in number, length, direction and Admiral; in the first, the hit on B2 sinks a ship.
HIDDEN = ["B2, D8-H8, J3-J5, admiral A10", "B2-B7, F10-G10, admiral H2"]
MINE_FIRST = [
    ("B2", "A1"),
    ("recon A1-C3", "recon D1-J10"),
    ("intel do any ships touch?", "intel do you have more than 2 ships?"),
    ("pair E1-F2", "carpet A9-E9"),
    ("homing E6", "homing E5"),
]
PROBES = ["B2", "B3", "D8", "homing B2", "block G7-H8", "intel have I sunk a ship?", "intel B3?"]


class Recorder:
    """Every response, headers and all, and every socket message."""

    def __init__(self, server):
        self.server, self.heard = server, []

    def request(self, seat, method, route="", **body):
        response = seat.request(method, route, **body)
        headers = [header for header in response.headers.raw if header[0] != b"date"]
        self.heard.append(f"{route} {response.status_code} {headers} {response.text}")

    def pry(self, me, watcher):
        for seat in (me, watcher):
            for route in ("", "record", "draft", "intel"):
                self.request(seat, "GET", route)
            for route in ("coach", "rematch"):
                self.request(seat, "POST", route)
            held = {"games": [{"id": seat.id, "token": seat.token}]}
            summary = self.server.http.post("api/summaries", json=held).text
            self.heard.append(re.sub(r'"updated":\d+', "", summary))
        for action in PROBES:
            self.request(me, "POST", "read", action=action, early=True)
            self.request(me, "POST", "actions", number=99, action=action)


def overhear(server, hidden, *, to_the_end=False):
    """All that the host and a watcher receive, or None if the host does not win the lot."""
    me, recorder = server.create("total-war"), Recorder(server)
    watcher = me.watcher()
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.socket()) for seat in (me, watcher)]
        enemy = server.join(me)
        enemy.call("PUT", "draft", fleet=hidden)
        enemy.deploy(hidden)
        recorder.pry(me, watcher)
        recorder.request(me, "PUT", "fleet", fleet=MINE)
        if me.view()["you"] != 0:
            return None
        for turn, (mine, theirs) in enumerate(MINE_FIRST):
            recorder.request(me, "POST", "actions", number=2 * turn, action=mine)
            enemy.play(theirs, 2 * turn + 1)
        recorder.pry(me, watcher)
        hashes = [seat["hash"] for seat in me.view()["seats"]]
        if to_the_end:
            me.play("resign")
        for live in sockets:
            live.drain()
        heard = "\n".join(recorder.heard + sockets[0].raw + sockets[1].raw)
    for random in (me.id, *hashes):
        heard = heard.replace(random, "#" * len(random))
    return heard.splitlines()


def transcripts(server, **options):
    tries = ((overhear(server, fleet, **options) for _ in range(40)) for fleet in HIDDEN)
    return [next(filter(None, each)) for each in tries]


def test_two_hidden_fleets_sound_the_same_but_for_the_hash(server):
    one, other = transcripts(server)
    assert one == other
    assert sum('"hits":["B2"]' in line for line in one) > 3


def test_the_same_recording_does_hear_the_fleets_at_the_end(server):
    assert HIDDEN[0] in transcripts(server, to_the_end=True)[0][-2]


def test_keys_are_neither_stored_nor_logged(server):
    first, second = server.battle()
    secrets = [first.token, second.token, (first.made or second.made)["invite"]]
    secrets += [first.watcher().token, second.watcher().token]
    with first.socket(), Seat(server, "lost", first.token).socket():
        first.play("A1")
    written = b"".join(path.read_bytes() for path in server.folder.iterdir() if path.is_file())
    assert first.id.encode() in written
    assert len(set(secrets)) == 5
    assert not [secret for secret in secrets if secret.encode() in written or len(secret) < 32]


@pytest.mark.parametrize("key", ["invite", "hash"])
def test_what_others_know_is_no_token(server, key):
    first, second = server.battle()
    known = (first.made or second.made) | first.view()["seats"][0]
    assert Seat(server, first.id, known[key]).request("GET").status_code == 401


def overhear_twins(server, rules, mine, hidden, moves, player):
    """All that `player` and a watcher receive, with the lot drawn until it falls that way."""
    side = ("first", "second")[player]
    me, recorder = server.create(rules.to_dict(), side=side), Recorder(server)
    watcher, enemy = me.watcher(), server.join(me)
    with me.socket() as live, watcher.socket() as watching:
        enemy.deploy(str(hidden))
        if me.deploy(str(mine))["you"] != player:
            return None
        for number, (mover, action) in enumerate(moves):
            if mover == player:
                recorder.request(me, "POST", "actions", number=number, action=action)
            else:
                enemy.play(action, number)
        recorder.pry(me, watcher)
        live.drain()
        watching.drain()
    heard = "\n".join(recorder.heard + live.raw + watching.raw)
    for random in (me.id, *(seat["hash"] for seat in me.view()["seats"])):
        heard = heard.replace(random, "#" * len(random))
    return heard.splitlines()


@pytest.mark.parametrize("seed", range(10))
def test_under_any_house_rules_fleets_that_gave_the_same_reports_sound_the_same(server, seed):
    rules, player = house_rules(seed), seed % 2
    games, moves = twin_games(rules, player, Random(seed))

    def transcript(game):
        fleets = game.fleets[player], game.fleets[1 - player]
        tries = (overhear_twins(server, rules, *fleets, moves, player) for _ in range(40))
        return next(filter(None, tries))

    assert transcript(games[0]) == transcript(games[1])
