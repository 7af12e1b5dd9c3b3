"""What one player knows: the public state, their own fleet, and at the end the other's."""

from collections.abc import Mapping
from typing import Any, Self

from battleship import intel
from battleship.board import Fleet, Square, Squares
from battleship.board.squares import each, names, square_name
from battleship.game import legality
from battleship.game.crosses import crosses
from battleship.game.public_state import MAX_OBJECTIONS, PublicState
from battleship.game.wrecks import Wreck, wreckage
from battleship.mechanics import BOMB, Ability, Action, Ending, Piece, Report, Side, Sinking, Sunk
from battleship.mechanics.facts import Belongs
from battleship.mechanics.looks.intel import setting
from battleship.rules import Rules
from battleship.text import t
from battleship.text.refusal import Refusal


class View:
    """A snapshot. For a watcher `you` and `fleet` are None, and `own` is the side to move."""

    def __init__(
        self,
        state: PublicState,
        you: int | None,
        fleet: Fleet | None,
        fleets: tuple[Fleet, Fleet] | None,
    ) -> None:
        self._state = state
        self.rules: Rules = state.rules
        self.you = you
        self.fleet = fleet
        self.fleets = fleets
        """Both fleets by player, once the game is over."""
        self.reports: tuple[Report, ...] = tuple(state.reports)
        self.sides: tuple[Side, Side] = state.sides
        self.turn: int = state.turn
        self.over: bool = state.ending is not None
        self.winner: int | None = state.winner
        self.ending: Ending | None = state.ending
        self.question: str | None = state.question
        """An `ask` that awaits its reply."""
        if fleet and self.rules.counted:
            # The attacker was told only counts, but a defender sees their own damage.
            self.own.hits = self.own.bombed & fleet.squares
            self.own.misses = self.own.bombed ^ self.own.hits

    @classmethod
    def from_dict(cls, told: Mapping[str, Any]) -> Self:
        """The view that `to_dict` gave, or that a server sent once the battle had begun."""
        try:
            if told["turn"] is None:
                raise Refusal("not-started", t("There is no view until both fleets are in."))
            state, you = _replayed(told), told["you"]
            side, both = state.rules.side, told["fleets"]
            fleets = both and (side(0).check_fleet(both[0]), side(1).check_fleet(both[1]))
            return cls(state, you, told["fleet"] and side(you).check_fleet(told["fleet"]), fleets)
        except (LookupError, TypeError) as error:
            reason = t("That is not the JSON of a view: {error}.", error=repr(error))
            raise Refusal("bad-view", reason) from None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"<View for player {self.you} after {len(self.reports)} actions>"

    @property
    def player(self) -> int:
        """You, or for a watcher the one to move."""
        return self.turn if self.you is None else self.you

    @property
    def own(self) -> Side:
        return self.sides[self.player]

    @property
    def enemy(self) -> Side:
        return self.sides[1 - self.player]

    @property
    def abilities(self) -> Mapping[str, Ability]:
        """Yours, whether or not they can be used now."""
        return self.rules.sides[self.player].abilities

    @property
    def unbombed(self) -> list[str]:
        """The names of the enemy's squares that can still be bombed."""
        return names(self.rules.board.water & ~self.enemy.bombed)

    @property
    def bombs(self) -> int:
        """How many squares your `bomb` takes: one, or the size of your volley."""
        return self._bombs(self.player)

    @property
    def intel_context(self) -> intel.Context:
        return legality.context(self._state, self.player)

    def read(self, action: Action | str) -> Action:
        """As `Game.read`: what is allowed never depends on anything hidden."""
        return legality.read(self._state, action, self.player)

    def can_use(self, name: str) -> bool:
        """Whether you have that ability, and could pay for it now."""
        return name in self.abilities and self.abilities[name].refusal(self.own) is None

    def targets(self, ability: Ability) -> Squares:
        """The squares of which your use of it must cover at least one."""
        return ability.effect.targets(self.enemy)

    def options(self, name: str) -> list[Action]:
        """Every way that you could aim a weapon, or a scan with a pattern, on your turn.

        It is empty for what you cannot use, and for a volley or a rectangle.
        """
        if not self.can_use(name) or self.abilities[name].aim.size(self.own, self.enemy) != 1:
            return []
        ability = self.abilities[name]
        wanted = self.targets(ability)
        return [action for action in ability.options(self.rules.board) if action.squares & wanted]

    def exposed(self, piece: Piece, owner: int) -> bool:
        """Whether an attack made now would strike such a piece of that player's."""
        return piece.exposed(self.sides[1 - owner].damage - self.sides[owner].damage)

    def wrecks(self, owner: int) -> tuple[Wreck, ...]:
        return wreckage(self.sides[owner]).wrecks

    def fatal(self, owner: int) -> Squares:
        """The hits on that player that are known to be of sunk ships."""
        return wreckage(self.sides[owner]).fatal

    def crosses(self, owner: int) -> Squares:
        """Unbombed squares of that player's waters where no ship can be."""
        return crosses(
            self.sides[owner], setting(self.rules.sides[1 - owner], self.rules.sides[owner])
        )

    def names(self, owner: int) -> dict[Square, str]:
        """The hits on that player whose ships were named."""
        return {
            square: fact.name
            for fact in self.sides[owner].facts
            if isinstance(fact, Belongs)
            for square in each(fact.squares)
        }

    def afloat(self, player: int) -> list[Sunk] | None:
        """That player's ships not yet told sunk, described as far as they are known; else None."""
        fleet, sunk = self.sides[player].fleet_rules, self.sides[player].sunk
        if fleet.designed or self.rules.sinking is Sinking.SILENT:
            return None
        ships = [Sunk(kind.name, kind.length) for kind in fleet.ships]
        if any(sinking.length is None for sinking in sunk):
            if len(wrecks := self.wrecks(player)) < len(sunk):
                return [Sunk()] * (len(ships) - len(sunk))
            sunk = tuple(Sunk(None, wreck.squares.bit_count()) for wreck in wrecks)
        for sinking in sunk:
            alike = [ship for ship in ships if ship.length == sinking.length]
            ships.remove(next((ship for ship in alike if ship.name == sinking.name), alike[0]))
        if self.rules.sinking is Sinking.ANNOUNCED and sunk:
            return [Sunk(None, ship.length) for ship in ships]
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
            "sides": [self._side(0), self._side(1)],
            "question": self.question,
            "asks_left": MAX_OBJECTIONS - self._state.objections,
        }

    def _bombs(self, player: int) -> int:
        aim = self.rules.sides[player].abilities[BOMB].aim
        return aim.size(self.sides[player], self.sides[1 - player])

    def _side(self, player: int) -> dict[str, Any]:
        side, afloat = self.sides[player], self.afloat(player)
        first, second = self.sides
        told: dict[str, Any] = {
            "hits": names(side.hits),
            "misses": names(side.misses),
            "last_hit": None if side.last_hit is None else square_name(side.last_hit),
            "sunk": list(map(Sunk.to_dict, side.sunk)),
            "afloat": afloat and [{"name": s.name, "length": s.length} for s in afloat],
            "uses": dict(side.uses),
            "bombs": self._bombs(player),
            "admiral_exposed": False,
        }
        for piece in side.fleet_rules.pieces:
            if piece.fatal:
                told["admiral_exposed"] |= self.exposed(piece, player)
            else:
                told[piece.key] = names(side.found.get(piece.word, 0))
        if {first.points, first.ammo, second.points, second.ammo} != {None}:
            told |= {"points": side.points, "ammo": side.ammo}
        for piece in first.fleet_rules.pieces + second.fleet_rules.pieces:
            if piece.costs_turn:
                told["turns_lost"] = side.turns_lost
        if self.rules.counted:
            told |= {"bombed": names(side.bombed), "damage": side.damage}
        return told


def _replayed(view: Mapping[str, Any]) -> PublicState:
    """The public state that a view's reports lead to."""
    state = PublicState(Rules.from_dict(view["rules"], search=False))
    for number, told in enumerate(view["reports"], 1):
        player = told["player"]
        action = legality.read(state, told["action"], player, stored=True)
        if ability := state.ability(action, player):
            last = number == len(view["reports"]) and view["ending"] == Ending.FLEET
            state.enter(ability.effect.recall(action, told, state.sides[1 - player]), ability, last)
        else:
            state.exchange(action, player)
    return state
