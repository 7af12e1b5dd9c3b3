"""How long the game will take after each of the best few actions."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import log2

from battleship.computer.belief.outcomes import has_kernel
from battleship.computer.choice.analysis import analyse
from battleship.computer.choice.deadlines import turns_to_live, turns_to_use
from battleship.computer.choice.search import Search
from battleship.computer.choice.worth import Valuer
from battleship.computer.endgame.listing import list_fleets
from battleship.computer.endgame.position import Position, fooled
from battleship.computer.endgame.trial import TIE, OutOfWorkError, Trial
from battleship.computer.kernels.endgame.bits import MOST_SQUARES
from battleship.computer.levels import EFFORTS
from battleship.game import Game
from battleship.mechanics import BOMB, INTEL, Action
from battleship.rules import Rules

# The work that a fleet takes for a few actions: with bombs alone, with looks, and with weapons.
_PLAIN, _LOOKING, _ARMED = 1100, 60_000, 130_000
_LISTED = 4000
"""With looks or weapons, a fleet is listed for this much work, so as to keep the likeliest."""
_ENOUGH = 0.95
"""The fleets that are kept must be this likely, together."""
_RECALLED = 0.1
"""The list knows nothing of fleets remembered from earlier games, so those must be less likely."""
_SETTLED = 2.0
"""With more bits than this in doubt, the squares to be hit will not all be known."""
_LISTING, _SOLVING = 0.3, 0.25
"""The shares of the work that these may take, on top."""
BOMBS = 8
"""How many plain bombs are worth offering among the likely actions."""


@dataclass(frozen=True)
class Outlook:
    turns: dict[Action, float]
    """The turns that winning will take on average, this one among them. The quickest is first."""
    solved: bool
    """Whether that is by the best play there is. If not, it is by a simple rule."""
    certain: bool
    """Whether the squares still to be hit are all known."""

    @property
    def best(self) -> Action:
        return next(iter(self.turns))

    def sure_turns(self, action: Action) -> int | None:
        """The turns that winning will take after this action, if luck has no part in it."""
        turns = self.turns[action]
        return round(turns) if self.certain and abs(turns - round(turns)) < TIE else None


class Endgame:
    """Looks ahead from one position. It counts its `work` in units of about a nanosecond."""

    def __init__(self, valuer: Valuer, budget: int) -> None:
        self._valuer, self._budget, self.work = valuer, budget, 0
        self._position = self._list() if budget and _can_be_modelled(valuer) else None

    def __bool__(self) -> bool:
        """Whether the fleets could be listed."""
        return self._position is not None

    def outlook(self, likely: Sequence[Action], played: Action | None = None) -> Outlook | None:
        """Tries the `likely` actions, in order, and others; then the one `played`, on top.

        Of two that are as quick, the one tried first goes first. None if it cannot say.
        """
        if not (position := self._position):
            return None
        trial = Trial(position, likely, [played] if played else [])
        turns, solved = trial.compare(self._budget), False
        complete = position.whole > 1 - TIE
        if turns and complete and trial.solvable:
            with suppress(OutOfWorkError):
                turns, solved = trial.improve(turns, int(_SOLVING * self._budget)), True
        if played and turns:
            with suppress(OutOfWorkError):
                if played not in turns:
                    turns[played] = trial.play_out(played, self._budget)
                if solved:
                    turns[played] = trial.solve(played, turns[played], self._budget)
        self.work += trial.work
        if not turns or min(turns.values()) > _deadline(self._valuer) + TIE:
            return None
        ranked = sorted(turns.items(), key=lambda item: round(item[1] / TIE))
        return Outlook(dict(ranked), solved, complete and position.certain)

    def _list(self) -> Position | None:
        valuer, budget = self._valuer, self._budget
        each = _ARMED if valuer.weapons else _LOOKING if valuer.abilities else _PLAIN
        each *= valuer.view.bombs
        listed = budget // min(each, _LISTED * valuer.view.bombs)
        if valuer.belief.doubt > (_SETTLED if fooled(valuer) else log2(max(listed, 1))):
            return None
        listing, self.work = list_fleets(valuer.belief.draws.puzzle, listed, int(_LISTING * budget))
        if listing is None:
            return None
        self.work += 200 * len(listing.weights)
        position = Position(valuer, listing, max(1, budget // each))
        fits = position.whole > _ENOUGH and len(position.squares) <= MOST_SQUARES
        return position if fits and (position.certain or not fooled(valuer)) else None


def best_action(search: Search, budget: int) -> Action:
    """The quickest way to the end, where that can be seen; else the action of most worth."""
    best = search.best()
    forced = best.chance == 1 and search.view.bombs == 1 and not search.valuer.weapons
    if forced or not (endgame := Endgame(search.valuer, budget)):
        return best.action
    outlook = endgame.outlook([best.action, *(option.action for option in search.options(BOMBS))])
    return outlook.best if outlook else best.action


def rehearse() -> None:
    """Look ahead in a position that calls every kernel."""
    rules = Rules.from_dict({"board": {"width": 2, "height": 2}, "fleet": {"ships": [1]}})
    search = analyse(Game(rules, "A1", "A1").view(0), EFFORTS["hard"], 0)
    assert search, "every fleet fits an empty board"
    best_action(search, EFFORTS["expert"].lookahead)


def _can_be_modelled(valuer: Valuer) -> bool:
    known = all(has_kernel(ability) for ability in valuer.abilities if ability.name != INTEL)
    return known and valuer.belief.exact and valuer.belief.draws.recalled < _RECALLED


def _deadline(valuer: Valuer) -> float:
    """The search knows of nothing but the fleet, so a plan that takes longer is of no use."""
    view = valuer.view
    turns = [turns_to_use(view, ability) for ability in (view.abilities[BOMB], *valuer.abilities)]
    if valuer.admiral.first:
        turns += max(1, turns_to_live(view)), (valuer.admiral.water + 1) / 2
    return min(turns)
