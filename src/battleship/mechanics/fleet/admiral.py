"""The Admiral: a piece whose loss ends the game."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from battleship.board import Fleet, Squares
from battleship.board.squares import MAX_SIDE, first, names
from battleship.mechanics.base.fleet_rules import Piece
from battleship.mechanics.base.keys import Key, flag, whole
from battleship.mechanics.base.mechanic import Clause, Mechanic, SideRules
from battleship.mechanics.base.problems import Problem
from battleship.text import Text, sentences, t, tn


@dataclass(frozen=True)
class AdmiralPiece(Piece):
    word = key = "admiral"
    name = t("Admiral")
    fatal = True

    def squares(self, fleet: Fleet) -> Squares:
        return 0 if fleet.admiral is None else 1 << fleet.admiral

    def placed(self, fleet: Fleet, squares: Squares) -> Fleet:
        return replace(fleet, admiral=first(squares))

    def miscounted(self, given: int) -> Text:
        if self.count:
            return t("Put the Admiral on a square of open water, as in “admiral B2”.")
        return t("These rules have no Admiral. Leave it out.")

    def misplaced(self, square: str) -> Text:
        return t("The Admiral needs open water on the board, and {square} is not.", square=square)

    def struck(self, squares: Squares, alone: bool) -> Text:
        # Translators: an {outcome} in the log, with no person.
        words = t("struck the Admiral") if alone else t("struck the Admiral on {square}")
        return words.given(square=self.write(squares))

    def write(self, squares: Squares) -> object:
        return names(squares)[0]


class Admiral(Mechanic):
    keys = (
        Key("fleet", "admiral", flag, False),
        Key("fleet", "admiral_lead", whole(0, MAX_SIDE**2), 0),
    )

    def apply(self, own: SideRules) -> SideRules:
        table = own.tables["fleet"]
        return own.hiding(AdmiralPiece(int(table["admiral"]), table["admiral_lead"]))

    def problems(self, own: SideRules, enemy: SideRules) -> Iterator[Problem]:
        lead, most = own.tables["fleet"]["admiral_lead"], enemy.fleet.max_squares
        if lead and not own.fleet.admiral:
            reason = t("Needs an Admiral. Add one, or remove this.")
            yield Problem("fleet.admiral_lead", reason)
        elif lead >= most:
            reason = tn(
                "Is never reached: {count} hit sinks a whole fleet.",
                "Is never reached: {count} hits sink a whole fleet.",
                most,
            )
            yield Problem("fleet.admiral_lead", reason)

    def explain(self, own: SideRules, enemy: SideRules) -> Iterator[Clause]:
        if not own.fleet.admiral:
            return
        loss = t("If an attack covers it, you lose at once.")
        if lead := own.fleet.admiral_lead:
            loss = t(
                "If an attack covers it while you lead by {lead} or more, you lose at once. At any "
                "other time that is a miss, and the Admiral is safe for good.",
                lead=tn("{count} hit", "{count} hits", lead),
            )
        unseen = t("Scans and questions cannot see it.") if enemy.looks else None
        hide = t("Hide it on a square of open water.")
        yield Clause(AdmiralPiece.name, sentences(hide, loss, unseen))
