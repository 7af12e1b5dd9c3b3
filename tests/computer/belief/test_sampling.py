"""The sampler and the list of fleets against exact enumeration, for each kind of evidence."""

from collections import Counter

import numpy as np
import pytest

from battleship import Rules
from battleship.board.squares import each
from battleship.computer import coach
from battleship.computer.belief.fleets import Belief
from battleship.computer.belief.sampling import sample
from battleship.computer.belief.ship_table import squares_of
from battleship.computer.endgame.listing import list_fleets
from battleship.computer.kernels.ships import LENGTH
from tests.computer.support import all_fleets, besiege, fitting, small_rules, weight

FIXED = {"ships": [3, 2]}
NAMED = {"ships": {"sloop": 2, "ketch": 2, "raft": 1}}
DESIGNED = {"max_ships": 3, "max_length": 3, "max_squares": 4}
MISSILE = {"missile": {"pattern": ["X"], "sinks": True}}
LINE = {"line": {"pattern": ["XXX"]}}
TWO, THREE, SOME = "A1-C1, B2-B3", "A1-B1, C1-C2, A3", "A1-B1, B2, D3"
APART = "A1-B1, D2, B3"


def told(sinking, **tables):
    return {"turn": {"sinking": sinking}, **tables}


def scan(reports):
    return told("silent", scans={"look": {"reports": reports}})


ASKING = told("silent", intel={})
CASES = {
    "nothing": (FIXED, {}, TWO, []),
    "nothing, of a designed fleet": (DESIGNED, told("silent"), SOME, []),
    "limits on a design": (
        {"min_ships": 2, "max_ships": 3, "max_length": 3, "min_squares": 4, "max_squares": 4},
        told("silent"),
        SOME,
        ["C2"],
    ),
    "hits and misses": (FIXED, told("silent"), TWO, ["B1", "B2", "C2"]),
    "the game not being over": (DESIGNED, told("silent"), SOME, ["A1", "B1", "B2", "C1", "A2"]),
    "no sinking told": (NAMED, told("announced"), THREE, ["B1", "C1"]),
    "a sinking announced": (NAMED, told("announced"), THREE, ["A1", "C1", "B1"]),
    "a sinking named": (NAMED, told("named"), THREE, ["A1", "C1", "B1"]),
    "a sinking named by length": (DESIGNED, told("named"), SOME, ["A1", "B1"]),
    "a sinking shown": (NAMED, told("shown"), THREE, ["A1", "C1", "B1"]),
    "two sinkings at once": (NAMED, told("announced", weapons=LINE), THREE, ["C2", "line A1-C1"]),
    "a missile": (NAMED, told("silent", weapons=MISSILE), THREE, ["C1", "missile A1"]),
    "a missile on a wreck": (
        DESIGNED,
        told("announced", weapons=MISSILE),
        SOME,
        ["A1", "B1", "missile A1"],
    ),
    "a count of ships": (DESIGNED, scan("ships"), SOME, ["look A1-B2", "look B2-D3"]),
    "a count of squares": (DESIGNED, scan("squares"), SOME, ["look A1-B2", "look B1-D2"]),
    "a scan for anything": (FIXED, scan("any"), TWO, ["look A3-B3", "look D1-D3"]),
    "touching at corners": (DESIGNED | {"touching": "corners"}, told("silent"), APART, ["B1"]),
    "no touching": (DESIGNED | {"touching": "never"}, told("announced"), APART, ["D2", "B1"]),
    "the Admiral": (
        {"max_ships": 2, "max_length": 3, "admiral": True},
        told("silent"),
        "A1-B1, D3, admiral A2",
        ["C1", "D1", "C2", "A3", "B3", "B1"],
    ),
    "an answer that is a sum": (DESIGNED, ASKING, SOME, ["intel {squares(any, rows 1)=2}"]),
    "an answer as of its time": (
        DESIGNED,
        ASKING,
        SOME,
        ["A1", "intel {ships(last and sunk)>=1}", "intel {unhit(any, rows 1)>=1}", "B1", "B2"],
    ),
    "an answer about contact": (DESIGNED, ASKING, SOME, ["intel {ships(touches(any))>=1}", "C2"]),
    "an answer of no to a number": (DESIGNED, ASKING, SOME, ["intel {ships(any)=2}"]),
    "an answer about a name": (
        NAMED,
        ASKING,
        THREE,
        ['intel {ships("ketch" and vertical)>=1 and ships("sloop" and above("raft"))>=1}'],
    ),
}

BENT = {"ships": {"hook": {"pattern": ["XX", "X."]}, "raft": 1}}
SLANTED = {"ships": [{"pattern": ["X.", ".X"]}, 2]}
TWINS = {"ships": {"sloop": {"length": 2, "count": 2}, "raft": 1}}
PAIR = {"max_ships": 2, "max_length": 2}
HOOK = "A1+B1+A2, D3"
RADAR = told("silent", scans={"radar": {"reports": "distance"}})
TORPEDO = {"torpedo": {"travels": True}}
COUNTED = {"shots": 3, "hits": "count"}
CASES |= {
    "land": (DESIGNED, told("silent", board={"map": ["....", "..#.", "#..."]}), SOME, ["B1"]),
    "a bent ship": (BENT, told("named"), HOOK, ["A1", "B1", "C2"]),
    "a bent ship sunk": (BENT, told("announced"), HOOK, ["A1", "B1", "A2"]),
    "a bent ship that touches none": (BENT | {"touching": "never"}, {}, HOOK, ["B1"]),
    "a bent ship counted once": (BENT, scan("ships"), HOOK, ["look A1-B3", "look B2-D3"]),
    "a diagonal ship": (SLANTED | {"touching": "corners"}, {}, "A1+B2, C3-D3", ["B2"]),
    "a design with shapes": (
        {"max_ships": 2, "max_length": 3, "max_squares": 4, "shapes": [["XX", "X."]]},
        ASKING,
        HOOK,
        ["B1", "intel {ships(touches(any))>=1}"],
    ),
    "an answer about bends": (
        {"max_ships": 2, "max_length": 3, "max_squares": 4, "shapes": [["XX", "X."]]},
        ASKING,
        HOOK,
        ["intel {ships(bent)>=1}", "intel {rows(any)=3}"],
    ),
    "one of two namesakes sunk": (TWINS, told("named"), THREE, ["A1", "C1", "B1"]),
    "named hits": (TWINS, {"turn": {"hits": "named"}}, THREE, ["B1", "C1"]),
    "a volley": (FIXED, {"turn": {"shots": 2}}, TWO, ["bomb B1 C2"]),
    "counted volleys": (FIXED, {"turn": COUNTED}, TWO, ["bomb A1 B2 D3", "bomb B1 C2 D1"]),
    "a sinking in a counted volley": (
        DESIGNED,
        {"turn": COUNTED | {"sinking": "announced"}},
        SOME,
        ["bomb A1 C1 A3", "bomb B1 C2 D1"],
    ),
    "a torpedo": (FIXED, told("silent", weapons=TORPEDO), TWO, ["torpedo D2-A2", "torpedo A1-A3"]),
    "radar": (DESIGNED, RADAR, SOME, ["D3", "radar D3", "radar A3"]),
    "overhang": (
        FIXED,
        told("silent", scans={"look": {"pattern": ["XXX"] * 3, "overhang": True}}),
        TWO,
        ["look at A1"],
    ),
    "mines": (
        PAIR | {"mines": 2},
        told("silent"),
        "A1-B1, D3, mine A2, mine C3",
        ["C1", "D1", "A2", "B2", "A3", "B3"],
    ),
    "a decoy among ships": (
        PAIR | {"decoys": 1},
        scan("ships"),
        "A1-B1, D3, decoy B2",
        ["look A1-B3", "look B2-D3"],
    ),
    "decoys among squares, one found": (
        PAIR | {"decoys": 2},
        scan("squares"),
        "A1-B1, D3, decoy B2, decoy A3",
        ["look A1-B3", "B2", "look B1-C3"],
    ),
    "a decoy beside ships that never touch": (
        {"ships": [2, 1], "decoys": 1, "touching": "never"},
        scan("squares"),
        "A1-B1, D3, decoy B2",
        ["look A1-B2", "B1"],
    ),
    "a decoy on the radar": (PAIR | {"decoys": 1}, RADAR, "A1-B1, decoy D3", ["radar D2"]),
    "a decoy that fools a scan but not Intel": (
        PAIR | {"decoys": 1},
        scan("any") | {"intel": {}},
        "A1-B1, decoy D3",
        ["look C3-D3", "intel {ships(in(rows 3))>=1}", "intel {ships(touches(any))>=1}"],
    ),
    "uneven sides": (DESIGNED, told("silent", second={"fleet": FIXED}), TWO, ["B1", "C2"]),
}


def believe(view):
    draws = sample(view.enemy, np.random.default_rng(1), sweeps=40_000, work=10**10, chains=4)
    assert draws.exact
    return Belief(view, draws)


def layouts(belief):
    fleets = belief.some_fleets(10**6)
    return Counter(frozenset(ship.squares for ship in fleet.ships) for fleet in fleets)


def listed(belief):
    listing, _ = list_fleets(belief.draws.puzzle, 100_000, 10**9)
    squares = [squares_of(belief.ships, s) * bool(n) for s, n in enumerate(belief.ships[LENGTH])]
    chances = Counter()
    for fleet, chance in zip(listing.fleets.tolist(), listing.weights.tolist(), strict=True):
        chances[frozenset(squares[ship] for ship in fleet) - {0}] += chance
    return chances


@pytest.mark.parametrize("case", CASES)
def test_the_belief_is_the_exact_one(case, no_habits):
    fleet_rules, tables, fleet, actions = CASES[case]
    rules = small_rules(4, 3, fleet_rules, **tables)
    game = besiege(rules, fleet, actions, own=None if rules.even else SOME)
    rules = rules.side(1)
    exact = Counter()
    for candidate in fitting(game, all_fleets(rules)):
        exact[frozenset(ship.squares for ship in candidate.ships)] += weight(candidate, rules)
    assert len(exact) > 1

    belief = believe(game.view(0))
    assert listed(belief) == pytest.approx({x: exact[x] / exact.total() for x in exact}, rel=1e-4)
    sampled = layouts(belief)
    assert set(sampled) <= set(exact)
    apart = sum(abs(exact[x] / exact.total() - sampled[x] / sampled.total()) for x in exact) / 2
    assert apart < 0.09
    for square in each(rules.board.squares):
        chance = sum(w for layout, w in exact.items() if sum(layout) >> square & 1) / exact.total()
        assert belief.cover[square] == pytest.approx(chance, abs=0.025)


def test_a_players_own_answer_is_not_evidence():
    rules = Rules.load("tactical")
    games = [besiege(rules, "B5, D7") for _ in range(2)]
    for game, reply in zip(games, ("yes", "no"), strict=True):
        game.replay("ask are you bluffing?")
        game.play(reply)
    yes, no = (coach.chances(game.view(0)) for game in games)
    assert yes == no


def test_a_liking_for_the_rim_is_learnt():
    rules = Rules.load("classic")
    on_rim = ["A1", "B1", "C1", "D1", "E1", "A3", "A4", "A5", "A6", "C10", "D10", "E10"]
    inland = ["B2", "C2", "D2", "E2", "F2", "B3", "B4", "B5", "B6", "C9", "D9", "E9"]
    rim = besiege(rules, "A1-E1, A3-A6, C10-E10, J2-J4, J8-J9", on_rim)
    land = besiege(rules, "B2-F2, B3-B6, C9-E9, J2-J4, J8-J9", inland)
    learnt, plain = (coach.chances(game.view(0))["J6"] for game in (rim, land))
    assert learnt > 1.5 * plain
