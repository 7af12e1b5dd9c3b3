"""The computer as a player."""

from collections.abc import Iterable
from itertools import count
from random import Random, SystemRandom

from battleship.board import Fleet
from battleship.computer.choice.beginner import beginner_action
from battleship.computer.choice.easy import easy_action
from battleship.computer.deployment import cunning_fleet, plain_fleet
from battleship.computer.learning.memory import Memory
from battleship.computer.learning.searches import danger
from battleship.computer.levels import EFFORTS, LEVELS, STYLES
from battleship.game import View
from battleship.mechanics import Action
from battleship.rules import Rules
from battleship.text import did_you_mean, listed, quote, sentences, t
from battleship.text.refusal import Refusal


class Computer:
    """A player for any rules. One level, seed, memory and view always give the same action.

    It keeps nothing between moves, so one may serve many games and threads at once. The seed
    decides its fleets too, and is as secret as they are. It never uses the abilities named in
    `without`, which is how the lab measures their worth. `memory` is of one opponent.
    """

    def __init__(
        self,
        level: str = "expert",
        seed: int | None = None,
        *,
        without: Iterable[str] = (),
        memory: Memory | None = None,
    ) -> None:
        self.level = str(level).strip().lower()
        if self.level not in LEVELS:
            problem = t("There is no level called {level}.", level=quote(str(level)))
            choices = t("Choose {levels}.", levels=listed(LEVELS, "or"))
            raise Refusal(
                "bad-level", sentences(problem, did_you_mean(self.level, LEVELS) or choices)
            )
        self.seed = SystemRandom().getrandbits(63) if seed is None else seed
        self.memory = memory or Memory()
        self._style = STYLES[self.level]
        self._without = frozenset(without)
        self._deployments = count()

    def __repr__(self) -> str:
        return f"<Computer {self.level}>"

    def deploy(self, rules: Rules) -> Fleet:
        """A legal fleet, and another each time."""
        Rules.require(rules)
        rng = Random(f"{self.seed} fleet {next(self._deployments)}")
        if not self._style.learns:
            return plain_fleet(rules, rng, self._style)
        return cunning_fleet(rules, rng, self._style, danger(self.memory.games, rules.board))

    def choose(self, view: View) -> Action:
        """A legal action. The first call may wait for the kernels: see `warm_up`."""
        _require_turn(view)
        if self.level not in EFFORTS or view.question is not None:
            return self.choose_quickly(view)
        # Imported here, so that making a Computer and deploying it never wait for Numba.
        from battleship.computer.choice.analysis import analyse
        from battleship.computer.choice.medium import medium_action
        from battleship.computer.endgame.outlook import best_action

        rng, memory = self._rng(view), self.memory if self._style.learns else None
        search = analyse(view, EFFORTS[self.level], rng.getrandbits(64), self._without, memory)
        if search is None:
            return self.choose_quickly(view)
        if rng.random() < self._style.lapses:
            return medium_action(search, rng)
        return best_action(search, EFFORTS[self.level].lookahead)

    def choose_quickly(self, view: View) -> Action:
        """A legal action that needs no kernels: every level above `easy` plays as that does."""
        _require_turn(view)
        if view.question is not None:
            return Action("object")
        action = beginner_action if self.level == "beginner" else easy_action
        return action(view, self._rng(view), self._without)

    def learn(self, view: View) -> None:
        """Remember a finished game, from this player's own view of it."""
        self.memory = self.memory.after(view)

    def forget(self) -> None:
        self.memory = Memory()

    def _rng(self, view: View) -> Random:
        return Random(f"{self.seed} move {len(view.reports)}")


def _require_turn(view: View) -> None:
    if view.over:
        raise Refusal("game-over", t("The game is over."))
    if view.player != view.turn:
        raise Refusal("not-your-turn", t("It is not your turn."))
