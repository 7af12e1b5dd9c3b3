"""Positions for the computer's tests, and every fleet that fits one, found by brute force."""

from itertools import combinations_with_replacement, product

from battleship import Fleet, Game, Refusal, Rules
from battleship.board import Ship
from battleship.board.packing import positions
from battleship.board.squares import each
from battleship.computer.kernels import sampler


def small_rules(width, height, fleet, **tables):
    return Rules.from_dict({"board": {"width": width, "height": height}, "fleet": fleet, **tables})


def besiege(rules, fleet, actions=(), own=None):
    """A game in which player 0 has taken these actions, and player 1 has never moved."""
    game = Game(rules, own or fleet, fleet)
    for action in actions:
        strike(game, action)
    return game


def strike(game, action):
    report = game.play(action)
    game._ledger.turn = 0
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
    designs = [limits.lengths] if limits.lengths else _designs(limits)
    found = {}
    for lengths in designs:
        for layout in product(*(list(positions(length, board.squares)) for length in lengths)):
            ships = tuple(map(Ship, layout))
            water = list(each(board.squares & ~Fleet(ships).squares))
            for admiral in water if limits.admiral else [None]:
                try:
                    fleet = rules.check_fleet(Fleet(ships, admiral))
                except Refusal:
                    continue
                found[frozenset(fleet.ships), admiral] = fleet
    return list(found.values())


def fitting(game, fleets):
    """The fleets against which the referee would have told player 0 just the same."""
    return [fleet for fleet in fleets if _fits(game, fleet)]


def _fits(game, fleet):
    twin = Game(game.rules, game.fleets[0], fleet)
    return all(strike(twin, told.action) == told and not twin.over for told in game.reports)


def _designs(limits):
    lengths = range(limits.min_length, limits.max_length + 1)
    for count in range(limits.min_ships, limits.max_ships + 1):
        for design in combinations_with_replacement(lengths, count):
            if limits.min_squares <= sum(design) <= limits.max_squares:
                yield design
