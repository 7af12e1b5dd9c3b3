"""Squares that the reports plainly prove to hold no ship, for crossing out."""

from battleship import intel
from battleship.board import Squares, Touching
from battleship.board.squares import STRIDE, beside, each
from battleship.game.reports import AttackReport, IntelReport, ScanReport
from battleship.game.view import View


def proved_empty(view: View, owner: int) -> Squares:
    """Unbombed squares in that player's waters where no ship can be. The Admiral still may."""
    waters, empty = view.sides[owner], 0
    apart = {view.rules.fleet.touching}
    for report in view.reports:
        if report.player == owner:
            continue
        if isinstance(report, ScanReport) and not report.found:
            empty |= report.action.squares
        elif isinstance(report, IntelReport):
            question = report.action.question
            empty |= intel.empty_squares(question, report.answer, view.rules, report.hits)
            apart.add(intel.ships_apart(question, report.answer))
    touching = max(apart, key=list(Touching).index)
    if touching is not Touching.ALLOWED:
        empty |= _flanks(waters.hits) | touching.berth(waters.shown | _wrecks(view, owner))
    if touching is Touching.NEVER:
        empty |= _diagonals(waters.hits)
    return empty & view.rules.board.squares & ~waters.bombed


def _diagonals(hits: Squares) -> Squares:
    sideways = hits << 1 | hits >> 1
    return sideways << STRIDE | sideways >> STRIDE


def _flanks(hits: Squares) -> Squares:
    """Where ships share no side, two hits in line are one ship, with water along both flanks."""
    across = hits & (hits << 1 | hits >> 1)
    down = hits & (hits << STRIDE | hits >> STRIDE)
    return across << STRIDE | across >> STRIDE | down << 1 | down >> 1


def _wrecks(view: View, owner: int) -> Squares:
    """Where ships share no side: the runs of hits that a told sinking has closed."""
    known = wrecks = 0
    for report in view.reports:
        if report.player == owner or not isinstance(report, AttackReport):
            continue
        fresh = report.hits & ~known
        known |= report.hits
        ships = _runs(fresh, known)
        # With fewer sinkings than ships struck, it is not plain which of them went down.
        if not any(s.squares for s in report.sunk) and len(report.sunk) == len(ships):
            wrecks |= sum(ships)
    return wrecks


def _runs(seeds: Squares, hits: Squares) -> set[Squares]:
    runs = set()
    for square in each(seeds):
        run = 1 << square
        while (grown := beside(run) & hits) != run:
            run = grown
        runs.add(run)
    return runs
