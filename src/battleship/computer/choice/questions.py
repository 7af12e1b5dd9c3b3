"""The Intel questions that the computer thinks of asking."""

from functools import lru_cache

import numpy as np

from battleship import intel
from battleship.board import Squares
from battleship.computer.belief.fleets import Belief
from battleship.computer.belief.outcomes import entropies
from battleship.computer.kernels.jit import Array
from battleship.game import View
from battleship.intel import Question
from battleship.intel.places import Place
from battleship.intel.tree import ANY, Count, In, Part, Ships, Total, Trait, walk

_MOST_FLEETS = 1000


def area_question(area: Squares, view: View) -> Question:
    """Whether any ship square in a rectangle of two squares or more is still to be hit."""
    place = Place.of(area, view.rules.board)
    measure = Total(ANY, Part.UNHIT, place) if area & view.enemy.hits else Ships(In(place))
    return Count(measure)


@lru_cache(maxsize=16)
def stock_questions(context: intel.Context) -> tuple[Question, ...]:
    """Those of Intel's menu that may be asked now."""
    menu = intel.menu(context.setting)
    return tuple(each for each in menu if context.any_hit or Trait.LAST not in walk(each))


def relevance(belief: Belief, answers: Array) -> Array:
    """The bits in each row of answers, as far as they bear on the squares still to be hit.

    Whether a run of hits is one wreck or two may be in doubt, and is still not worth a turn.
    """
    doubtful = np.flatnonzero((belief.chances > 0) & (belief.chances < 1))
    step = 1 + len(belief.fleets) // _MOST_FLEETS
    unhit = belief.unhit[belief.fleets[::step]]
    sizes = [unhit.sum(axis=1), (unhit > 0).sum(axis=1), unhit.max(axis=1)]
    there = _standard(np.vstack([belief.occupants[doubtful, ::step] != 0, *sizes]))
    fleets = there.shape[1]
    correlations = np.einsum("qf,sf->qs", _standard(answers[:, ::step]), there) / fleets
    # A weak correlation r carries about r²/(2 ln 2) bits. Chance alone gives r² of a few / fleets.
    borne = np.maximum(correlations**2 - 4 / fleets, 0).sum(axis=1) / (2 * np.log(2))
    bits: Array = np.minimum(entropies(answers), 2 * borne)
    return bits


def _standard(rows: Array) -> Array:
    centred = rows.astype(np.float32) - rows.mean(axis=1, keepdims=True, dtype=np.float32)
    scaled: Array = centred / np.maximum(centred.std(axis=1, keepdims=True), 1e-6)
    return scaled
