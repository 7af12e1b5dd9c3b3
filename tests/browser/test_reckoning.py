"""What the page works out for itself, against Python's answer."""

import hashlib
from random import Random

from battleship import Game, Rules
from battleship.board.squares import names
from tests.house_rules import house_rules, random_action
from tests.serving import accepted

FIND_WRECKS = """async games => {
    const {findWrecks} = await import("./screens/game/wrecks.js");
    return games.map(([fleet, attacks]) => findWrecks(fleet, attacks).wrecks.map(w => w.squares));
}"""


def test_sha256_is_right_at_every_block_boundary(visit):
    texts = ["x" * length for length in range(200)] + ["añil ⚓ 海"]
    digests = visit().evaluate(
        "async texts => texts.map((await import('./screens/game/sha256.js')).sha256)", texts
    )
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_a_wreck_is_drawn_only_where_a_ship_lay(visit, server):
    crowded = Rules.from_dict({"extends": "arsenal", "board": {"width": 5, "height": 5}})
    rule_sets = [*map(house_rules, range(40)), *[crowded] * 40, *[Rules.preset("russian")] * 3]
    games, truths = [], []
    for seed, rules in enumerate(rule_sets):
        rng = Random(seed)
        game = Game(rules, rules.random_fleet(rng), rules.random_fleet(rng))
        while not game.over:
            game.play(random_action(game.view(game.turn), rng))
        guide = accepted(server.http.post("api/guide", json={"rules": rules.to_dict()}))["guide"]
        games.append([guide["fleet"], [r.to_dict() for r in game.reports if r.player == 0]])
        truths.append([names(ship.squares) for ship in game.fleets[1].ships])

    found = visit().evaluate(FIND_WRECKS, games)
    for wrecks, ships in zip(found, truths, strict=True):
        assert [wreck for wreck in wrecks if wreck not in ships] == []
    assert sum(map(len, found)) > len(games)
