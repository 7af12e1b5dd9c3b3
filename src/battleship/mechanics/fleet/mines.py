"""Mines: pieces that cost whoever strikes one their next turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from battleship.board import Fleet, Squares
from battleship.board.squares import names
from battleship.mechanics.base.fleet_rules import MAX_PIECES, Piece
from battleship.mechanics.base.keys import Key, whole
from battleship.mechanics.base.mechanic import Clause, Mechanic, SideRules
from battleship.text import Text, listed, sentences, t, tn


@dataclass(frozen=True)
class Mine(Piece):
    word, key = "mine", "mines"
    name = t("Mine")
    costs_turn = True

    def squares(self, fleet: Fleet) -> Squares:
        return fleet.mines

    def placed(self, fleet: Fleet, squares: Squares) -> Fleet:
        return replace(fleet, mines=squares)

    def miscounted(self, given: int) -> Text:
        if not self.count:
            return t("These rules have no mines. Leave them out.")
        return tn(
            "These rules need {count} mine, and this fleet has {given}. Type it as “mine B2”.",
            "These rules need {count} mines, and this fleet has {given}. Type each as “mine B2”.",
            self.count,
            given=given,
        )

    def misplaced(self, square: str) -> Text:
        return t("A mine needs open water of its own, and {square} is not.", square=square)

    def struck(self, squares: Squares, alone: bool) -> Text:
        if alone:
            # Translators: an {outcome} in the log, with no person.
            return t("struck a mine, which costs a turn")
        return tn(
            "struck a mine on {squares}, which costs a turn",
            "struck mines on {squares}, which costs a turn",
            squares.bit_count(),
            squares=listed(names(squares)),
        )


class Mines(Mechanic):
    keys = (Key("fleet", "mines", whole(0, MAX_PIECES), 0),)

    def apply(self, own: SideRules) -> SideRules:
        return own.hiding(Mine(own.tables["fleet"]["mines"]))

    def explain(self, own: SideRules, enemy: SideRules) -> Iterator[Clause]:
        if count := own.tables["fleet"]["mines"]:
            hide = tn(
                "Hide {count} mine on open water.", "Hide {count} mines on open water.", count
            )
            effect = t(
                "An attack that strikes a mine, or several at once, costs the attacker their next "
                "turn. A mine that is struck is gone."
            )
            unseen = t("Scans and questions cannot see a mine.") if enemy.looks else None
            yield Clause(t("Mines"), sentences(hide, effect, unseen))
