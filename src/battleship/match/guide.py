"""Rules and fleets, described so that the page needs no rules of its own."""

from functools import lru_cache

from battleship.board import Board, Fleet, Shape
from battleship.board.shapes import middle
from battleship.board.squares import column_of, each, names, row_of, square_at, square_name
from battleship.match import wire
from battleship.mechanics import Ability, FleetRules
from battleship.mechanics.base.colours import ink
from battleship.rules import Rules
from battleship.rules.explain import explain, title
from battleship.text import Words, as_label, named, of_rules


@lru_cache(maxsize=64)
def guide(rules: Rules, player: int = 0) -> wire.Guide:
    """The whole rules, with that player's own side to the fore."""
    sides = None if rules.even else [_side(rules.side(0)), _side(rules.side(1))]
    return {
        "name": rules.name,
        "description": of_rules(rules.description),
        "width": rules.board.width,
        "height": rules.board.height,
        "land": names(rules.board.land),
        "even": rules.even,
        "return_fire": rules.return_fire,
        "explain": [
            {
                "topic": clause.topic,
                "text": clause.text,
                "drawings": [{"label": d.label, "rows": list(d.rows)} for d in clause.drawings],
                "player": clause.player,
            }
            for clause in explain(rules)
        ],
        "sides": sides,
        **(sides[player] if sides else _side(rules)),
    }


def layout(fleet: Fleet, rules: FleetRules) -> wire.Layout:
    """The fleet need not be legal."""
    return {
        "fleet": str(fleet),
        "ships": [{"name": ship.name, "squares": names(ship.squares)} for ship in fleet.ships],
        "pieces": [
            {"kind": piece.word, "square": square}
            for piece in rules.known_pieces
            for square in names(piece.squares(fleet))
        ],
    }


def layouts(fleets: tuple[Fleet, Fleet], rules: Rules) -> list[wire.Layout]:
    return [layout(fleet, rules.side(player).fleet) for player, fleet in enumerate(fleets)]


def _side(rules: Rules) -> wire.SideGuide:
    abilities = [_ability(ability, rules.board) for ability in rules.abilities.values()]
    return {"fleet": _fleet(rules.fleet), "abilities": abilities}


def _fleet(fleet: FleetRules) -> wire.FleetGuide:
    ship = 1 << square_at(1, 1)
    return {
        "designed": fleet.designed,
        "min_ships": fleet.min_ships,
        "max_ships": fleet.max_ships,
        "min_length": fleet.min_length,
        "max_length": fleet.max_length,
        "min_squares": fleet.min_squares,
        "max_squares": fleet.max_squares,
        "touching": fleet.touching.value,
        "berth": [
            (column_of(s) - 1, row_of(s) - 1) for s in each(fleet.touching.berth(ship) ^ ship)
        ],
        "admiral": fleet.admiral,
        "admiral_lead": fleet.admiral_lead,
        "ships": [
            {"name": kind.name, "label": _label(kind.name), **_hull(kind.shape)}
            for kind in fleet.ships
        ],
        "shapes": [_hull(shape) for shape in fleet.shapes],
        "pieces": [{"kind": p.word, "label": p.name, "count": p.count} for p in fleet.pieces],
    }


def _label(name: str | None) -> Words | None:
    """A name that has capitals of its own keeps just those."""
    return as_label(named(name)) if name and name.islower() else name


def _hull(shape: Shape) -> wire.Hull:
    return {"length": shape.size, "squares": list(shape.offsets)}


def _ability(ability: Ability, board: Board) -> wire.Ability:
    aim, effect = ability.aim, ability.effect
    ways = aim.shape.orientations if aim.shape else ()
    runs: list[wire.Run] = [
        {"action": str(action), "squares": [square_name(s) for s in aim.path(action)]}
        for action in (() if ways else ability.options(board))
    ]
    return {
        "name": ability.name,
        "label": title(ability.name),
        "kind": "attack" if effect.damages else "intel" if aim.style == "question" else "scan",
        "summary": ability.summary(),
        "help": ability.describe(),
        "example": ability.example(board),
        "uses": ability.uses,
        "cost": ability.cost,
        "needs": ability.needs,
        "style": aim.style,
        "orientations": [list(way) for way in ways] or None,
        "middles": [middle(way) for way in ways],
        "overhang": aim.overhang,
        "runs": runs,
        "damages": effect.damages,
        "sinks": effect.sinks,
        "measure": effect.measure,
        "ink": ink(ability.colour) if ability.colour else None,
    }
