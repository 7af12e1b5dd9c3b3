"""What a player keeps count of under each grid: the two fleets, and the hits on them."""

from collections.abc import Sequence

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Spacer, Table

from battleship.mechanics import FleetRules, Piece, Sinking
from battleship.paper.drawings import Boxes, Hull
from battleship.paper.layout import Cell, Flow, table
from battleship.paper.lettering import HEADING, NOTE, text
from battleship.rules import Rules
from battleship.text import Text, t, tn

BLANK = "_" * 12
MOST_BOXES = 60

_LABEL = 26 * mm


def own_fleet(rules: Rules, player: int, width: float) -> list[Flowable]:
    fleet = rules.sides[player].fleet
    rows: list[list[Cell]] = []
    if fleet.designed:
        rows.append([text(t("Ships' lengths")), _blanks(fleet.max_ships)])
        rows.append([text(t("Ship squares")), tally(fleet.max_squares)])
    if _hits_decide(rules):
        rows.append([text(t("Hits taken")), tally(fleet.max_squares)])
    for piece in fleet.pieces:
        label = t("{piece}: hidden at", piece=piece.name)
        rows.append([text(label), _squares(piece)])
    return _fleet(t("Your fleet"), fleet, rows, width)


def enemy_fleet(rules: Rules, player: int, width: float) -> list[Flowable]:
    fleet = rules.sides[1 - player].fleet
    rows: list[list[Cell]] = []
    if fleet.designed and rules.sinking is not Sinking.SILENT:
        rows.append([text(t("Ships sunk")), _blanks(fleet.max_ships)])
    if fleet.designed or rules.counted or _hits_decide(rules):
        rows.append([text(t("Hits scored")), tally(fleet.max_squares)])
    if lead := fleet.admiral_lead:
        exposed = tn(
            "Exposed only while you trail by {count} hit or more",
            "Exposed only while you trail by {count} hits or more",
            lead,
        )
        rows.append([text(t("Their Admiral")), text(exposed, NOTE)])
    for piece in fleet.pieces:
        if not piece.fatal:
            rows.append([text(t("{piece}: found at", piece=piece.name)), _squares(piece)])
    return _fleet(t("Enemy fleet"), fleet, rows, width)


def _hits_decide(rules: Rules) -> bool:
    """Whether it matters which side has hit more."""
    sides = rules.side(0), rules.side(1)
    return any(side.fleet.admiral_lead for side in sides) or all(side.ammo for side in sides)


def _fleet(title: Text, fleet: FleetRules, rows: list[list[Cell]], width: float) -> list[Flowable]:
    parts: list[Flowable] = [text(title, HEADING)]
    hulls = [Hull(kind.shape, kind.name or "") for kind in fleet.ships] or [
        *map(Hull, fleet.shapes)
    ]
    if fleet.designed:
        ships = tn("{count} ship", "{count} ships", fleet.max_ships)
        squares = tn("{count} square", "{count} squares", fleet.max_squares)
        budget = t("At most {ships} and {squares}")
        if hulls:
            budget = t("At most {ships} and {squares}, straight or of these shapes")
        parts.append(text(budget.given(ships=ships, squares=squares), NOTE))
    if hulls:
        parts += [Spacer(0, 0.8 * mm), Flow(hulls, 3 * mm)]
    return [*parts, labelled(rows, width)] if rows else parts


def labelled(rows: Sequence[list[Cell]], width: float) -> Table:
    made = table(rows, [_LABEL, width - _LABEL], ("VALIGN", "MIDDLE"), ("TOPPADDING", 1.1 * mm))
    made.setStyle([("RIGHTPADDING", (0, 0), (0, -1), 1 * mm)])
    return made


def _blanks(count: int) -> Flowable:
    return Flow(Boxes(1, 5.2 * mm) for _ in range(count))


def _squares(piece: Piece) -> Flowable:
    """A line to write on for each of the piece."""
    return text(" ".join([BLANK[:6]] * piece.count), NOTE)


def tally(total: int) -> Flowable:
    if total > MOST_BOXES:
        return text(t("{blank} of {total}", blank=BLANK * 2, total=total), NOTE)
    return Flow(Boxes(min(5, total - start), 3 * mm) for start in range(0, total, 5))
