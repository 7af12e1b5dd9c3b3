"""The referee: the one place that holds both fleets."""

from typing import Self

from battleship.board import Fleet, Squares
from battleship.game import legality
from battleship.game.plain_misses import plain_misses
from battleship.game.public_state import PublicState
from battleship.game.view import View
from battleship.mechanics import Action, Ending, Report, Waters
from battleship.rules import Rules
from battleship.text import t
from battleship.text.refusal import Refusal


class Game:
    """Rules, two fleets and a list of actions. Player 0 moves first."""

    def __init__(self, rules: Rules, first: Fleet | str, second: Fleet | str) -> None:
        self.rules = Rules.require(rules)
        self.fleets = rules.side(0).check_fleet(first), rules.side(1).check_fleet(second)
        self._misses = plain_misses(rules)
        self._occupied = [
            fleet.squares | sum(piece.squares(fleet) for piece in side.fleet.pieces)
            for fleet, side in zip(self.fleets, rules.sides, strict=True)
        ]
        self._hold(PublicState(rules), 0, 0)

    def __repr__(self) -> str:
        return f"<Game of {self.rules.name!r} after {len(self._state.reports)} actions>"

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def over(self) -> bool:
        return self._state.ending is not None

    @property
    def winner(self) -> int | None:
        """None while the game goes on, and after a draw."""
        return self._state.winner

    @property
    def ending(self) -> Ending | None:
        return self._state.ending

    @property
    def reports(self) -> tuple[Report, ...]:
        return tuple(self._state.reports)

    def read(self, action: Action | str, player: int | None = None, early: bool = False) -> Action:
        """The Action that `play` would take, or its Refusal. It spends nothing.

        `early` reads it as if it were that player's turn, so that it can be drafted while waiting.
        """
        state, player = self._state, self.turn if player is None else player
        if early and player != state.turn:
            state = state.copy()
            state.turn, state.question, state.objections = player, None, 0
        return legality.read(state, action, player)

    def play(self, action: Action | str, player: int | None = None) -> Report:
        """Take an action for `player`, by default the one to move. A Refusal changes nothing."""
        state = self._state
        if player is None:
            player = state.turn
        if miss := self._misses.get(str(action)):
            square, reports = miss
            if player == state.turn and not square & self._occupied[1 - player]:
                report = reports[player]
                if state.enter_miss(report, square):
                    return report
        return self._take(legality.read(state, action, player), player)

    def replay(self, action: str, player: int | None = None) -> Report:
        """As `play`, for a stored action: an `ask` stands even if Intel can read it by now."""
        player = self._state.turn if player is None else player
        return self._take(legality.read(self._state, action, player, stored=True), player)

    def view(self, player: int | None) -> View:
        """What that player knows; with None, what both know."""
        if player not in (0, 1, None):
            raise Refusal("not-your-turn", t("The players are 0 and 1."))
        own = None if player is None else self.fleets[player]
        return View(self._state.copy(), player, own, self.fleets if self.over else None)

    def copy(self) -> Self:
        """A game that goes on from here without disturbing this one."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._hold(self._state.copy(), self._waters[0].damage, self._waters[1].damage)
        return twin

    def _hold(self, state: PublicState, *damage: Squares) -> None:
        self._state = state
        self._waters = [
            Waters(self.fleets[owner], state.sides[owner], state.sides[1 - owner], damage[owner])
            for owner in (0, 1)
        ]

    def _take(self, action: Action, player: int) -> Report:
        ability = self._state.ability(action, player)
        if ability is None:
            return self._state.exchange(action, player)
        waters = self._waters[1 - player]
        report = ability.effect.resolve(action, ability.aim.reach(action, waters), waters)
        self._state.enter(report, ability, waters.damage == waters.fleet.squares)
        return report
