"""How one ship stands to another: contact, length, direction and position."""

from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.locations import located
from battleship.intel.english.grammar.places import Where
from battleship.intel.english.senses import (
    DEFINITE,
    INDEFINITE,
    Besides,
    Group,
    Kind,
    Mark,
    Mutual,
    Noun,
    Scope,
    holds,
    sift,
    without,
)
from battleship.intel.logic import both, either
from battleship.intel.tree import ANY, NONE, Not, Related, Relation, Test

means(
    "corners",
    {
        "(counting | including | incl | even | with | allowing) [even | only] [at | on | by] "
        "[the | a | just] (corner/corners | diagonal) [touch | contact] [too] "
        "| (corner/corners | diagonal) [touch] "
        "(included | count/counts | counted | allowed | is okay | too) [too] "
        "| if [you | we] count corners/diagonal | if corners/diagonal count "
        "| (even | including) [if] [only] [in] (diagonal | corner to corner) "
        "| [either] (at | by | on) [a | the] side/sides/edge or [at] [a | the] corner/corners "
        "| [either] (orthogonally | directly | side by side) or diagonal | or diagonal [too] "
        "| diagonal or (at | by | on) [a | the] side | in any direction "
        "| diagonal or otherwise": Relation.MEETS,
        "(ignoring | excluding | not counting/including | without [counting] | no | [but] not "
        "| except) [at] [the] corner/corners/diagonal "
        "| corners/diagonal ([do] not count | excluded | not included/counted | aside | ignored) "
        "| (along | by | on | at) a side | side (by | to) side | orthogonally | directly "
        "| edge to edge": Relation.TOUCHES,
        "[only] ([in] diagonal | corner to corner) [only] "
        "| only (at | by | on) [a | the | their] corner/corners": Relation.CORNERS,
    },
)
means(
    "corners",
    {
        "even [if] [its | it is | they] [only] [at/on/by] [a/the/their/there] "
        "corner/corners": Relation.MEETS
    },
    cost=-1,
)
means(
    "corners",
    {"(at | by) [a | the | their] corner/corners": [Relation.MEETS, Relation.CORNERS]},
    cost=-1,
)
means(
    "corners",
    {"not even [at | on | by] [a | the] corner/corners/diagonal": Relation.MEETS},
    cost=-3,
)
means(
    "corners",
    {
        "[in] diagonal (too | as well) | even diagonal count/counts": Relation.MEETS,
        "diagonal (without | but not) share a side": Relation.CORNERS,
    },
    cost=-1,
)
means(
    "corners",
    {"(excluding | ignoring | not counting) corner/diagonal contact/touch": Relation.TOUCHES},
)
passes("contact", "<corners>", '"(" <corners> ")"')

means("touch", {"TOUCH": Relation.TOUCHES})
passes("touch", "<contact> TOUCH", "touch/adjacent <contact> [to | with]")
means("touch", {"diagonal (to | from) | share a corner with": Relation.CORNERS})

_LENGTH = "[the | an | a] same/equal length/long"
_WAY = "[in | on] [the] same direction"
means(
    "likeness",
    {
        f"[of | have | with | share] {_LENGTH} | equal [in length] | equally long/big/sized "
        "| [the] same in length | same sized | (have | with) the same number of square"
        "| [the] same number of square [LONG]": Relation.AS_LONG,
        f"parallel | [have | with | share | of] {_WAY}": Relation.PARALLEL,
        "perpendicular | at (right angles | a right angle) | crosswise "
        "| [in | have | with] [a | the | an] different/opposite direction": Relation.CROSSWISE,
        "(IN [the] same | share [a | the same | any] | (IN | cover) any of the same) "
        "row/rows/line": Relation.SAME_ROW,
        "(IN [the] same | share [a | the same | any] | (IN | cover) any of the same) "
        "column/columns": Relation.SAME_COLUMN,
    },
)
means(
    "standing",
    {
        "(longer | more long/big/large) [in length] THAN": Relation.LONGER,
        "(shorter | more short/small) [in length] THAN": Relation.SHORTER,
        "[exactly | only] as long/big/large as": Relation.AS_LONG,
        "[entirely | all the way | up] (above [of] | over "
        "| (higher [up] | upper | more up/high) [OFBOARD] than | north of "
        "| further up than)": Relation.ABOVE,
        "[entirely | all the way | down] (below/under [of | from] | beneath | underneath "
        "| (lower [down] | more down/low) [OFBOARD] than | south of "
        "| further down than)": Relation.BELOW,
        "[entirely | off | over] ([to/on/at the] left/west [side] of/from "
        "| further/more [to the] left than)": Relation.LEFT,
        "[entirely | off | over] ([to/on/at the] right/east [side] of/from "
        "| further/more [to the] right than)": Relation.RIGHT,
    },
)
passes("standing", "<likeness> as/to/with/than/from/like")


@rule("standing", "<one:standing_word> or <other:standing>")
def _choice(scope: Scope, one: Relation, other: Relation) -> Relation | None:
    opposite = {one, other} in _OPPOSITES
    return scope.choose(one, other) if opposite else None


_OPPOSITES = (
    {Relation.LONGER, Relation.SHORTER},
    {Relation.ABOVE, Relation.BELOW},
    {Relation.LEFT, Relation.RIGHT},
)
means("standing_word", {"longer": Relation.LONGER, "shorter": Relation.SHORTER})
means("standing_word", {"above": Relation.ABOVE, "below": Relation.BELOW})
means("standing_word", {"[to the] left": Relation.LEFT, "[to the] right": Relation.RIGHT})

# Any two ships stand in exactly one relation of each three.
_BY_LENGTH = (Relation.LONGER, Relation.SHORTER, Relation.AS_LONG)
_BY_ROW = (Relation.ABOVE, Relation.BELOW, Relation.SAME_ROW)
_BY_COLUMN = (Relation.LEFT, Relation.RIGHT, Relation.SAME_COLUMN)


def related(relation: Relation, group: Group) -> Test | None:
    """Standing so to the ships of a group."""
    if group.parts:
        parts = [related(relation, part) for part in group.parts]
        tests = [test for test in parts if test is not None]
        if len(tests) < len(parts):
            return None
        joined: Test = both(*tests) if group.kind is Kind.AND else either(*tests)
        return Not(joined) if group.kind is Kind.NEITHER else joined
    noun, kind = group.noun, group.kind
    if noun.owner:
        # To touch any part of a ship is to touch the ship.
        plain = kind in INDEFINITE and noun.test == ANY and relation not in _BY_LENGTH
        return related(relation, noun.owner) if plain else None
    left_out, others = sift(without(noun.ships, Mark.OTHER), lambda t: isinstance(t, Besides))
    others = both(others, *(Not(each.ships) for each in left_out if isinstance(each, Besides)))
    every = kind is Kind.EVERY or (kind in DEFINITE and noun.plural)
    # "Longer than any other" is longer than them all.
    if relation in _BY_LENGTH[:2] and kind is Kind.ANY and holds(noun.test, Mark.OTHER):
        every = True
    for three in (_BY_LENGTH, _BY_ROW, _BY_COLUMN) if every else ():
        if relation in three:
            return both(*(Not(Related(each, others)) for each in three if each is not relation))
    if kind is Kind.NUMBER and relation in _BY_ROW:
        return None  # "Over 3 ships" counts them.
    if group.amounts == (NONE,):
        return Not(Related(relation, others))
    if kind in (Kind.NUMBER, Kind.COUNT):
        return either(*(Related(relation, others, amount) for amount in group.amounts))
    if relation is Relation.AS_LONG and holds(noun.test, Mark.OTHER):
        others = both(others, Mark.UNSAID)  # "another" is never the ship itself
    return Related(relation, others) if kind in INDEFINITE or kind in DEFINITE else None


rule("relation", "<relation:standing> <group:object> [is]")(related)
rule("relation", "<relation:same_way> [that] <group:object> (LIE | MOVE | is | do)")(related)
means("same_way", {"the same direction": Relation.PARALLEL})
means("likeness", {"oriented/placed/face equal/alike/likewise": Relation.PARALLEL}, cost=-2)


@rule("relation", "<touch> <group:object>")
@rule("relation", "<touch> <group:object> <contact>", cost=-1)
def _touching(touch: Relation, group: Group, contact: Relation | None = None) -> Test | None:
    return related(contact or touch, group)


@rule("relation", "TOUCH <where> or <group:object>", "TOUCH <group:object> or <where>")
def _touching_either(scope: Scope, where: Where, group: Group) -> Test | None:
    ships = related(Relation.TOUCHES, group)
    return either(ships, located(scope, where)[0]) if ships and where.thin else None


@rule("relation", "(have | with) <group:object> <touch> it/them [<contact>]")
def _neighboured(touch: Relation, group: Group, contact: Relation | None = None) -> Test | None:
    return _touching(touch, group, contact)


@rule("relation", "<holds> <relation:more_squares> than <group:object> [do | have]")
def _more_squares(holds: Test, relation: Relation, group: Group) -> Test | None:
    return related(relation, group) if group.single else None


means("more_squares", {"more square": Relation.LONGER, "less square": Relation.SHORTER})


@rule("relation", "at least as long/big as <group:object>")
def _no_shorter(group: Group) -> Test | None:
    if group.kind in (Kind.ANY, Kind.EVERY) and not group.noun.owner:
        return Not(Related(Relation.SHORTER, without(group.noun.ships, Mark.OTHER)))
    longer, level = related(Relation.LONGER, group), related(Relation.AS_LONG, group)
    return either(longer, level) if longer and level and group.single else None


@rule("relation", "[of] [a] different length (than | from | to) <group:object>")
def _unlike(group: Group) -> Test | None:
    longer, shorter = related(Relation.LONGER, group), related(Relation.SHORTER, group)
    return either(longer, shorter) if longer and shorter and group.single else None


@rule(
    "relation",
    "<touch> [<contact>]",
    "[<contact>] share [a | any] side/sides/edge",
    "have a (common side/edge | side/edge in common)",
)
def _touching_something(
    touch: Relation = Relation.TOUCHES, contact: Relation | None = None
) -> Test:
    return Mutual(contact or touch)


@rule("relation", "<touch> EACHOTHER [<contact>]")
@rule("relation", "(side by side | stuck/right together | back to back) [<contact>]", cost=1)
def _touching_each_other(
    touch: Relation = Relation.TOUCHES, contact: Relation | None = None
) -> Test:
    return Mutual(contact or touch, stated=True)


means(
    "relation",
    {"[only | exactly] as long/big/large as EACHOTHER": Mutual(Relation.AS_LONG, stated=True)},
    cost=-1,
)
means(
    "relation",
    {
        "one (next to | beside | against) (the other | another)": Mutual(
            Relation.TOUCHES, stated=True
        )
    },
)


@rule("relation", "<likeness> [[as | to | with | from] EACHOTHER]")
def _alike(likeness: Relation) -> Test:
    return Mutual(likeness, stated=True)


# Unequal lengths are one being longer than the other.
means(
    "relation",
    {
        "[of | have | with] [all] [a] different (length | in length | sized) "
        "[from EACHOTHER]": Mutual(Relation.LONGER, stated=True),
    },
)


@rule(
    "relation",
    "[entirely] (isolated | alone | separate | separated | apart | on its/their own "
    "| by itself/themselves) [from "
    "(EACHOTHER | [all] [the] [other | others] ships/others | the rest)] [<contact>]",
    "[all] (alone | by itself | on its own | away from EACHOTHER) [<untouched>] [<contact>]",
    "from touch [EACHOTHER] [<contact>]",
    "[entirely] surrounded [only] (by | with | from | of) [only] [open] water "
    "[only | on all sides] [<contact>]",
    "(have | with) no neighbour [<contact>]",
    "(have | with) [only | nothing but] [open] water [all [the way]] around/round [it/them] "
    "[<contact>]",
)
def _isolated(contact: Relation = Relation.TOUCHES, untouched: bool = True) -> Test:
    return Not(Related(contact, ANY))


@rule("relation", "(have | with) [a | any] neighbour [<contact>]")
def _not_alone(contact: Relation = Relation.TOUCHES) -> Test:
    return Related(contact, ANY)


@rule("relation", "<touch> <one:object> but/and not [to | with] <other:object>", cost=-1)
def _touching_only_one(touch: Relation, one: Group, other: Group) -> Test | None:
    does, does_not = related(touch, one), related(touch, other)
    return both(does, Not(does_not)) if does and does_not and other.single else None


@rule("relation", "[both] <one:standing_word> and <other:standing> <group:object>")
def _both_ways(one: Relation, other: Relation, group: Group) -> Test | None:
    first, second = related(one, group), related(other, group)
    return both(first, second) if first and second and group.single else None


@rule("plain_noun", "[even] <relation:standing_word> (<head> | <head:prop>) than <group:object>")
def _longer_ship(relation: Relation, head: Noun, group: Group) -> Noun | None:
    claim = related(relation, group)
    return head.also(claim) if claim and relation in _BY_LENGTH else None


means(
    "untouched",
    {
        "(not | without) touch (anything [else] | any [other] ship/ships | another [ship]) "
        "| with (no [other] ships | nothing | none) touch [it]": True
    },
)


@rule("relation", "no <relation:standing_word> than <group:object>", cost=-1)
def _no_longer_than(relation: Relation, group: Group) -> Test | None:
    claim = related(relation, group)
    return Not(claim) if claim and group.single else None


@rule("relation", "neither <one:standing_word> nor <other:standing> <group:object>")
def _neither_way(one: Relation, other: Relation, group: Group) -> Test | None:
    first, second = related(one, group), related(other, group)
    return Not(either(first, second)) if first and second and group.single else None


@rule(
    "relation",
    "TOUCH neither <where> nor <group:object>",
    "TOUCH neither <group:object> nor <where>",
)
def _touching_neither(scope: Scope, where: Where, group: Group) -> Test | None:
    touched = _touching_either(scope, where, group)
    return touched and Not(touched)
