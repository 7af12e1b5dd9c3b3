"""Decoys: pieces that look like one-square ships to a scan, but not to Intel."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from battleship.board import Fleet, Squares
from battleship.board.squares import names
from battleship.mechanics.base.fleet_rules import MAX_PIECES, Piece
from battleship.mechanics.base.keys import Key, whole
from battleship.mechanics.base.mechanic import Clause, Mechanic, SideRules
from battleship.text import Text, listed, sentences, t, tn


@dataclass(frozen=True)
class Decoy(Piece):
    word, key = "decoy", "decoys"
    name = t("Decoy")
    fools_scans = True

    def squares(self, fleet: Fleet) -> Squares:
        return fleet.decoys

    def placed(self, fleet: Fleet, squares: Squares) -> Fleet:
        return replace(fleet, decoys=squares)

    def miscounted(self, given: int) -> Text:
        if not self.count:
            return t("These rules have no decoys. Leave them out.")
        return tn(
            "These rules need {count} decoy, and this fleet has {given}. Type it as “decoy B2”.",
            "These rules need {count} decoys, and this fleet has {given}. Type each as “decoy B2”.",
            self.count,
            given=given,
        )

    def misplaced(self, square: str) -> Text:
        return t("A decoy needs open water of its own, and {square} is not.", square=square)

    def struck(self, squares: Squares, alone: bool) -> Text:
        if alone:
            # Translators: an {outcome} in the log, with no person.
            return t("struck a decoy")
        count, where = squares.bit_count(), listed(names(squares))
        return tn("struck a decoy on {squares}", "struck decoys on {squares}", count, squares=where)


class Decoys(Mechanic):
    keys = (Key("fleet", "decoys", whole(0, MAX_PIECES), 0),)

    def apply(self, own: SideRules) -> SideRules:
        return own.hiding(Decoy(own.tables["fleet"]["decoys"]))

    def explain(self, own: SideRules, enemy: SideRules) -> Iterator[Clause]:
        if count := own.tables["fleet"]["decoys"]:
            hide = tn(
                "Hide {count} decoy on open water.", "Hide {count} decoys on open water.", count
            )
            effect = t(
                "To every scan a decoy looks like a one-square ship, until an attack covers it. "
                "That is no hit, and the decoy is then gone."
            )
            honest = t("Intel is never fooled.") if "intel" in enemy.abilities else None
            yield Clause(t("Decoys"), sentences(hide, effect, honest))
