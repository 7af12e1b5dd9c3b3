"""Marking Intel against a file of cases, whose form `oracle` gives."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from battleship import Refusal, intel
from battleship.board.squares import column_of, each, row_of
from tests.intel import oracle
from tests.intel.support import RULES, context_of, random_position

FOLDER = Path(__file__).with_name("questions")
CONTEXTS = {name: context_of(name) for name in "TNC"}


class Case(NamedTuple):
    rules: str
    text: str
    meaning: str

    @property
    def answerable(self):
        return self.meaning not in oracle.CODES

    @property
    def context(self):
        return CONTEXTS[self.rules]

    def agrees_with(self, question, positions):
        """Whether the question has the case's answer in so many random positions."""
        meaning = compile(self.meaning, self.text, "eval")
        return all(
            intel.answer(question, *position) == bool(eval(meaning, scope))
            for position, scope in (_position(self.rules, seed) for seed in range(positions))
        )


def load(*paths):
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines())
    return [Case(*line.split(" | ", 2)) for line in lines if line and not line.startswith("#")]


def mark(case, positions):
    """ "right", "offered", "refused", "misread" or "other code", and what Intel made of it."""
    try:
        question = intel.read(case.text, case.context)
    except Refusal as refusal:
        made = f"{refusal.code}: {refusal} {list(refusal.suggestions)}"
        if not case.answerable:
            return "right" if refusal.code == case.meaning else "other code", made
        offers = (intel.read(offer, case.context) for offer in refusal.suggestions[:3])
        return "offered" if any(case.agrees_with(q, positions) for q in offers) else "refused", made
    right = case.answerable and case.agrees_with(question, positions)
    return "right" if right else "misread", intel.wording(question, case.context.setting)


@cache
def _position(rules, seed):
    fleet, hits, last = position = random_position(RULES[rules], Random(seed))
    boats = [
        oracle.Boat(_cells(ship.squares), _cells(ship.squares & ~hits), ship.name)
        for ship in fleet.ships
    ]
    return position, oracle.scope(RULES[rules].board.width, boats, *_cells(1 << last))


def _cells(squares):
    return frozenset((oracle.LETTERS[column_of(s)], row_of(s) + 1) for s in each(squares))
