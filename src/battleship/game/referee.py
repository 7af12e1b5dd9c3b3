"""The referee: the one place that holds both fleets."""

from typing import Self

from battleship import intel
from battleship.board import Fleet, Ship
from battleship.game import legality
from battleship.game.actions import Action, Ask, Attack, Concede, Intel, Reply, Scan
from battleship.game.ledger import Ending, Ledger
from battleship.game.reports import (
    AskReport,
    AttackReport,
    IntelReport,
    ReplyReport,
    Report,
    ScanReport,
    Sunk,
    label,
)
from battleship.game.view import View
from battleship.rules import Reports, Rules, Scanner, Sinking, Weapon
from battleship.text.refusal import Refusal


class Game:
    """Rules, two fleets and a list of actions. Player 0 moves first."""

    def __init__(self, rules: Rules, first: Fleet | str, second: Fleet | str) -> None:
        self.rules = Rules.require(rules)
        self.fleets = rules.check_fleet(first), rules.check_fleet(second)
        self._ledger = Ledger(rules)

    def __repr__(self) -> str:
        return f"<Game of {self.rules.name!r} after {len(self._ledger.reports)} actions>"

    @property
    def turn(self) -> int:
        return self._ledger.turn

    @property
    def over(self) -> bool:
        return self._ledger.ending is not None

    @property
    def winner(self) -> int | None:
        """None while the game goes on, and after a draw."""
        return self._ledger.winner

    @property
    def ending(self) -> Ending | None:
        return self._ledger.ending

    @property
    def reports(self) -> tuple[Report, ...]:
        return tuple(self._ledger.reports)

    def read(self, action: Action | str, player: int | None = None) -> Action:
        """The Action that `play` would take, or its Refusal. It spends nothing."""
        return legality.read(self._ledger, action, self.turn if player is None else player)

    def play(self, action: Action | str, player: int | None = None) -> Report:
        """Take an action for `player`, by default the one to move. A Refusal changes nothing."""
        player = self._ledger.turn if player is None else player
        return self._take(legality.read(self._ledger, action, player), player)

    def replay(self, action: str, player: int | None = None) -> Report:
        """As `play`, for a stored action: an `ask` stands even if Intel can read it by now."""
        player = self._ledger.turn if player is None else player
        return self._take(legality.read(self._ledger, action, player, stored=True), player)

    def view(self, player: int | None) -> View:
        """What that player knows; with None, what both know."""
        if player not in (0, 1, None):
            raise Refusal("not-your-turn", "The players are 0 and 1.")
        own = None if player is None else self.fleets[player]
        return View(self._ledger.copy(), player, own, self.fleets if self.over else None)

    def copy(self) -> Self:
        """A game that goes on from here without disturbing this one."""
        twin = object.__new__(type(self))
        twin.rules, twin.fleets, twin._ledger = self.rules, self.fleets, self._ledger.copy()
        return twin

    def _take(self, action: Action, player: int) -> Report:
        if isinstance(action, Attack):
            return self._attack(action, player)
        fleet, waters = self.fleets[1 - player], self._ledger.sides[1 - player]
        report: Report
        match action:
            case Scan():
                report = ScanReport(player, action, self._scan(action, fleet))
            case Intel(question):
                answer = intel.answer(question, fleet, waters.hits, waters.last_hit)
                reading = intel.wording(question, self.rules)
                report = IntelReport(player, action, answer, reading, waters.hits, waters.last_hit)
            case Ask():
                report = AskReport(player, action)
            case Reply():
                report = ReplyReport(player, action)
            case Concede():
                report = Report(player, action)
        self._ledger.enter(report)
        return report

    def _attack(self, attack: Attack, player: int) -> AttackReport:
        fleet, waters = self.fleets[1 - player], self._ledger.sides[1 - player]
        hits = attack.squares & fleet.squares
        misses, admiral = attack.squares ^ hits, None
        if (
            fleet.admiral is not None
            and (misses & ~waters.misses) >> fleet.admiral & 1
            and self._ledger.admiral_exposed(1 - player)
        ):
            misses, admiral = misses ^ 1 << fleet.admiral, fleet.admiral
        damage = waters.hits | hits
        sunk: list[Sunk] = []
        if hits:
            weapon = self.rules.abilities[attack.name]
            assert isinstance(weapon, Weapon)
            for ship in fleet.ships:
                if weapon.sinks and ship.squares & hits & ~waters.shown:
                    damage |= ship.squares
                    sunk.append(self._tell(ship, shown=True))
                elif self.rules.sinking is Sinking.SILENT:
                    continue
                elif ship.squares & hits & ~waters.hits and not ship.squares & ~damage:
                    sunk.append(self._tell(ship, shown=self.rules.sinking is Sinking.SHOWN))
            # The order in which the fleet was typed is its owner's secret too.
            sunk.sort(key=lambda sinking: (sinking.squares, sinking.name or ""))
        report = AttackReport(player, attack, hits, misses, tuple(sunk), admiral)
        self._ledger.enter(report, fleet_sunk=damage == fleet.squares)
        return report

    def _tell(self, ship: Ship, *, shown: bool) -> Sunk:
        name = None
        if self.rules.sinking is Sinking.NAMED:
            name = ship.name or label(ship.length)
        elif self.rules.sinking is Sinking.SHOWN:
            name = ship.name
        return Sunk(name, ship.length if name or shown else None, ship.squares if shown else 0)

    def _scan(self, scan: Scan, fleet: Fleet) -> int | bool:
        scanner = self.rules.abilities[scan.name]
        assert isinstance(scanner, Scanner)
        if scanner.reports is Reports.SHIPS:
            return sum(bool(ship.squares & scan.squares) for ship in fleet.ships)
        inside = fleet.squares & scan.squares
        return inside.bit_count() if scanner.reports is Reports.SQUARES else bool(inside)
