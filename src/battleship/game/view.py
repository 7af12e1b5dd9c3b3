"""What one player knows: the ledger, their own fleet, and at the end the other's."""

from collections.abc import Mapping
from typing import Any, Self

from battleship import intel
from battleship.board import Fleet, Squares
from battleship.board.squares import each, names, square_name
from battleship.game import legality
from battleship.game.actions import Action, Attack, Scan
from battleship.game.ledger import MAX_OBJECTIONS, Ending, Ledger, Side
from battleship.game.reports import Report, Sunk
from battleship.game.retell import retell
from battleship.rules import BOMB, Rules, Sinking, Weapon
from battleship.text.refusal import Refusal


class View:
    """A snapshot. For a watcher `you` and `fleet` are None, and `own` is the side to move."""

    def __init__(
        self,
        ledger: Ledger,
        you: int | None,
        fleet: Fleet | None,
        fleets: tuple[Fleet, Fleet] | None,
    ) -> None:
        self._ledger = ledger
        self.rules: Rules = ledger.rules
        self.you = you
        self.fleet = fleet
        self.fleets = fleets
        """Both fleets by player, once the game is over."""
        self.reports: tuple[Report, ...] = tuple(ledger.reports)
        self.sides: tuple[Side, Side] = ledger.sides
        self.turn: int = ledger.turn
        self.over: bool = ledger.ending is not None
        self.winner: int | None = ledger.winner
        self.ending: Ending | None = ledger.ending
        self.question: str | None = ledger.question
        """An `ask` that awaits its reply."""

    @classmethod
    def from_dict(cls, told: Mapping[str, Any]) -> Self:
        """The view that `to_dict` gave, or that a server sent once the battle had begun."""
        try:
            if told["turn"] is None:
                raise Refusal("not-started", "There is no view until both fleets are in.")
            ledger = retell(told)
            check = ledger.rules.check_fleet
            fleets = told["fleets"] and (check(told["fleets"][0]), check(told["fleets"][1]))
            return cls(ledger, told["you"], told["fleet"] and check(told["fleet"]), fleets)
        except (LookupError, TypeError) as error:
            raise Refusal("bad-view", f"That is not the JSON of a view: {error!r}.") from None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"<View for player {self.you} after {len(self.reports)} actions>"

    @property
    def own(self) -> Side:
        return self.sides[self._player]

    @property
    def enemy(self) -> Side:
        return self.sides[1 - self._player]

    @property
    def unbombed(self) -> list[str]:
        """The names of the enemy's squares that can still be bombed."""
        return names(self.rules.board.squares & ~self.enemy.bombed)

    @property
    def bombs(self) -> int:
        """How many squares your `bomb` takes: one, or the size of your salvo."""
        return self._ledger.bombs(self._player)

    @property
    def intel_context(self) -> intel.Context:
        return legality.context(self._ledger, self._player)

    def read(self, action: Action | str) -> Action:
        """As `Game.read`: what is allowed never depends on anything hidden."""
        return legality.read(self._ledger, action, self._player)

    def targets(self, weapon: Weapon) -> Squares:
        """The squares of which your attack with this weapon must cover at least one."""
        return legality.targets(self._ledger, weapon, self._player)

    def options(self, name: str) -> list[Action]:
        """Every way that you could aim a weapon, or a scan with a pattern, on your turn.

        It is empty for what is used up, and for a salvo or a free rectangle, which have too many.
        """
        ability = self.rules.abilities.get(name)
        if ability is None or ability.shape is None or self.own.uses[name] == 0:
            return []
        if ability == BOMB:
            fresh = self.targets(BOMB) if self.bombs == 1 else 0
            return [Attack(name, 1 << square) for square in each(fresh)]
        places = ability.shape.placements(self.rules.board)
        if not isinstance(ability, Weapon):
            return [Scan(name, squares) for squares in places]
        wanted = self.targets(ability)
        return [Attack(name, squares) for squares in places if squares & wanted]

    def admiral_exposed(self, owner: int) -> bool:
        """Whether an attack made now would strike that player's Admiral, if it found it."""
        return self._ledger.admiral_exposed(owner)

    def afloat(self, player: int) -> list[Sunk] | None:
        """That player's ships not yet told sunk, described as far as they are known; else None."""
        fleet, sunk = self.rules.fleet, self.sides[player].sunk
        if fleet.designed or self.rules.sinking is Sinking.SILENT:
            return None
        if any(sinking.length is None for sinking in sunk):
            return [Sunk()] * (len(fleet.lengths) - len(sunk))
        labels = fleet.names or [None] * len(fleet.lengths)
        ships = [Sunk(name, length) for name, length in zip(labels, fleet.lengths, strict=True)]
        for sinking in sunk:
            alike = [ship for ship in ships if ship.length == sinking.length]
            ships.remove(next((ship for ship in alike if ship.name == sinking.name), alike[0]))
        return ships

    def to_dict(self) -> dict[str, Any]:
        return {
            "you": self.you,
            "over": self.over,
            "winner": self.winner,
            "ending": self.ending and self.ending.value,
            "rules": self.rules.to_dict(),
            "fleet": self.fleet and str(self.fleet),
            "fleets": self.fleets and [str(fleet) for fleet in self.fleets],
            **self.standing(),
            "reports": [report.to_dict() for report in self.reports],
        }

    def standing(self) -> dict[str, Any]:
        """The keys of `to_dict` that an action changes in mid-game, besides adding its report."""
        return {
            "turn": self.turn,
            "sides": [self._side(player) for player in (0, 1)],
            "question": self.question,
            "asks_left": MAX_OBJECTIONS - self._ledger.objections,
        }

    @property
    def _player(self) -> int:
        return self.turn if self.you is None else self.you

    def _side(self, player: int) -> dict[str, Any]:
        side, afloat = self.sides[player], self.afloat(player)
        return {
            "hits": names(side.hits),
            "misses": names(side.misses),
            "last_hit": None if side.last_hit is None else square_name(side.last_hit),
            "sunk": [sinking.to_dict() for sinking in side.sunk],
            "afloat": afloat and [{"name": s.name, "length": s.length} for s in afloat],
            "uses": dict(side.uses),
            "bombs": self._ledger.bombs(player),
            "admiral_exposed": self.admiral_exposed(player),
        }
