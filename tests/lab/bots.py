"""Bots that misbehave, each in its own way."""

import os
import sys
from threading import Event

from battleship import Fleet, View
from battleship.board import Ship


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
