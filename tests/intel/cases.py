"""Marking Intel against a file of cases, whose form `oracle` gives."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from battleship import Refusal, Rules, intel
from battleship.board.squares import column_of, each, row_of
from tests.intel import oracle
from tests.intel.trees import random_position

FOLDER = Path(__file__).with_name("questions")
RULES = {"T": Rules.load("tactical"), "N": Rules.from_dict({"extends": "classic", "intel": {}})}


class Case(NamedTuple):
    rules: str
    text: str
    meaning: str


def load(path):
    lines = (line for line in path.read_text(encoding="utf-8").splitlines() if line)
    return [Case(*line.split(" | ", 2)) for line in lines if not line.startswith("#")]


def mark(case, positions):
    """ "right", "refused", "wrong" or "other code", and what Intel made of it."""
    rules = RULES[case.rules]
    try:
        question = intel.read(case.text, intel.Context(rules, any_hit=True))
    except Refusal as refusal:
        missed = "other code" if case.meaning in oracle.CODES else "refused"
        return "right" if refusal.code == case.meaning else missed, f"{refusal.code}: {refusal}"
    reading = intel.wording(question, rules)
    if case.meaning in oracle.CODES:
        return "wrong", reading
    meaning = compile(case.meaning, case.text, "eval")
    for seed in range(positions):
        position, scope = _position(case.rules, seed)
        if intel.answer(question, *position) != bool(eval(meaning, scope)):
            return "wrong", reading
    return "right", reading


@cache
def _position(rules, seed):
    fleet, hits, last = position = random_position(RULES[rules], Random(seed))
    boats = [
        oracle.Boat(_cells(ship.squares), _cells(ship.squares & ~hits), ship.name)
        for ship in fleet.ships
    ]
    return position, oracle.scope(boats, *_cells(1 << last))


def _cells(squares):
    return frozenset((oracle.LETTERS[column_of(s)], row_of(s) + 1) for s in each(squares))
