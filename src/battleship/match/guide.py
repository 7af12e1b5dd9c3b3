"""Rules, fleets and actions, described so that the page needs no rules of its own."""

from functools import lru_cache

from battleship.board import Fleet
from battleship.board.squares import names, square_name
from battleship.game import Action, Ask, Attack, Concede, Intel, Scan
from battleship.match import wire
from battleship.mechanics.base.colours import ink
from battleship.rules import INTEL, FleetRules, Rules, Weapon
from battleship.rules.explain import describe, example, explain


@lru_cache(maxsize=64)
def guide(rules: Rules) -> wire.Guide:
    return {
        "name": rules.name,
        "description": rules.description,
        "width": rules.board.width,
        "height": rules.board.height,
        "explain": [{"topic": clause.topic, "text": clause.text} for clause in explain(rules)],
        "fleet": _fleet(rules.fleet),
        "abilities": [_ability(rules, name) for name in rules.uses],
        "salvo": rules.salvo,
    }


def layout(fleet: Fleet) -> wire.Layout:
    return {
        "fleet": str(fleet),
        "ships": [{"name": ship.name, "squares": names(ship.squares)} for ship in fleet.ships],
        "admiral": None if fleet.admiral is None else square_name(fleet.admiral),
    }


def outline(action: Action) -> wire.Outline:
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


def _fleet(fleet: FleetRules) -> wire.FleetGuide:
    labels = fleet.names or [None] * len(fleet.lengths)
    return {
        "designed": fleet.designed,
        "min_ships": fleet.min_ships,
        "max_ships": fleet.max_ships,
        "min_length": fleet.min_length,
        "max_length": fleet.max_length,
        "min_squares": fleet.min_squares,
        "max_squares": fleet.max_squares,
        "touching": fleet.touching.value,
        "admiral": fleet.admiral,
        "ships": [{"name": n, "length": k} for n, k in zip(labels, fleet.lengths, strict=True)],
    }


def _ability(rules: Rules, name: str) -> wire.Ability:
    ability = rules.abilities.get(name)
    weapon = ability if isinstance(ability, Weapon) else None
    return {
        "name": name,
        "kind": "attack" if weapon else "scan" if ability else "intel",
        "help": describe(rules, name),
        "example": example(rules, name) if ability else None,
        "uses": rules.uses[name],
        "orientations": [list(way) for way in ability.shape.orientations]
        if ability and ability.shape
        else None,
        "colour": weapon.colour if weapon else None,
        "ink": ink(weapon.colour) if weapon and weapon.colour else None,
        "sinks": bool(weapon and weapon.sinks),
    }
