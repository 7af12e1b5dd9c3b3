"""Bots that misbehave, each in its own way."""

import os
import sys
from threading import Event

from battleship import Fleet, View
from battleship.board import Ship
from battleship.board.squares import names


class Plodder:
    def deploy(self, rules):
        return rules.random_fleet()

    def choose(self, view):
        assert type(view) is View
        assert view.fleets is None
        assert view.question is None
        return view.unbombed[0]


class Raises(Plodder):
    def choose(self, view):
        raise KeyError("[/oops]\x1b[2J")


class Exits(Plodder):
    def choose(self, view):
        sys.exit(3)


class Repeats(Plodder):
    def deploy(self, rules):
        return "A1-B1, A3-B3"

    def choose(self, view):
        return "A1"


class Silent(Plodder):
    def choose(self, view):
        pass


class Overlaps(Plodder):
    def deploy(self, rules):
        return "A1-B1, A1-A2"


class Bends(Plodder):
    def deploy(self, rules):
        return Fleet((Ship(0b101), Ship(0b11 << 64)))


class Needy(Plodder):
    def __init__(self, model):
        self.model = model


class Asks(Plodder):
    def choose(self, view):
        return "ask feeling lucky, punk?" if view.to_dict()["asks_left"] else super().choose(view)


class Crashes(Plodder):
    def choose(self, view):
        os._exit(7)


class Hangs(Plodder):
    def choose(self, view):
        Event().wait()


class Learner(Plodder):
    """It fires first at the squares of the last fleet that it met."""

    def __init__(self):
        self.known = []

    def choose(self, view):
        return next(square for square in [*self.known, *view.unbombed] if square in view.unbombed)

    def learn(self, view):
        assert view.fleet == view.fleets[view.you]
        self.known = names(view.fleets[1 - view.you].squares)


class Stubborn(Plodder):
    def deploy(self, rules):
        return "D5-E5, D3-E3"


class Unteachable(Plodder):
    def learn(self, view):
        raise ValueError("no")
