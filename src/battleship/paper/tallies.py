"""What a player keeps count of: the two fleets, and the uses of each weapon."""

from collections.abc import Sequence
from string import ascii_uppercase

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Spacer, Table

from battleship.mechanics.base.colours import ink
from battleship.paper.drawings import PLAIN, Boxes, Hull, Pattern, Pen
from battleship.paper.layout import Cell, Flow, table
from battleship.paper.lettering import BOLD, HEADING, NOTE, RULED, has_glyph, text
from battleship.rules import BOMB, FleetRules, Rules, Sinking
from battleship.rules.parts import Uses
from battleship.text import Text, t, tn

BLANK = "_" * 12

_MOST_BOXES = 60
_LABEL = 24 * mm
_DASHES: tuple[tuple[float, ...], ...] = ((), (3, 1.4), (1, 1), (4, 1, 1, 1), (6, 2), (1, 2.2))
_PALEST = 0.6


def own_fleet(fleet: FleetRules, width: float) -> list[Flowable]:
    rows: list[list[Cell]] = []
    if fleet.designed:
        rows.append([text(t("Ships' lengths")), _one_for_each_ship(fleet)])
        rows.append([text(t("Squares spent")), _tally(fleet.max_squares)])
    if fleet.admiral_lead:
        rows.append([text(t("Hits taken")), _tally(fleet.max_squares)])
    if fleet.admiral:
        rows.append([text(t("Admiral's square")), text(BLANK, NOTE)])
    return _fleet(t("Your fleet"), fleet, rows, width)


def enemy_fleet(rules: Rules, width: float) -> list[Flowable]:
    fleet = rules.fleet
    rows: list[list[Cell]] = []
    if fleet.designed and rules.sinking is not Sinking.SILENT:
        rows.append([text(t("Ships sunk")), _one_for_each_ship(fleet)])
    if fleet.designed or fleet.admiral_lead:
        rows.append([text(t("Hits scored")), _tally(fleet.max_squares)])
    if lead := fleet.admiral_lead:
        exposed = tn(
            "Exposed only while you trail by {count} hit or more",
            "Exposed only while you trail by {count} hits or more",
            lead,
        )
        rows.append([text(t("Their Admiral")), text(exposed, NOTE)])
    return _fleet(t("Enemy fleet"), fleet, rows, width)


def arsenal(rules: Rules, width: float) -> list[Flowable]:
    """A row for each ability that has a shape or a limit, with a box for each side's uses."""
    pens = _pens(rules)
    named, drawn = 42 * mm, 30 * mm
    rows: list[list[Cell]] = []
    for name, uses in rules.uses.items():
        ability, pen = rules.abilities.get(name), pens.get(name, PLAIN)
        shape = ability and ability.shape
        if name != BOMB.name and (shape or uses):
            label = text(f"({pen.letter})" if pen.letter else "", lead=name.capitalize())
            pattern = Pattern(shape, pen, drawn - 4 * mm) if shape else ""
            rows.append([label, pattern, _uses(uses, pen), _uses(uses, pen)])
    if not rows:
        return []
    titles: list[Cell] = [
        text(title, HEADING) for title in (t("Arsenal"), "", t("Your uses"), t("Enemy's uses"))
    ]
    boxes = (width - named - drawn) / 2
    ruled = table(
        [titles, *rows],
        [named, drawn, boxes, boxes],
        ("VALIGN", "MIDDLE"),
        ("LINEBELOW", 0.3, RULED),
        ("TOPPADDING", 0.7 * mm),
        ("BOTTOMPADDING", 0.7 * mm),
        ("RIGHTPADDING", 3 * mm),
    )
    return [Spacer(0, 2 * mm), ruled]


def _fleet(title: Text, fleet: FleetRules, rows: list[list[Cell]], width: float) -> list[Flowable]:
    parts: list[Flowable] = [text(title, HEADING)]
    if fleet.designed:
        ships = tn("{count} ship", "{count} ships", fleet.max_ships)
        squares = tn("{count} square", "{count} squares", fleet.max_squares)
        parts.append(text(t("At most {ships} and {squares}", ships=ships, squares=squares), NOTE))
    else:
        names = fleet.names or [""] * len(fleet.lengths)
        parts += [Spacer(0, 0.8 * mm), Flow(map(Hull, fleet.lengths, names), 2.2 * mm)]
    return [*parts, _labelled(rows, width)] if rows else parts


def _labelled(rows: Sequence[list[Cell]], width: float) -> Table:
    return table(rows, [_LABEL, width - _LABEL], ("VALIGN", "MIDDLE"), ("TOPPADDING", 1.1 * mm))


def _one_for_each_ship(fleet: FleetRules) -> Flowable:
    return Flow(Boxes(1, 5.2 * mm) for _ in range(fleet.max_ships))


def _tally(total: int) -> Flowable:
    if total > _MOST_BOXES:
        return text(t("{blank} of {total}", blank=BLANK * 2, total=total), NOTE)
    return Flow(Boxes(min(5, total - start), 3 * mm) for start in range(0, total, 5))


def _uses(uses: Uses, pen: Pen) -> Flowable:
    if uses is None:
        return text(t("As often as you like"), NOTE)
    if uses > _MOST_BOXES:
        return _tally(uses)
    return Flow(Boxes(1, 4.2 * mm, pen) for _ in range(uses))


def _pens(rules: Rules) -> dict[str, Pen]:
    pens: dict[str, Pen] = {}
    for index, weapon in enumerate(rules.weapons):
        taken = {pen.letter for pen in pens.values()}
        free = (c for c in weapon.name.upper() + ascii_uppercase if c.isalpha() and c not in taken)
        letter = next(c for c in free if has_glyph(c, BOLD))
        colour = _dark_enough(HexColor(ink(str(weapon.colour))))
        pens[weapon.name] = Pen(colour, _DASHES[index % len(_DASHES)], letter, weight=1.1)
    return pens


def _dark_enough(colour: Color) -> Color:
    """The same hue, darkened if it would vanish on white paper or in greyscale."""
    grey = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue
    return colour if grey <= _PALEST else Color(*(part * _PALEST / grey for part in colour.rgb()))
