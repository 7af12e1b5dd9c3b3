"""Positions for the computer's tests, and every fleet that fits one, found by brute force."""

from itertools import combinations, combinations_with_replacement, product
from math import perm, prod

from battleship import Fleet, Game, Refusal, Rules
from battleship.board import Shape, Ship
from battleship.board.packing import positions
from battleship.board.squares import each, set_of
from battleship.computer.belief import prior
from battleship.computer.belief.favourites import favour, unevenness
from battleship.computer.kernels import sampler


def small_rules(width, height, fleet, **tables):
    return Rules.from_dict({"board": {"width": width, "height": height}, "fleet": fleet} | tables)


def besiege(rules, fleet, actions=(), own=None):
    """A game in which player 0 has taken these actions, and player 1 has never moved."""
    game = Game(rules, own or fleet, fleet)
    for action in actions:
        strike(game, action)
    return game


def strike(game, action):
    report = game.play(action)
    game._state.turn = game._state.sides[0].turns_lost = 0
    return report


def never_fit(monkeypatch, *, near):
    """Make the sampler break some evidence in every fleet, be those `near` the truth or empty."""
    run = sampler.run

    def fail(*arguments):
        run(*arguments)
        *_, fleets, broken = arguments
        fleets *= near
        broken += 1

    monkeypatch.setattr(sampler, "run", fail)


def all_fleets(rules):
    """Every legal fleet, once; ships that share a length count once for each way to name them."""
    limits, board = rules.fleet, rules.board
    designs = [[ship.shape for ship in limits.ships]] if limits.ships else _designs(limits)
    found = {}
    for shapes in designs:
        for layout in product(*(list(positions(shape, board.water)) for shape in shapes)):
            for typed in _with_pieces(Fleet(tuple(map(Ship, layout))), limits.pieces, board.water):
                try:
                    fleet = rules.check_fleet(typed)
                except Refusal:
                    break
                found[frozenset(fleet.ships), fleet.admiral, fleet.mines, fleet.decoys] = fleet
    return list(found.values())


def _with_pieces(fleet, pieces, water):
    if not pieces:
        yield fleet
        return
    for squares in map(set_of, combinations(each(water & ~fleet.squares), pieces[0].count)):
        yield from _with_pieces(pieces[0].placed(fleet, squares), pieces[1:], water ^ squares)


def fitting(game, fleets):
    """The fleets against which the referee would have told player 0 just the same."""
    return [fleet for fleet in fleets if _fits(game, fleet)]


def weight(fleet, rules):
    """How likely the computer takes a fleet to be, habits aside."""
    limits, board = rules.fleet, rules.board
    count, squares = len(fleet.ships), fleet.squares.bit_count()
    places = prod(len(list(positions(Shape.of(s.squares), board.water))) for s in fleet.ships)
    shapes = prod(1 + sum(s.size == ship.length for s in limits.shapes) for ship in fleet.ships)
    pieces = perm(board.water.bit_count() - squares, sum(piece.count for piece in limits.pieces))
    design = prior.designs(limits, board)[count, squares] * perm(limits.max_ships, count)
    return design / places / shapes / pieces


def favoured(lengths, rules):
    """How many times likelier the expert and the coach take that navy to be."""
    if not rules.fleet.designed:
        return 1
    table = favour(rules.fleet, rules.board)
    return table[len(lengths), sum(lengths), min(unevenness(lengths), table.shape[2] - 1)]


def expert_weight(fleet, rules):
    return weight(fleet, rules) * favoured([ship.length for ship in fleet.ships], rules)


def _fits(game, fleet):
    twin = Game(game.rules, game.fleets[0], fleet)
    return all(strike(twin, told.action) == told and not twin.over for told in game.reports)


def _designs(limits):
    lengths = range(limits.min_length, limits.max_length + 1)
    shapes = [*map(Shape.line, lengths), *limits.shapes]
    for count in range(limits.min_ships, limits.max_ships + 1):
        for design in combinations_with_replacement(shapes, count):
            if limits.min_squares <= sum(shape.size for shape in design) <= limits.max_squares:
                yield design
