"""The routes of a game between two people."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from battleship import Game, Record, Rules
from battleship.rules import PRESETS
from tests.house_rules import house_rules, random_action
from tests.serving import FLEET, OTHER_FLEET, Seat, accepted, refusal


@pytest.mark.parametrize("which", [*PRESETS, *range(10)])
def test_the_server_tells_just_what_the_referee_does(server, which):
    rules, rng = Rules.preset(which) if which in PRESETS else house_rules(which), Random(which)
    fleets = [str(rules.side(player).random_fleet(rng)) for player in (0, 1)]
    seats = server.battle(which if which in PRESETS else rules.to_dict(), *fleets)
    game = Game(rules, seats[0].fleet, seats[1].fleet)
    with seats[0].socket() as live:
        while not game.over:
            player, number = game.turn, len(game.reports)
            action = "resign" if number == 40 else random_action(game.view(player), rng)
            assert seats[player].play(action, number) == game.play(action).to_dict()
            assert live.drain() == seats[0].view()
    for player, seat in enumerate(seats):
        told, known = seat.view(), game.view(player).to_dict()
        for side in told["sides"]:
            del side["empty"]
        assert {key: told[key] for key in known} == known
    assert Record.parse(seats[0].call("GET", "record")["record"]).game.reports == game.reports


def test_an_invitation_can_be_looked_at_freely_and_used_once(server):
    host = server.create("admiral", name="Ada", clock=60)
    path, invite = f"api/games/{host.id}", {"invite": host.made["invite"]}
    before = host.view()
    seen = accepted(server.http.post(f"{path}/preview", json=invite))
    assert (seen["host"], seen["used"], seen["clock"]) == ("Ada", False, 60)
    assert seen["guide"]["name"] == "Admiral"
    assert host.view() == before
    assert host.call("GET", "links")["invite"] == invite["invite"]
    for route in ("preview", "join"):
        wrong = server.http.post(f"{path}/{route}", json={"invite": host.token})
        assert refusal(wrong) == (403, "bad-invite")
    with ThreadPoolExecutor(6) as pool:
        tries = pool.map(lambda _: server.http.post(f"{path}/join", json=invite), range(6))
    assert sorted(each.status_code for each in tries) == [200, *[409] * 5]
    assert accepted(server.http.post(f"{path}/preview", json=invite))["used"]
    assert host.call("GET", "links")["invite"] is None


def test_a_guest_whose_answer_was_lost_can_join_again(server):
    host = server.create()
    assert server.join(host, retry="r" * 16).token == server.join(host, retry="r" * 16).token
    other = {"invite": host.made["invite"], "retry": "s" * 16}
    assert refusal(server.http.post(f"api/games/{host.id}/join", json=other))[1] == "invite-used"


def test_fleets_can_change_until_both_are_in(server):
    host = server.create()
    assert refusal(host.request("PUT", "fleet", fleet="A1-B2")) == (422, "bad-fleet")
    host.deploy(OTHER_FLEET)
    host.call("DELETE", "fleet")
    guest = server.join(host)
    view = guest.deploy(OTHER_FLEET)
    assert (view["you"], view["turn"], view["phase"]) == (None, None, "deploying")
    assert [(seat["ready"], seat["hash"]) for seat in view["seats"]] == [
        (False, None),
        (True, None),
    ]
    assert refusal(guest.request("POST", "actions", number=0, action="A1")) == (409, "not-started")
    locked = host.deploy(FLEET)
    assert {locked["you"], guest.view()["you"]} == {0, 1}
    assert host.deploy(FLEET) == locked
    assert refusal(host.request("PUT", "fleet", fleet=OTHER_FLEET)) == (409, "fleet-locked")
    assert refusal(host.request("DELETE", "fleet")) == (409, "fleet-locked")


def test_the_lot_falls_both_ways(server):
    firsts = set()
    for _ in range(40):
        firsts.add(server.battle()[0].view()["seat"])
        if len(firsts) == 2:
            break
    assert firsts == {0, 1}


def test_an_action_sent_again_is_played_once(server):
    first, second = server.battle("tactical")
    with ThreadPoolExecutor(6) as pool:
        reports = list(pool.map(lambda text: first.play(text, 0), ["e5", "bomb E5", "E5"] * 2))
    asked = second.play("intel do any ships touch?", 1)
    assert reports == [first.play(" BOMB e5", 0)] * 6
    assert asked == second.play("intel do any ships touch?", 1) == second.play(asked["action"], 1)
    assert first.view()["reports"] == [reports[0], asked]


def test_of_two_racing_tabs_one_plays(server):
    first, _ = server.battle()
    with ThreadPoolExecutor(6) as pool:
        tries = pool.map(
            lambda row: first.request("POST", "actions", number=0, action=f"A{row}"), range(1, 7)
        )
    assert sorted(each.status_code for each in tries) == [200, *[409] * 5]
    assert first.view()["number"] == 1


def test_refused_actions_change_nothing(server):
    first, second = server.battle()
    first.play("E5")
    before = second.view()
    for seat, number, action, expected in [
        (first, 0, "E6", (409, "stale")),
        (first, 0, "nonsense", (409, "stale")),
        (second, 0, "E5", (409, "stale")),
        (second, 2, "E5", (409, "stale")),
        (second, -1, "E5", (409, "stale")),
        (second, 10**30, "E5", (409, "stale")),
        (first, 1, "E6", (409, "not-your-turn")),
        (second, 1, "K1", (422, "off-board")),
        (second, 1, "recon A1-B2", (422, "unknown-action")),
        (second, 1, "timeout", (422, "unknown-action")),
    ]:
        assert refusal(seat.request("POST", "actions", number=number, action=action)) == expected
    assert second.view() == before
    assert first.play("resign") == {"player": 0, "action": "resign"}
    assert second.view()["verdict"] == "You won: Opponent resigned."
    assert refusal(second.request("POST", "actions", number=2, action="A1")) == (409, "game-over")


def test_reading_spends_nothing_and_can_be_done_while_waiting(server):
    first, second = server.battle("tactical")
    question = "intel do any ships touch?"
    read = first.call("POST", "read", action=question)
    assert refusal(second.request("POST", "read", action=question)) == (409, "not-your-turn")
    assert second.call("POST", "read", action=question, early=True) == read
    assert first.call("POST", "read", action="recon b2 to a1") == {
        "action": "recon A1-B2",
        "reading": None,
        "name": "recon",
        "squares": ["A1", "B1", "A2", "B2"],
    }
    played = first.play(question, 0)
    assert (played["action"], played["reading"]) == (read["action"], read["reading"])
    for starter in second.call("GET", "intel")["starters"]:
        assert (
            second.call("POST", "read", action=f"intel {starter['text']}")["reading"]
            == starter["label"]
        )


def test_only_a_games_own_keys_open_it(server):
    (first, _), (stranger, _) = server.battle(), server.battle()
    assert refusal(server.http.get(f"api/games/{first.id}")) == (401, "bad-token")
    assert refusal(Seat(server, first.id, stranger.token).request("GET")) == (401, "bad-token")
    for game in ("0" * 16, "%00", "x" * 500):
        assert refusal(Seat(server, game, first.token).request("GET")) == (404, "no-game")
    watcher = first.watcher()
    assert (watcher.view()["you"], watcher.view()["fleet"]) == (None, None)
    for route in ("POST actions", "POST read", "POST chat", "PUT fleet", "GET draft", "GET links"):
        assert refusal(watcher.request(*route.split())) == (403, "watching")


def test_the_hashes_shown_at_the_start_fit_the_record_at_the_end(server):
    first, second = server.battle(name="Ada")
    shown = sorted(first.view()["seats"], key=lambda seat: seat["player"])
    assert [seat["salt"] for seat in shown] == [None, None]
    assert refusal(first.request("GET", "record")) == (409, "not-over")
    second.play("resign")
    text = first.watcher().call("GET", "record")["record"]
    checked = accepted(server.http.post("api/records/check", json={"record": text}))
    pairs = zip(Record.parse(text).salts, (first.fleet, second.fleet), strict=True)
    hashes = [hashlib.sha256(f"{salt}:{fleet}".encode()).hexdigest() for salt, fleet in pairs]
    assert [seat["hash"] for seat in shown] == checked["hashes"] == hashes
    assert checked["names"] == [seat["name"] for seat in shown]
    moved = server.http.post("api/records/check", json={"record": text.replace("A9-B9", "B9-C9")})
    assert refusal(moved) == (422, "bad-record")


def test_a_rematch_needs_both_and_swaps_the_first_move(server):
    first, second = server.battle(name="Ada", clock=600)
    assert refusal(first.request("POST", "rematch")) == (409, "not-over")
    winner, scores = first.view()["seat"], [0, 0]
    for _ in range(2):
        second.play("resign")
        scores[winner] += 1
        assert [seat["score"] for seat in first.view()["seats"]] == scores
        assert first.call("POST", "rematch") == first.call("POST", "rematch") == {"game": None}
        first.call("DELETE", "rematch")
        assert second.call("POST", "rematch") == {"game": None}
        game = first.call("POST", "rematch")["game"]
        assert second.call("POST", "rematch")["game"] == second.view()["rematch"]["game"] == game
        first, second = Seat(server, game, second.token), Seat(server, game, first.token)
        first.deploy(FLEET)
        view = second.deploy(FLEET)
        assert (view["you"], view["seat"], view["clock"]["seconds"]) == (1, winner, 600)
        assert [seat["score"] for seat in view["seats"]] == scores
        assert view["seats"][0]["name"] == "Ada"
        winner = 1 - winner


def test_pass_and_play_gives_one_browser_both_seats(server):
    one = server.create("classic", "local", name="Ada")
    seats = [one, Seat(server, one.id, one.made["second_token"])]
    assert one.made["invite"] is None
    mover = [seat.deploy(FLEET) for seat in seats][1]["you"] ^ 1
    seats[mover].play("A1")
    assert one.view()["log"][0]["text"] == f"{('Ada', 'Player 2')[mover]} bombed A1: hit."
    assert refusal(one.request("POST", "coach")) == (403, "no-coach")
    one.play("resign")
    assert one.call("POST", "rematch")["game"]


def test_names_and_chat_stay_short_plain_text(server):
    host = server.create(name=" <b>Ada</b>\n\x1b\u202e\0 L ")
    guest = server.join(host, name="you")
    assert [seat["label"] for seat in host.view()["seats"]] == ["<b>Ada</b> L", "“you”"]
    guest.call("PUT", "name", name="Bo")
    guest.call("POST", "chat", text="good\nluck 🚢")
    assert host.view()["chat"] == [{"seat": 1, "text": "good luck 🚢"}]
    assert host.view()["seats"][1]["name"] == "Bo"
    assert host.watcher().view()["chat"] == []
    for text in (" ", "x" * 201):
        assert refusal(guest.request("POST", "chat", text=text)) == (400, "bad-request")
    assert refusal(guest.request("PUT", "name", name="x" * 31)) == (400, "bad-request")


def test_my_games_says_whose_turn_it_is_and_what_is_gone(server):
    first, second = server.battle()
    held = [{"id": first.id, "token": token} for token in (first.token, second.token, "wrong")]
    body = {"games": [*held, {"id": "lost", "token": first.token}]}
    games = accepted(server.http.post("api/summaries", json=body))["games"]
    assert [game.get("your_turn") for game in games] == [True, False, None, None]
    assert [game["gone"] for game in games] == [False, False, True, True]
    first.play("resign")
    games = accepted(server.http.post("api/summaries", json=body))["games"]
    assert [game["won"] for game in games[:2]] == [False, True]
