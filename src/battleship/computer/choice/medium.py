"""The medium level: it reads the board well enough, but plans little and asks plain questions."""

from random import Random

import numpy as np

from battleship.computer.choice.questions import stock_questions
from battleship.computer.choice.search import Search
from battleship.computer.choice.worth import Option
from battleship.intel import regions
from battleship.mechanics import BOMB, INTEL, Action

_LEAD = 0.35
"""A chance of a hit that is too good to pass up."""

_CURIOSITY = 0.7
_QUESTIONS = 8
_LEAST_BITS = 0.6


def medium_action(search: Search, rng: Random) -> Action:
    chances = search.belief.chances
    if chances.max() < _LEAD and rng.random() < _CURIOSITY and (look := _look(search, rng)):
        return look.action
    bomb = search.bombs(1)[0] if search.valuer.admiral.first else _offhand_bomb(search, rng)
    specials = search.offered(
        use for weapon in search.valuer.weapons for use in search.uses(weapon)
    )
    # It is quick to spend a special weapon.
    return max([bomb, *specials], key=lambda option: option.worth + 0.2 * option.reserve).action


def _offhand_bomb(search: Search, rng: Random) -> Option:
    """Each bomb goes to any square that looks good enough, whatever the others may find."""
    chances, aimed = np.where(search.belief.unbombed, search.belief.chances, -1), 0
    for _ in range(search.view.bombs):
        good_enough = chances.max() * (0.3 if chances.max() < _LEAD else 0.8)
        square = rng.choice(np.flatnonzero(chances >= good_enough).tolist())
        chances[square], aimed = -1, aimed | 1 << square
    return search.valuer.weigh(search.view.abilities[BOMB].at(aimed))


def _look(search: Search, rng: Random) -> Option | None:
    """A question, or a scan: the best of a few that come to mind."""
    looks = [ability for ability in search.valuer.abilities if not ability.effect.damages]
    if not (looks := [look for look in looks if search.view.can_use(look.name)]):
        return None
    look, board = rng.choice(looks), search.belief.board
    if look.name == INTEL:
        stock = stock_questions(search.view.intel_context)
        options = search.valuer.questions(rng.sample(stock, min(len(stock), _QUESTIONS)))
    elif look.aim.style == "rectangle":
        areas = [*regions.halves(board).values(), *regions.quadrants(board).values()]
        areas += [board.row(rng.randrange(board.height)), board.column(rng.randrange(board.width))]
        options = [search.valuer.weigh(look.at(area)) for area in rng.sample(areas, 4)]
    else:
        options = search.uses(look)
    telling = [option for option in options if option.bits >= _LEAST_BITS]
    return max(telling, key=lambda option: option.bits, default=None)
