"""Even rules made uneven, so that a child can play a parent. The first side is the one helped.

The help is plain firepower, which takes no skill to use and goes with any other rule: a few big
bombs, then twice as many, then two bombs for each of the other's as well.
"""

from itertools import count
from math import ceil, sqrt

from battleship.board import Shape
from battleship.mechanics import BOMB, INTEL
from battleship.mechanics.base.keys import Table
from battleship.mechanics.base.problems import bad_rules
from battleship.mechanics.fleet.ships import MAX_SHOTS
from battleship.rules.compose import MAX_ABILITIES
from battleship.rules.ruleset import Rules
from battleship.text import Text, sentences, t, tn

STEPS = (1, 2, 3)

BIG_BOMB = "big bomb"
_SWEPT = 1 / 6
"""The share of the water that step 1's big bombs cover, beyond what plain ones would have."""
_MOST_GAINED = 8
"""Squares, by one big bomb."""


def head_start(rules: Rules, step: int) -> Rules:
    first, second = _volleys(rules, _multiple(rules, step))
    if big_bomb := _big_bomb(rules, step):
        names = (BIG_BOMB if n == 1 else f"{BIG_BOMB}-{n}" for n in count(1))
        first["weapons"] = {next(name for name in names if name not in rules.uses): big_bomb}
    return Rules.from_dict(rules.to_dict() | {"first": first, "second": second}, search=False)


def benefit(rules: Rules, step: int) -> Text:
    """What the helped player gets, in a line."""
    times, big = _multiple(rules, step), None
    if big_bomb := _big_bomb(rules, step):
        shape = Shape.from_pattern(big_bomb["pattern"])
        big = tn(
            "{count} big bomb of {width}×{height} squares.",
            "{count} big bombs of {width}×{height} squares.",
            big_bomb["uses"],
        ).given(width=shape.width, height=shape.height)
    more = tn(
        "{count} bomb for each one of the other player’s.",
        "{count} bombs for each one of the other player’s.",
        times,
    )
    return sentences(more if times > 1 else None, big)


def _multiple(rules: Rules, step: int) -> int:
    """How many bombs the helped side fires for each of the other's."""
    if not Rules.require(rules).even:
        raise bad_rules("", t("These rules are uneven already, so they take no head start."))
    if step not in STEPS:
        raise bad_rules("", t("A head start is step 1, 2 or 3."))
    if _big_bomb(rules, step) is None:
        return step + 1
    return 2 if step == STEPS[-1] else 1


def _big_bomb(rules: Rules, step: int) -> Table | None:
    """None where there is no room for another weapon, or for one that outdoes a volley."""
    board, water, turn = rules.board, rules.board.water.bit_count(), rules.to_dict()["turn"]
    volley = sum(s.shots for s in rules.fleet.ships) if turn["salvo"] else turn.get("shots", 1)
    side = ceil(sqrt(volley + min(_MOST_GAINED, water * _SWEPT / 2)))
    width, height = min(side, board.width), min(side, board.height)
    gained = width * height - volley
    if gained <= 0 or len(rules.uses.keys() - {BOMB, INTEL}) >= MAX_ABILITIES:
        return None
    uses = max(1, round(water * _SWEPT / gained)) * min(step, 2)
    return {"pattern": ["X" * width] * height, "uses": uses}


def _volleys(rules: Rules, times: int) -> tuple[Table, Table]:
    """What each side's tables must say. A salvo grows through its ships."""
    tables = rules.to_dict()

    def scaled(table: Table, player: int) -> Table:
        # Where the helped side can fire no more, the other fires fewer.
        helped = min(MAX_SHOTS, table.get("shots", 1) * times)
        return table | {"shots": helped if player == 0 else helped // times}

    def side(player: int) -> Table:
        if not tables["turn"]["salvo"]:
            return {"turn": {"shots": scaled(tables["turn"], player)["shots"]}}
        ships = tables["fleet"]["ships"]
        given = ships.values() if isinstance(ships, dict) else ships
        armed = [scaled(s if isinstance(s, dict) else {"length": s}, player) for s in given]
        named = isinstance(ships, dict) and dict(zip(ships, armed, strict=True))
        return {"fleet": {"ships": named or armed}}

    return side(0), side(1)
