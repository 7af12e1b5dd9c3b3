"""What each side attacks with: the uses of its weapons and scans, its turns and its purse."""

from collections.abc import Iterator
from string import ascii_uppercase

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Spacer

from battleship.mechanics import BOMB, Ability
from battleship.mechanics.base.colours import ink
from battleship.paper.drawings import PLAIN, Boxes, Pattern, Pen, Track
from battleship.paper.layout import Cell, Flow, table
from battleship.paper.lettering import HEADING, NOTE, RULED, in_words, text
from battleship.paper.tallies import MOST_BOXES, labelled, tally
from battleship.paper.typefaces import BOLD, has_glyph
from battleship.rules import Rules
from battleship.rules.explain import title
from battleship.text import Text, named, t, tn

_DASHES: tuple[tuple[float, ...], ...] = ((), (3, 1.4), (1, 1), (4, 1, 1, 1), (6, 2), (1, 2.2))
_PALEST = 0.6
_USUAL_TURNS, _MOST_TURNS = 60, 180


def arsenal(rules: Rules, player: int, width: float) -> list[Flowable]:
    """A row for each ability that has a shape, a limit or a price, with each side's uses."""
    pens, sides = _pens(rules), (rules.sides[player], rules.sides[1 - player])
    labels, drawn = 42 * mm, 30 * mm
    held = [
        {
            (name, each.aim.shape): each
            for name, each in side.abilities.items()
            if name != BOMB and (each.aim.shape or each.uses or each.cost or each.colour)
        }
        for side in sides
    ]
    rows: list[list[Cell]] = []
    for name, shape in held[0] | held[1]:
        pen = pens.get(name, PLAIN)
        label = text(f"({pen.letter})" if pen.letter else "", lead=title(name))
        pattern = Pattern(shape, pen, drawn - 4 * mm) if shape else ""
        uses = (side.abilities.get(name) for side in sides)
        cells = [_uses(each, pen) if each and each.aim.shape == shape else "" for each in uses]
        rows.append([label, pattern, *cells])
    if not rows:
        return []
    titles = t("Arsenal"), "", t("Your uses"), t("Enemy's uses")
    boxes = (width - labels - drawn) / 2
    ruled = table(
        [[text(each, HEADING) for each in titles], *rows],
        [labels, drawn, boxes, boxes],
        ("VALIGN", "MIDDLE"),
        ("LINEBELOW", 0.3, RULED),
        ("TOPPADDING", 0.7 * mm),
        ("BOTTOMPADDING", 0.7 * mm),
        ("RIGHTPADDING", 3 * mm),
    )
    ruled.repeatRows = 1
    return [Spacer(0, 2 * mm), ruled]


def tracks(rules: Rules, player: int, width: float) -> list[Flowable]:
    """What is written down turn by turn."""
    own, enemy = rules.side(player), rules.side(1 - player)
    rows: list[list[Cell]] = [[text(label), track] for label, track in _tracks(own, enemy)]
    return [Spacer(0, 1 * mm), labelled(rows, width)] if rows else []


def _tracks(own: Rules, enemy: Rules) -> Iterator[tuple[Text, Flowable]]:
    for label, side in ((t("Your turns"), own), (t("Enemy's turns"), enemy)):
        if side.ammo:
            yield label, Track(side.ammo) if side.ammo <= _MOST_TURNS else tally(side.ammo)
    for label, side in (
        (t("Your points, from {start}"), own),
        (t("Enemy's points, from {start}"), enemy),
    ):
        if side.points:
            yield label.given(start=side.points.start), Track(_turns(side))
    if own.counted:
        yield t("Hits, by attack"), Track(_turns(own))


def _turns(side: Rules) -> int:
    """About how many turns to leave room for: more on a larger board."""
    usual = max(_USUAL_TURNS, side.board.water.bit_count() // 2)
    return min(side.ammo or usual, usual, _MOST_TURNS)


def _uses(ability: Ability, pen: Pen) -> Cell:
    price = [text(tn("{count} point a use", "{count} points a use", ability.cost), NOTE)]
    if ability.uses is None:
        return price if ability.cost else text(t("No limit; each takes a turn"), NOTE)
    boxes = tally(ability.uses)
    if ability.uses <= MOST_BOXES:
        boxes = Flow(Boxes(1, 4.2 * mm, pen) for _ in range(ability.uses))
    return [boxes, *price] if ability.cost else boxes


def _pens(rules: Rules) -> dict[str, Pen]:
    """The same on both players' sheets, if those are in one language."""
    abilities = (each for side in rules.sides for each in side.abilities.values())
    colours = {each.name: each.colour for each in abilities if each.colour}
    pens: dict[str, Pen] = {}
    for index, (name, colour) in enumerate(colours.items()):
        taken = {pen.letter for pen in pens.values()}
        letters = in_words(named(name)).upper() + ascii_uppercase
        free = (c for c in letters if c.isalpha() and c not in taken)
        letter = next(c for c in free if has_glyph(c, BOLD))
        dashes = _DASHES[index % len(_DASHES)]
        pens[name] = Pen(_dark_enough(HexColor(ink(colour))), dashes, letter, weight=1.1)
    return pens


def _dark_enough(colour: Color) -> Color:
    """The same hue, darkened if it would vanish on white paper or in greyscale."""
    grey = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue
    return colour if grey <= _PALEST else Color(*(part * _PALEST / grey for part in colour.rgb()))
