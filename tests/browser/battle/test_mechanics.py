"""Each mechanic can be played in the page, and leaves a mark with a shape and a name."""

import re

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.players import OWN, Keyboard, Touch
from tests.browser.tables import Opponent, await_turn, begin, sit
from tests.serving import Seat

SHIPS = {"carrier": {"pattern": ["XXX", ".X."]}, "cruiser": 3, "submarine": 2}
FLEET = "A1-C1+B2, A4-C4, A6-B6"
ENEMY = "C2-E2+D3, B7-D7, F9-F10"
ISLAND = [*["." * 10] * 4, "....##....", *["." * 10] * 5]


def names(player, expected, grid="Enemy waters"):
    for name in expected:
        expect(player.square(name.split(",")[0], grid)).to_have_accessible_name(name)


def test_land_mines_decoys_and_torpedoes_on_a_phone(visit, server):
    rules = {
        "board": {"map": ISLAND},
        "fleet": {"ships": SHIPS, "mines": 1, "decoys": 1},
        "turn": {"sinking": "shown"},
        "weapons": {"torpedo": {"travels": True, "sinks": True}},
    }
    ana, seat = begin(server, rules, f"{FLEET}, mine A9, decoy B9", f"{ENEMY}, mine H6, decoy J1")
    player = sit(visit, ana, Touch, SMALL_PHONE, reduced_motion="no-preference")
    page, ben = player.page, Opponent(seat, player)
    names(player, ["A9, mine", "B9, decoy", "B2, bent ship of 4", "E5, land"], OWN)
    player.pick("E5")
    expect(page.locator("#toasts")).to_have_text("E5 is land.")

    player.choose("Torpedo")
    player.pick("A5")
    assert player.selected() == ["A5", "B5", "C5", "D5"]
    player.pick("D1")
    player.turn()
    expect(page.locator(".prompt")).to_contain_text("Torpedo A1-J1")
    player.pick("A2")
    page.evaluate("addEventListener('animationstart', e => window[e.animationName] = true)")
    player.press("Fire")
    assert page.locator("#toasts", has_text="is land").count() == 0
    ben.answer()
    page.wait_for_function("() => window.run")
    names(player, ["B2, miss, torpedo, latest action", "D3, hit, sunk, bent ship of 4"])

    player.bomb("J1")
    ben.answer()
    player.bomb("H6")
    expect(page.get_by_text("You lose your next turn to a mine.")).to_be_visible()
    names(player, ["J1, decoy, struck", "H6, mine, struck, latest action"])
    page.emulate_media(reduced_motion="reduce")
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    seat.play("resign")
    expect(player.button("No ship moved")).to_be_visible()


def test_purses_turns_radar_named_hits_and_a_weapon_lost_with_its_ship(visit, server):
    rules = {
        "fleet": {"ships": SHIPS},
        "turn": {"hits": "named", "ammo": 9},
        "points": {"start": 3, "per_turn": 1},
        "weapons": {"cross": {"pattern": [".X.", "XXX", ".X."], "overhang": True, "cost": 3}},
        "scans": {"radar": {"reports": "distance", "cost": 2, "needs": "submarine"}},
    }
    ana, seat = begin(server, rules, FLEET, ENEMY)
    player = sit(visit, ana, Keyboard)
    page, ben = player.page, Opponent(seat, player)
    expect(player.button("Radar")).to_have_accessible_name("Radar, costs 2 points")
    player.fire("Radar", "H2")
    assert ben.answer("A6")["distance"] == 3
    names(player, ["H2, proved empty, radar on H2 found a distance of 3, latest action"])
    names(player, ["E2, on the ring round H2"])
    expect(page.locator(".far .ring .line")).to_have_attribute("width", "240")
    expect(page.locator(".means > *")).to_have_text(
        ["2 points · 8 turns left", "Ben: 4 points · 8 turns left"]
    )
    player.choose("Cross")
    expect(page.locator("#toasts")).to_have_text("The cross costs 3 points, and you have 2.")

    player.bomb("C2")
    ben.answer("B6")
    expect(player.button("Radar")).to_have_accessible_name("Radar, lost with your submarine")
    expect(player.button("Radar")).to_be_disabled()
    tip = page.get_by_role("complementary", name="Tip")
    expect(tip).to_contain_text("lies on the ring")
    player.fire("Cross", "F10")
    assert ben.answer()["action"] == "cross F9 E10 F10 G10"
    expect(tip.filter(has_text="lies on the ring")).to_be_hidden()
    names(player, ["C2, hit, carrier"])
    expect(page.locator(".far .tag")).to_have_text(["Ca", "S", "S"])


def test_a_counted_volley_leaves_its_number_and_count(visit, server):
    rules = {"fleet": {"ships": SHIPS}, "turn": {"shots": 3, "hits": "count"}}
    ana, seat = begin(server, rules, FLEET, ENEMY)
    player = sit(visit, ana)
    ben = Opponent(seat, player)
    for volley, reply in (("C2 H2 J5", "A1 J1 J2"), ("A9 A10 B10", "J3 J4 J5")):
        for square in volley.split():
            player.pick(square)
        player.press("Fire")
        ben.answer(f"bomb {reply}")
    names(player, ["C2, volley 1 made 1 hit", "A9, miss, volley 2 made 0 hits, latest action"])
    names(player, ["A1, hit, bent ship of 4, volley 1 made 1 hit"], OWN)
    expect(player.page.locator(".far .volley")).to_have_count(6)
    player.pick("H2")
    expect(player.page.locator("#toasts")).to_have_text("H2 has been bombed already.")
    seat.play("resign")
    names(player, ["C2, hit, bent ship of 4, volley 1 made 1 hit"])


def test_on_the_table_a_counted_volley_does_not_show_its_true_hits(visit, server):
    rules = {"fleet": {"ships": SHIPS}, "turn": {"shots": 2, "hits": "count"}}
    first = server.create(rules, "local")
    second = Seat(server, first.id, first.made["second_token"])
    first.deploy(FLEET)
    (second if second.deploy(FLEET)["you"] == 0 else first).play("bomb A1 J1")
    player = Touch(visit(f"#/seat/{first.id}/{first.token}/{second.token}/table", Touch.device))
    names(player, [f"{square}, volley 1 made 1 hit, latest action" for square in ("A1", "J1")], OWN)


def test_each_side_has_its_own_abilities_and_sees_the_other_s(visit, server):
    rules = {
        "fleet": {"ships": [2]},
        "first": {"weapons": {"pair": {"pattern": ["XX"], "uses": 2}}},
        "second": {"scans": {"sonar": {}}, "fleet": {"ships": [3, 1]}},
    }
    ana, ben = begin(server, rules, "A1-B1", "A1-C1, J10")
    first, second = sit(visit, ana), sit(visit, ben)
    expect(first.page.locator(".action-name")).to_have_text(["Bomb", "Pair"])
    expect(second.page.locator(".action-name")).to_have_text(["Bomb", "Sonar"])
    expect(first.page.locator(".afloat li")).to_have_text(["3", "1"])
    first.fire("Pair", "E5")
    await_turn(ben)
    names(second, ["E5, miss, pair, latest action"], OWN)
    row = second.page.get_by_role("row", name=re.compile("^Pair left"))
    expect(row.get_by_role("cell")).to_have_text(["–", "1"])
