from random import Random

import pytest

from battleship import intel
from battleship.intel.picking import HOLE
from battleship.intel.tidying import NO_SHIP, tidy
from battleship.intel.tree import walk
from tests.intel.support import context_of, house

NO_PLACES = house(extends="tactical", intel={"places": False})
SHALLOWS = house(board={"map": ["....", ".###", "....", "...."]}, fleet={"ships": [2, 1]})


def notation(path):
    text = HOLE
    for choice in path:
        text = text.replace(HOLE, choice["text"], 1)
    return text


def paths(picker, steps=None, rng=None):
    """Every way through; or with `rng`, every way through the first step and one on from there."""
    steps = [picker["start"]] if steps is None else steps
    if not steps:
        yield ()
        return
    choices = picker["steps"][steps[0]]["choices"]
    for choice in [rng.choice(choices)] if rng and steps[0] != picker["start"] else choices:
        for rest in paths(picker, choice["steps"] + steps[1:], rng):
            yield (choice, *rest)


def tapped(context, taps):
    picker = intel.picker(context)
    steps, path = [picker["start"]], []
    for label in taps.split(" > "):
        choices = picker["steps"][steps.pop(0)]["choices"]
        path.append({str(each["label"]): each for each in choices}[label])
        steps[:0] = path[-1]["steps"]
    assert not steps
    return intel.read(notation(path), context)


@pytest.mark.parametrize(
    ("taps", "typed"),
    [
        ("At least one ship > Row > 3", "any ship in row 3"),
        ("At least one ship still afloat > Column > B", "any ships left in column B"),
        ("The ship hit last > Sunk", "is it sunk"),
        ("The ship hit last > Vertical", "is it vertical"),
        ("The ship hit last > Length > At least > 4", "is it longer than 3"),
        ("At least one ship > Touching > Along a side", "do any ships touch"),
        (
            "Something else > Every ship > Part of the board > On the edge",
            "are all ships on the edge",
        ),
        ("At least one ship > Part of the board > In a corner", "any ship in a corner"),
        ("Something else > More than half of the ships > Horizontal", "are most ships horizontal"),
        ("Number of ships > All > Exactly > 4", "do you have 4 ships"),
        ("Number of ships > Afloat > At most > 2", "at most 2 ships left"),
        (
            "Something else > Number of unhit ship squares > At most > 4",
            "fewer than 5 squares left to hit",
        ),
        (
            "Something else > Compare two counts > Horizontal > Vertical",
            "more ships across than down",
        ),
        (
            "Something else > The longest ship > Entirely within > In a half > In the top half",
            "is the longest ship entirely in the top half",
        ),
        (
            "At least one ship > Part of the board > In a quarter > In the bottom left quarter",
            "any ship in the bottom left",
        ),
        (
            "At least one ship > Part of the board > In a rectangle > 1 > 3 > A > D",
            "a ship in rows 1-3 of columns A-D",
        ),
    ],
)
def test_taps_ask_what_typing_would(taps, typed):
    context = context_of("T")
    assert tidy(tapped(context, taps), context.setting) == intel.read(typed, context)


def test_a_ship_is_picked_by_its_name():
    context = context_of("house")
    question = tapped(context, "A ship by name > Black Pearl > Vertical")
    assert intel.wording(question, context.setting) == "Is the Black Pearl vertical?"


@pytest.mark.parametrize(
    ("rules", "any_hit"), [("T", True), ("tiny", False), ("shaped", False), (NO_PLACES, True)]
)
def test_whatever_is_tapped_may_be_asked_and_is_not_absurd(rules, any_hit):
    context, rng = context_of(rules, any_hit), Random(5)
    picker = intel.picker(context)
    for path in (path for _ in range(40) for path in paths(picker, rng=rng)):
        assert NO_SHIP not in walk(tidy(intel.read(notation(path), context), context.setting))


@pytest.mark.parametrize(("rules", "offered"), [("shaped", True), ("T", False)])
def test_bent_is_offered_only_where_a_ship_may_be(rules, offered):
    choices = intel.picker(context_of(rules))["steps"]["claim"]["choices"]
    assert ("bent" in [choice["text"] for choice in choices]) is offered


def test_a_row_with_one_square_of_water_is_not_offered():
    choices = intel.picker(context_of(SHALLOWS))["steps"]["row"]["choices"]
    assert [choice["text"] for choice in choices] == ["1", "3", "4"]
