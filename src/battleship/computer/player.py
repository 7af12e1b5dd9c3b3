"""The computer as a player."""

from collections.abc import Iterable
from itertools import count
from random import Random, SystemRandom

from battleship.board import Fleet
from battleship.computer.levels import EFFORTS, LEVELS
from battleship.computer.seats import require_turn
from battleship.computer.simple import simple_action
from battleship.game import Action, Reply, View
from battleship.phrases import listed, quote
from battleship.refusal import Refusal
from battleship.rules import Rules


class Computer:
    def __init__(
        self, level: str = "expert", seed: int | None = None, *, without: Iterable[str] = ()
    ) -> None:
        if level not in LEVELS:
            raise Refusal(
                "bad-level", f"{quote(str(level))} is not a level. Choose {listed(LEVELS, 'or')}."
            )
        self.level = level
        self.seed = SystemRandom().getrandbits(63) if seed is None else seed
        self._without = frozenset(without)
        self._deployments = count()

    def deploy(self, rules: Rules) -> Fleet:
        return rules.random_fleet(Random(f"{self.seed} fleet {next(self._deployments)}"))

    def choose(self, view: View) -> Action:
        if self.level == "easy" or view.question is not None:
            return self.choose_quickly(view)
        require_turn(view)
        from battleship.computer.engine import analyse

        seed = Random(f"{self.seed} {len(view.reports)}").getrandbits(64)
        search = analyse(view, EFFORTS[self.level], seed, self._without)
        return self.choose_quickly(view) if search is None else search.best().action

    def choose_quickly(self, view: View) -> Action:
        if view.over:
            raise Refusal("game-over", "The game is over.")
        if view.you not in (None, view.turn):
            raise Refusal("not-your-turn", "It is not your turn.")
        if view.question is not None:
            return Reply(None)
        return simple_action(view, Random(f"{self.seed} {len(view.reports)}"), self._without)
