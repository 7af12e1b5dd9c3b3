"""All that a view tells of the enemy's fleet, in the form that the sampler takes."""

from collections import Counter
from collections.abc import Iterator

from battleship.board import Squares, Touching
from battleship.board.squares import each
from battleship.computer.belief.programs import UNBOUNDED, Assembler, Moment, bounds
from battleship.computer.belief.ship_table import overlaps, ship_table
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import KIND, LENGTH
from battleship.computer.seats import own_reports
from battleship.game import AttackReport, IntelReport, ScanReport, Sunk, View
from battleship.intel.logic import negate
from battleship.intel.tree import And, Question
from battleship.rules import Reports, Scanner, Sinking

_UNBOUNDED = 10_000
"""More than any fleet can count to, and small enough for 16-bit sums."""

# The least price, in bits, at which the sampler may break each sort of evidence.
_CLUE, _HIT, _LAW = 2.0, 2.0, 8.0

# Past these, which takes hundreds of scans or questions on a large board, the oldest are forgotten.
_MOST_CELLS, _MOST_PROGRAM = 6_000_000, 150_000


class Evidence:
    """A fleet fits if its ships are all `possible`, each tally is in bounds and the program agrees.

    A reply to an `ask` is the other player's own word, and is not evidence.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.table = ship_table(view.rules.fleet, view.rules.board)
        ships = self.table.ships
        self.ships = ships.compress(overlaps(ships, [view.enemy.misses])[0] == 0, axis=1)
        self.possible = self.ships[LENGTH] > 0
        self.tallies: list[Array] = []
        self.bounds: list[tuple[int, int, float]] = []
        """For each tally, its least and greatest sum and its least price."""
        self.questions = Assembler(self.ships, view.rules.fleet.max_ships)
        self._hit = overlaps(self.ships, [view.enemy.hits])[0]

        reports = own_reports(view)
        self._fleet_rules()
        self._hits()
        self._shown()
        if view.rules.fleet.touching is not Touching.ALLOWED:
            self._berths()
        if view.rules.sinking is not Sinking.SILENT:
            self._sinkings([report for report in reports if isinstance(report, AttackReport)])
        scans = [report for report in reports if isinstance(report, ScanReport)]
        self._scans(scans[-_MOST_CELLS // self.ships.shape[1] :])
        for report in reversed(reports):
            if isinstance(report, IntelReport) and not self._full():
                self._answer(report)

    @property
    def cells(self) -> int:
        return len(self.tallies) * len(self.possible) + self.questions.cells

    def _full(self) -> bool:
        return self.cells > 2 * _MOST_CELLS or self.questions.work > _MOST_PROGRAM

    def _require(self, adds: Array, low: int, high: int, price: float) -> None:
        self.tallies.append(adds)
        self.bounds.append((min(low, _UNBOUNDED), min(high, _UNBOUNDED), price))

    def _fleet_rules(self) -> None:
        fleet, lengths = self.view.rules.fleet, self.ships[LENGTH]
        self._require(lengths > 0, fleet.min_ships, UNBOUNDED, _LAW)
        if fleet.designed and fleet.min_squares > fleet.min_ships * fleet.min_length:
            self._require(lengths, fleet.min_squares, UNBOUNDED, _CLUE)
        self._require(self._hit < lengths, 1, UNBOUNDED, _CLUE)  # The game is not over.

    def _hits(self) -> None:
        waters = self.view.enemy
        for covers in overlaps(self.ships, [1 << hit for hit in each(waters.hits & ~waters.shown)]):
            self._require(covers, 1, 1, _HIT)

    def _shown(self) -> None:
        for wreck in self.view.enemy.sunk:
            if wreck.squares:
                shared = overlaps(self.ships, [wreck.squares])[0]
                same = (shared == wreck.length) & self._described(wreck.name, wreck.length)
                self.possible &= same | (shared == 0)
                self._require(same, 1, 1, _LAW)

    def _described(self, name: str | None, length: int | None) -> Array:
        """The ships that a sinking told in these words could be."""
        names = self.table.names
        fitting: Array = self.ships[LENGTH] == length if length else self.ships[LENGTH] > 0
        if name is not None and name in names:
            fitting &= self.ships[KIND] == names.index(name)
        return fitting

    def _berths(self) -> None:
        """Rule out ships that would touch a hit that is not their own."""
        hits = [1 << hit for hit in each(self.view.enemy.hits)]
        near = overlaps(self.ships, [*map(self.view.rules.fleet.touching.berth, hits)])
        self.possible &= ((near > 0) == overlaps(self.ships, hits)).all(axis=0)

    def _sinkings(self, attacks: list[AttackReport]) -> None:
        """Each sinking happened just when it was told, and there were no others."""
        lengths = self.ships[LENGTH]
        accounted = self._hit < lengths
        for before, after, sunk in _sinking_attacks(attacks):
            then, now = overlaps(self.ships, [before, after])
            sank = (then < lengths) & (now == lengths)
            # An announced sinking gives no length, even if a missile shows the ship as well.
            vague = self.view.rules.sinking is Sinking.ANNOUNCED
            told = Counter((None, None) if vague else (s.name, s.length) for s in sunk)
            for (name, length), count in told.items():
                described = self._described(name, length)
                accounted |= sank & described
                self._require(sank & described, count, count, _HIT)
        self.possible &= accounted

    def _scans(self, scans: list[ScanReport]) -> None:
        inside = overlaps(self.ships, [report.action.squares for report in scans])
        for report, squares, there in zip(scans, inside, inside > 0, strict=True):
            scanner, found = self.view.rules.abilities[report.action.name], int(report.found)
            assert isinstance(scanner, Scanner)
            most = UNBOUNDED if found and scanner.reports is Reports.ANY else found
            adds = squares if scanner.reports is Reports.SQUARES else there
            self._require(adds, found, most, _CLUE)

    def _answer(self, report: IntelReport) -> None:
        moment = Moment(self.ships, self.table.names, report.hits, report.last_hit)
        question = report.action.question
        for fact in _facts(question if report.answer else negate(question)):
            if tally := moment.tally(fact):
                low, high, _ = bounds(tally[1])
                self._require(tally[0], low, high, _CLUE)
            else:
                self.questions.add(fact, moment)


def _facts(question: Question) -> Iterator[Question]:
    if isinstance(question, And):
        for part in question.parts:
            yield from _facts(part)
    else:
        yield question


def _sinking_attacks(attacks: list[AttackReport]) -> Iterator[tuple[Squares, Squares, list[Sunk]]]:
    """The hits before and after each attack that sank something, and what it sank."""
    hits = 0
    for report in attacks:
        before, hits = hits, hits | report.hits
        for sinking in report.sunk:
            hits |= sinking.squares
        # A missile may show a wreck that had sunk before.
        if sunk := [s for s in report.sunk if not s.squares or s.squares & ~before]:
            yield before, hits, sunk
