"""Land, shapes, pieces, new abilities and uneven sides, as the page and programs get them."""

import pytest

from battleship import Record, Rules
from battleship.rules.library import EXAMPLES, example
from tests.serving import FLEET, Seat, accepted, eventually, refusal

ISLES = {
    "board": {"map": ["......", "..##..", "......", "......", "......", "......"]},
    "fleet": {"ships": {"HMS Tee": {"pattern": ["XXX", ".X."]}, "sub": 2}, "mines": 1, "decoys": 1},
    "turn": {"hits": "named", "ammo": 20},
    "points": {"start": 3},
    "weapons": {"torpedo": {"travels": True, "needs": "sub", "cost": 2}},
    "scans": {"radar": {"reports": "distance"}},
}
HIDDEN = "A4+B4+C4+B5, E1-F1, mine F6, decoy A1"
UNEVEN = {
    "first": {"fleet": {"ships": [2]}},
    "second": {"intel": {"uses": 2}, "turn": {"shots": 2}},
}


def post(server, route, **body):
    return accepted(server.http.post(f"api/{route}", json=body))


def by_name(guide):
    return {ability["name"]: ability for ability in guide["abilities"]}


def test_the_guide_draws_land_hulls_pieces_and_runs(server):
    guide = post(server, "guide", rules=ISLES)["guide"]
    assert (guide["land"], guide["sides"]) == (["C2", "D2"], None)
    tee, sub = guide["fleet"]["ships"]
    assert (tee["label"], sub["label"]) == ("HMS Tee", "Sub")
    assert tee["squares"] == [[0, 0], [1, 0], [2, 0], [1, 1]]
    assert [(p["kind"], p["count"]) for p in guide["fleet"]["pieces"]] == [
        ("mine", 1),
        ("decoy", 1),
    ]
    torpedo = by_name(guide)["torpedo"]
    assert (torpedo["style"], torpedo["cost"], torpedo["needs"]) == ("run", 2, "sub")
    assert ["F2", "E2"] in [run["squares"] for run in torpedo["runs"]]
    assert len(post(server, "guide", rules="russian")["guide"]["fleet"]["berth"]) == 8


def test_the_view_carries_what_is_drawn(server):
    first, second = server.battle(ISLES, HIDDEN, HIDDEN)
    for seat, action in [(first, "torpedo F4-A4"), (second, "radar F3"), (first, "E1")]:
        seat.play(action)
    second.play("A1")
    first.play("F1")
    view = first.watcher().view()
    run, ring = (line["mark"] for line in view["log"][:2])
    assert (run["style"], run["squares"]) == ("run", ["F4", "E4", "D4", "C4"])
    assert (ring["style"], ring["origin"], ring["label"]) == ("ring", "F3", "2")
    assert all(line["outcome"] in line["text"] for line in view["log"])
    chart = view["charts"][1]
    assert chart["wrecks"] == [{"squares": ["E1", "F1"], "name": "sub", "twin": 0}]
    assert (chart["fatal"], chart["names"]["C4"]) == (["E1", "F1"], "HMS Tee")
    assert chart["usable"] == {"bomb": True, "torpedo": False, "radar": True}
    assert (view["sides"][0]["decoys"], view["sides"][0]["ammo"]) == (["A1"], 17)


def test_a_fleet_may_be_given_as_its_layout(server):
    laid = post(server, "fleets/check", rules=ISLES, fleet=HIDDEN)
    assert laid["pieces"] == [{"kind": "mine", "square": "F6"}, {"kind": "decoy", "square": "A1"}]
    assert post(server, "fleets/check", rules=ISLES, fleet=laid) == laid
    host = server.create(ISLES)
    assert host.call("GET", "draft?layout") == {"fleet": None, "layout": None}
    aground = {"ships": [{"squares": ["C2", "D2"]}, {"squares": ["C2"]}], "pieces": laid["pieces"]}
    host.call("PUT", "draft", fleet=aground)
    kept = host.call("GET", "draft?layout")["layout"]
    assert host.call("GET", "draft")["fleet"] == "C2-D2, C2, mine F6, decoy A1"
    assert [ship["squares"] for ship in kept["ships"]] == [["C2", "D2"], ["C2"]]
    assert refusal(host.request("PUT", "fleet", fleet=aground)) == (422, "bad-fleet")
    assert refusal(host.request("PUT", "fleet", fleet={"ships": 1})) == (400, "bad-request")
    assert host.call("PUT", "fleet", fleet=laid, quiet=True) == {}
    assert host.deploy(laid)["layout"] == laid


def test_a_random_fleet_keeps_the_shapes_asked_for(server):
    rules = {"extends": "tactical", "fleet": {"shapes": [["XX", "X."]]}}
    laid = post(server, "fleets/random", rules=rules, like=[["A1", "B1", "A2"], ["A5", "A6", "A7"]])
    assert [ship.bent for ship in Rules.from_dict(rules).check_fleet(laid["fleet"]).ships] == [
        True,
        False,
    ]


def test_a_kept_fleet_is_fitted_to_other_rules(server):
    fleets = [FLEET, f"{FLEET}, admiral J10, mine J9", "A1-B1", "nonsense"]
    added, kept, *unfit = post(server, "fleets/fit", rules="admiral", fleets=fleets)["layouts"]
    assert added["fleet"].startswith(f"{FLEET}, admiral ")
    assert (kept["fleet"], unfit) == (f"{FLEET}, admiral J10", [None, None])


@pytest.mark.parametrize(("given", "player"), [({}, 0), ({"side": "second"}, 1)])
def test_uneven_rules_draw_no_lot_and_a_rematch_keeps_the_sides(server, given, player):
    host = server.create(UNEVEN, **given)
    seen = post(server, f"games/{host.id}/preview", invite=host.made["invite"])
    assert seen["side"] == ("second", "first")[player]
    assert seen["guide"]["fleet"] == seen["guide"]["sides"][1 - player]["fleet"]
    seats = [host, server.join(host)][:: -1 if player else 1]
    for _ in range(3):
        assert [seat.view()["side"] for seat in seats] == ["first", "second"]
        assert ["intel" in by_name(seat.view()["guide"]) for seat in seats] == [False, True]
        assert refusal(seats[0].request("PUT", "fleet", fleet=FLEET)) == (422, "bad-fleet")
        seats[0].deploy("A1-B1")
        assert seats[1].deploy(FLEET)["you"] == 1
        assert [seat.view()["can_ask"] for seat in seats] == [False, True]
        assert [seat.request("GET", "intel").status_code for seat in seats] == [422, 200]
        seats[0].play("resign")
        assert Record.parse(seats[0].call("GET", "record")["record"]).game.winner == 1
        games = [seat.call("POST", "rematch")["game"] for seat in seats]
        seats = [Seat(server, games[1], seat.token) for seat in seats]


@pytest.mark.parametrize(("side", "ships"), [("first", 1), ("second", 5)])
def test_fleets_are_made_for_a_side_and_the_computer_takes_the_other(server, side, ships):
    laid = post(server, "fleets/random", rules=UNEVEN, side=side)
    assert len(laid["ships"]) == ships
    assert post(server, "fleets/check", rules=UNEVEN, side=side, fleet=laid["fleet"]) == laid
    me = server.create(UNEVEN, "computer", level="easy", side=side)
    assert me.deploy(laid["fleet"])["you"] == (side == "second")
    eventually(lambda: (view := me.view())["turn"] == view["you"])
    me.play("resign")
    assert sorted(len(each["ships"]) for each in me.view()["layouts"]) == [1, 5]


@pytest.mark.parametrize(("who", "side"), [("me", "first"), ("other", "second")])
def test_a_head_start_goes_to_whom_it_is_given(server, who, side):
    terms = {"head_start": 2, "head_start_for": who}
    view, told = server.create(**terms).view(), post(server, "guide", rules="classic", **terms)
    assert (view["side"], view["guide"], len(told["head_starts"])) == (side, told["guide"], 3)
    assert ("big bomb" in by_name(view["guide"])) == (who == "me")
    twice = server.http.post("api/guide", json={"rules": view["rules"], **terms})
    assert refusal(twice) == (422, "bad-rules")


def test_presets_come_in_groups_and_known_variants_are_offered(server):
    presets = accepted(server.http.get("api/setup"))["presets"]
    assert [each["key"] for each in presets if not each["group"]] == ["tactical", "admiral"]
    offered = accepted(server.http.get("api/workshop/examples"))["examples"]
    assert [Rules.from_dict(each["rules"]) for each in offered] == [*map(example, EXAMPLES)]
