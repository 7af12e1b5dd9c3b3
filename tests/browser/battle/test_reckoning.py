"""What the page works out for itself, against Python's answer on generated games."""

import hashlib
import json
from random import Random

import pytest

from battleship.board.squares import names
from battleship.match import battle
from battleship.match.guide import guide, layouts
from tests.house_rules import house_rules, random_action, random_game

FIRST_LIES = """async text => {
    const {firstLie} = await import("./screens/game/audit.js");
    return JSON.parse(text).map(({story, lies}) => [
        firstLie(story, story.layouts),
        ...lies.map(([at, lie]) =>
            firstLie({...story, reports: story.reports.with(at, lie)}, story.layouts)),
    ]);
}"""
DRAWN = """async text => {
    const {watersOf} = await import("./screens/game/waters.js");
    return JSON.parse(text).map(story => story.layouts.map((layout, owner) => {
        const {hits, misses, pieces} = watersOf(story, owner, layout);
        return [hits, [...misses, ...pieces.filter(p => p.struck).map(p => p.square)]];
    }));
}"""
EVERY_AIM = """async text => {
    const {Aim} = await import("./screens/battle/orders/aim.js");
    const {nameOf, rectangle} = await import("./board/squares.js");
    return JSON.parse(text).map(([size, ability]) => {
        const squares = rectangle("A1", nameOf([size.width - 1, size.height - 1]));
        const aims = squares.flatMap(square => [0, 1, 2, 3, 4, 5, 6, 7].map(turns =>
            new Aim({ability, picks: [square], turns}, {size, closed: [], bombs: 1})));
        const placed = aims.filter(aim => aim.squares.length);
        return Object.fromEntries(placed.map(aim => [aim.action, aim.squares]));
    });
}"""


def as_json(data):
    return json.dumps(data, default=str)


@pytest.fixture(scope="module")
def games():
    played = []
    for seed in range(80):
        rng = Random(seed)
        game = random_game(house_rules(seed), rng)
        while not game.over:
            game.play(random_action(game.view(game.turn), rng))
        played.append(game)
    return played


def story_of(game):
    view = game.view(None)
    return {
        "guide": guide(game.rules),
        "layouts": layouts(game.fleets, game.rules),
        "reports": battle.reports(view),
        "log": battle.log(view, ("Ana", "Ben")),
    }


def lies_about(report, mark):
    """Each way to change one thing that a report tells, by the name of that thing."""
    hits, misses = report.get("hits"), report.get("misses")
    if hits:
        yield "hit", {"hits": hits[1:], "misses": misses + hits[:1]}
    if misses:
        yield "miss", {"hits": hits + misses[:1], "misses": misses[1:]}
        yield f"reach of {mark}", {"misses": misses[1:]}
    if report.get("names"):
        yield "name", {"names": dict.fromkeys(report["names"], "ghost")}
    if report.get("sunk") == [] and not report.get("hits") and not report.get("count"):
        yield "sinking", {"sunk": [{}]}
    for key in ("mines", "decoys"):
        if key in report and "misses" in report:
            yield key, {key: [], "misses": report["misses"] + report[key]}
    if "admiral" in report and "misses" in report:
        yield "admiral", {"admiral": None, "misses": [*report["misses"], report["admiral"]]}
    for key in ("count", "distance"):
        if key in report:
            yield f"{key} of {mark}", {key: report[key] + 1}
    if mark == "area" and "answer" in report:
        yield "answer", {"answer": not report["answer"]}


def test_sha256_is_right_at_every_block_boundary(visit):
    texts = ["x" * length for length in range(200)] + ["añil ⚓ 海"]
    digests = visit().evaluate(
        "async texts => texts.map((await import('./screens/game/sha256.js')).sha256)", texts
    )
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_the_audit_passes_every_true_game_and_finds_every_kind_of_lie(visit, games):
    cases, kinds = [], set()
    for story in map(story_of, games):
        lies = {
            kind: [at, report | change]
            for at, (report, line) in enumerate(zip(story["reports"], story["log"], strict=True))
            for kind, change in lies_about(report, line["mark"] and line["mark"]["style"])
        }
        cases.append({"story": story, "lies": list(lies.values())})
        kinds |= set(lies)

    found = visit().evaluate(FIRST_LIES, as_json(cases))
    assert found == [[-1, *(at for at, _ in case["lies"])] for case in cases]
    assert kinds >= {"hit", "miss", "name", "sinking", "mines", "decoys", "admiral", "answer"}
    assert kinds >= {"reach of run", "count of area", "count of volley", "distance of ring"}


def test_a_shown_fleet_is_drawn_with_its_true_damage(visit, games):
    drawn = visit().evaluate(DRAWN, as_json([story_of(game) for game in games]))
    for game, waters in zip(games, drawn, strict=True):
        for owner, (hits, others) in enumerate(waters):
            bombed, ships = game.view(owner).own.bombed, game.fleets[owner].squares
            assert sorted(hits) == sorted(names(bombed & ships))
            assert sorted(others) == sorted(names(bombed & ~ships))


def test_taps_and_turns_reach_every_way_to_aim_and_each_is_read_as_drawn(visit, games):
    cases = [
        (game, ability, told)
        for game in games
        for ability, told in zip(
            game.rules.side(0).abilities.values(), guide(game.rules)["abilities"], strict=True
        )
        if told["style"] in ("pattern", "run")
    ]
    sized = [[{key: guide(g.rules)[key] for key in ("width", "height")}, t] for g, _, t in cases]
    aims = visit().evaluate(EVERY_AIM, as_json(sized))
    for (game, ability, _), aimed in zip(cases, aims, strict=True):
        sides, reached = game.view(0).sides, set()
        for text, squares in aimed.items():
            action = ability.aim.read(ability.name, text.removeprefix(ability.name), *sides)
            assert sorted(names(action.squares)) == sorted(squares), text
            reached.add(action)
        assert reached == set(ability.options(game.rules.board))
    assert any(told["overhang"] for *_, told in cases) and any(told["runs"] for *_, told in cases)
