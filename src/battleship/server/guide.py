"""Rules, fleets, actions and records, described so that the page needs no rules of its own."""

from functools import lru_cache
from typing import Any, TypeAlias

from battleship.board import Fleet
from battleship.board.squares import names, square_name
from battleship.game import Action, Ask, Attack, Concede, Intel, Record, Scan
from battleship.game.narrate import verdict
from battleship.rules import INTEL, FleetRules, Rules, Weapon
from battleship.rules.colours import ink
from battleship.rules.explain import describe, example, explain
from battleship.rules.tables import DESIGN_KEYS

Json: TypeAlias = dict[str, Any]


@lru_cache(maxsize=64)
def guide(rules: Rules) -> Json:
    return {
        "name": rules.name,
        "description": rules.description,
        "width": rules.board.width,
        "height": rules.board.height,
        "explain": [clause._asdict() for clause in explain(rules)],
        "fleet": _fleet(rules.fleet),
        "abilities": [_ability(rules, name) for name in rules.uses],
        "salvo": rules.salvo,
    }


def layout(fleet: Fleet) -> Json:
    return {
        "fleet": str(fleet),
        "ships": [{"name": ship.name, "squares": names(ship.squares)} for ship in fleet.ships],
        "admiral": None if fleet.admiral is None else square_name(fleet.admiral),
    }


def outline(action: Action) -> Json:
    """Which button an action belongs to, and which squares to light for it."""
    match action:
        case Attack(name, squares) | Scan(name, squares):
            return {"name": name, "squares": names(squares)}
        case Intel():
            name = INTEL
        case Ask():
            name = "ask"
        case Concede(how):
            name = how
        case _:
            name = "reply"
    return {"name": name, "squares": []}


def check_record(text: str) -> Json:
    """What a true record comes to; a false one is refused."""
    record = Record.parse(text)
    game, (first, second) = record.game, record.names
    players = first or "The first player", second or "The second player"
    return {
        "names": record.names,
        "hashes": record.hashes,
        "actions": len(game.reports),
        "over": game.over,
        "verdict": verdict(game.view(None), players) if game.over else None,
    }


def _fleet(fleet: FleetRules) -> Json:
    labels = fleet.names or [None] * len(fleet.lengths)
    return {
        "designed": fleet.designed,
        **{key: getattr(fleet, key) for key in DESIGN_KEYS},
        "touching": fleet.touching.value,
        "admiral": fleet.admiral,
        "ships": [{"name": n, "length": k} for n, k in zip(labels, fleet.lengths, strict=True)],
    }


def _ability(rules: Rules, name: str) -> Json:
    ability = rules.abilities.get(name)
    weapon = ability if isinstance(ability, Weapon) else None
    return {
        "name": name,
        "kind": "attack" if weapon else "scan" if ability else "intel",
        "help": describe(rules, name),
        "example": ability and example(rules, name),
        "uses": rules.uses[name],
        "orientations": ability and ability.shape and ability.shape.orientations,
        "colour": weapon and weapon.colour,
        "ink": weapon and weapon.colour and ink(weapon.colour),
        "sinks": bool(weapon and weapon.sinks),
    }
