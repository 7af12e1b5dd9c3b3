"""All that both players know, kept up from the reports alone.

Whether an action is allowed is decided from the ledger, which has never seen a fleet; so no refusal
can give one away.
"""

from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum

from battleship.board import Square, Squares
from battleship.board.squares import last
from battleship.game.actions import Ask, Concede, Intel, Reply, Scan
from battleship.game.reports import AttackReport, Report, Sunk
from battleship.rules import INTEL, Rules, Sinking
from battleship.rules.parts import Uses

MAX_ACTIONS = 2000
MAX_OBJECTIONS = 3


class Ending(StrEnum):
    FLEET = "fleet"
    ADMIRAL = "admiral"
    RESIGN = "resign"
    TIMEOUT = "timeout"
    CALLED_OFF = "called-off"
    DRAW = "draw"


@dataclass(slots=True)
class Side:
    """One player's waters as the attacks on them have shown them, and that player's uses left."""

    uses: dict[str, Uses]
    hits: Squares = 0
    """Every ship square known: those hit, and those of ships shown."""
    misses: Squares = 0
    shown: Squares = 0
    sunk: tuple[Sunk, ...] = ()
    """The sinkings told, one for each ship."""
    last_hit: Square | None = None

    @property
    def bombed(self) -> Squares:
        return self.hits | self.misses

    def spend(self, name: str) -> None:
        if (left := self.uses[name]) is not None:
            self.uses[name] = left - 1


class Ledger:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.sides = Side(dict(rules.uses)), Side(dict(rules.uses))
        self.reports: list[Report] = []
        self.turn = 0
        self.question: str | None = None
        """An `ask` that awaits its reply."""
        self.objections = 0
        self.ending: Ending | None = None
        self.winner: int | None = None

    def copy(self) -> "Ledger":
        twin = copy(self)
        first, second = (replace(side, uses=dict(side.uses)) for side in self.sides)
        twin.sides, twin.reports = (first, second), list(self.reports)
        return twin

    def bombs(self, player: int) -> int:
        """How many squares that player's `bomb` takes now."""
        if not self.rules.salvo:
            return 1
        afloat = self.rules.fleet.max_ships - len(self.sides[player].sunk)
        return min(afloat, self.rules.board.area - self.sides[1 - player].bombed.bit_count())

    def admiral_exposed(self, owner: int) -> bool:
        """Whether an attack made now would strike that player's Admiral, if it found it."""
        fleet = self.rules.fleet
        lead = self.sides[1 - owner].hits.bit_count() - self.sides[owner].hits.bit_count()
        return fleet.admiral and (not fleet.admiral_lead or lead >= fleet.admiral_lead)

    def enter(self, report: Report, *, fleet_sunk: bool = False) -> None:
        """Note a report, and whether the referee said with it that the last ship went down."""
        self.reports.append(report)
        if isinstance(report, AttackReport):
            self._attack(report, fleet_sunk)
        else:
            self._other(report)
        if len(self.reports) >= MAX_ACTIONS and self.ending is None:
            self._end(Ending.DRAW, None)

    def _attack(self, report: AttackReport, fleet_sunk: bool) -> None:
        player = report.player
        target = self.sides[1 - player]
        self.sides[player].spend(report.action.name)
        fresh = report.hits & ~target.hits
        for sinking in report.sunk:
            self._sinking(target, sinking)
        target.hits |= fresh | target.shown
        target.misses |= report.misses
        if fresh:
            target.last_hit = last(fresh)
        self._pass_turn(player if fresh and self.rules.again_on_hit else 1 - player)
        if report.admiral is not None:
            self._end(Ending.ADMIRAL, player)
        elif fleet_sunk:
            self._end(Ending.FLEET, player)

    def _sinking(self, target: Side, sinking: Sunk) -> None:
        sunk = list(target.sunk)
        all_hit_before = sinking.squares and not sinking.squares & ~target.hits
        if all_hit_before and self.rules.sinking is not Sinking.SILENT:
            # A missile has shown a wreck whose sinking was already told.
            sunk.remove(next(s for s in sunk if not s.squares and s.name == sinking.name))
        target.sunk = (*sunk, sinking)
        target.shown |= sinking.squares

    def _other(self, report: Report) -> None:
        player, other = report.player, 1 - report.player
        match report.action:
            case Scan(name):
                self.sides[player].spend(name)
                self._pass_turn(other)
            case Intel():
                self.sides[player].spend(INTEL)
                self._pass_turn(other)
            case Ask(text):
                self.question, self.turn = text, other
            case Reply(None):
                self.question, self.turn = None, other
                self.objections += 1
            case Reply():
                self.sides[other].spend(INTEL)
                self._pass_turn(player)
            case Concede("call-off"):
                self._end(Ending.CALLED_OFF, None)
            case Concede(how):
                self._end(Ending(how), other)

    def _pass_turn(self, player: int) -> None:
        self.turn, self.question, self.objections = player, None, 0

    def _end(self, ending: Ending, winner: int | None) -> None:
        self.ending, self.winner, self.question = ending, winner, None
