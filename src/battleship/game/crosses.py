"""Squares that the facts plainly prove to hold no ship, for crossing out."""

from functools import lru_cache

from battleship import intel
from battleship.board import Squares, Touching
from battleship.board.squares import STRIDE, beside, groups
from battleship.game.wrecks import wreckage
from battleship.mechanics import Side
from battleship.mechanics.facts import Answer, Count, Holds, Sank

_STRICTNESS = list(Touching).index


def crosses(side: Side, setting: intel.Setting) -> Squares:
    """Unbombed water where no ship can be. The Admiral, a mine or a decoy still may."""
    empty, apart = 0, {side.fleet_rules.touching}
    for fact in side.facts:
        if isinstance(fact, Answer):
            squares, gap = _proved(fact, setting)
            empty |= squares
            apart.add(gap)
        elif isinstance(fact, Count) and fact.most is not None:
            known = (fact.squares & side.hits).bit_count() if isinstance(fact, Holds) else 0
            empty |= fact.squares if fact.most <= known else 0
    touching, straight = max(apart, key=_STRICTNESS), not side.fleet_rules.bent
    if touching is not Touching.ALLOWED:
        empty |= touching.berth(sum(wreck.squares for wreck in wreckage(side).wrecks))
    if touching is not Touching.ALLOWED and straight:
        empty |= _flanks(side.hits) | touching.berth(_closed_runs(side))
    if touching is Touching.NEVER and straight:
        empty |= _diagonals(side.hits)
    return empty & side.board.water & ~side.bombed


@lru_cache(maxsize=8192)  # Every push asks again about every answer.
def _proved(answer: Answer, setting: intel.Setting) -> tuple[Squares, Touching]:
    empty = intel.empty_squares(answer.question, answer.truth, setting, answer.hits)
    return empty, intel.ships_apart(answer.question, answer.truth)


def _diagonals(hits: Squares) -> Squares:
    sideways = hits << 1 | hits >> 1
    return sideways << STRIDE | sideways >> STRIDE


def _flanks(hits: Squares) -> Squares:
    """Where ships share no side, two hits in line are one ship, with water along both flanks."""
    across = hits & (hits << 1 | hits >> 1)
    down = hits & (hits << STRIDE | hits >> STRIDE)
    return across << STRIDE | across >> STRIDE | down << 1 | down >> 1


def _closed_runs(side: Side) -> Squares:
    """Where ships share no side, by the rules or by an answer: the hits that a sinking closed."""
    closed = 0
    for fact in side.facts:
        if isinstance(fact, Sank) and fact.after & ~side.misses == fact.after & side.hits:
            hits = fact.after & side.hits
            # With fewer sinkings than ships struck, it is not plain which of them went down.
            if len(runs := groups(hits & ~fact.before, hits, beside)) == len(fact.ships):
                closed |= sum(runs)
    return closed
