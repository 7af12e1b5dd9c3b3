"""What may be said of one ship: its direction, damage and size."""

from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.numbers import with_bound
from battleship.intel.english.senses import Amounts, Mark, Number, Scope, has
from battleship.intel.logic import both
from battleship.intel.tree import AFLOAT, ANY, SOME, UNTOUCHED, Has, In, Not, Part, Test, Trait
from battleship.text.refusal import Refusal

DAMAGED = both(Trait.HIT, AFLOAT)

means(
    "direction",
    {
        "horizontal [ways] | across | flat | side ways | [from] side to side | lie [down] flat "
        "| lie down | left and right "
        "| [from] (left to right | right to left | west to east | east to west) "
        "| east [and] west | across BOARD | left right "
        "| parallel to the (top | bottom | rows) [edge]": Trait.HORIZONTAL,
        "vertical [ways] | straight vertical | [straight] up [to] down | up right "
        "| stand up [straight] | from up to down | [from] (top to bottom | bottom to top) "
        "| north [and] south | straight up/down "
        "| (face | oriented) up/down/upward/upwards/downward/downwards | downward/downwards "
        "| down BOARD | (goes | going | run | placed) down "
        "| parallel to the columns": Trait.VERTICAL,
    },
)
means("direction", {"bent": Trait.BENT, "straight": Not[Test](Trait.BENT)})
# This outbids "go left", which is refused.
means("direction", {"left and/to right": Trait.HORIZONTAL}, cost=-3)
passes("direction", "a <direction:axis_word> one", cost=3)
means("direction", {"down | go down | going up": Trait.VERTICAL}, cost=1)
passes(
    "direction",
    "(in | on | of | with | have | along) [a/the] <direction> "
    "direction/placed/positions/manner/line",
    "(in | on | along) [the] <direction:axis_word>",
    cost=1,
)
means("axis_word", {"horizontal": Trait.HORIZONTAL, "vertical": Trait.VERTICAL})
passes("bearing_claim", "<direction> [oriented | placed | direction]")


@rule(
    "bearing_claim", "<one:direction> (rather than | instead of | as opposed to) <other:direction>"
)
def _rather(one: Test, other: Test) -> Test | None:
    return one if one is not other else None


means(
    "state",
    {
        "[get/got/gotten] [entirely | all] sunk [by me] | entirely hit/found/damaged "
        "| gone [down] | go under | went down | finished | (take | knocked | wiped) out "
        "| taken down | blown up | done [for] | lost | under water | underwater "
        "| out of the game": Trait.SUNK,
        "[get/got/gotten] hit [by me] [before] | found [by me] | touched | shot [at] | bombed "
        "| attacked | taken [a | any] hit/hits/damage": Trait.HIT,
        "damaged | partly (hit | sunk | damaged | found) | on fire": DAMAGED,
        "afloat | remaining | left [over] | in play | on float | in the game | above water "
        "| (left | remaining) [for me] to (sink | destroy | kill | go | be sunk)": AFLOAT,
        "[entirely] (untouched | undiscovered | unhit) [entirely] "
        "| [left | remaining] [for me] to (find | discover | be found) "
        "| (remaining | left) to be hit | at full health | without [a | any] hit/hits/damage "
        "| [entirely] missing": UNTOUCHED,
    },
)
means("state", {"still (hidden | hiding)": UNTOUCHED, "still (standing | up | around)": AFLOAT}, -1)
means("state", {"(left | remaining) [for me] to hit | to hit/sink/go": AFLOAT})
means("state", {"down": Trait.SUNK, "half sunk": DAMAGED}, cost=2)

means(
    "deed",
    {
        "hit | found | touched | shot [at] | bombed | located | attacked "
        "| (get | got | land/landed | score/scored | make/made) [a | any] hit/hits on": Trait.HIT,
        "[entirely] sunk | entirely hit/found | finish/finished [off] "
        "| (take | knock/knocked) out/down | blow/blew/blown up | wipe/wiped out": Trait.SUNK,
        "damaged | partly hit/sunk/found/damaged": DAMAGED,
    },
)
means("lately", {"just | last | [most] recently | just now | previously": True})
means(
    "late",
    {
        "last [time | turn | go | move | round] | [most] recently | just | a moment ago | latest "
        "| (on | with | in) my last/previous/latest turn/shot/move/go/bomb": True
    },
)


@rule("my_deed", "i [have | did | am] <deed>")
def _done(deed: Test) -> Test:
    return both(deed, Mark.MINE)


@rule(
    "my_deed",
    "i [still] [have | did | do] [still] (not | never) [even] <deed> "
    "[[even] (1 | a single) times/time]",
)
def _not_done(deed: Test) -> Test:
    return both(Not(deed), Mark.MINE)


@rule("my_deed", "i [have | did] <lately> <deed> [<late>]", "i [have | did] <deed> <late>")
@rule("state", "<lately> [is] <deed>", "<deed> [by me] <late>")
def _just_done(deed: Test, lately: bool = True, late: bool = True) -> Test:
    return both(Trait.LAST, ANY if deed is Trait.HIT else deed)


means(
    "my_deed",
    {
        "i [only] (got | get) | i (is | keep | have been | was) "
        "(hitting | attacking | shooting [at] | bombing | working on | targeting | hunting "
        "| tracking | chasing | firing at | after | on)": Trait.LAST,
        "i [still] (have | need) (left | remaining) to sink "
        "| i [still] need/have to sink/hit/get": AFLOAT,
        "i [still] (have | need) [remaining] to find | i am [still] missing": UNTOUCHED,
        "YOU/i [have] [still] have left/remaining/afloat | YOU [have] still have": AFLOAT,
        "YOU (have [placed] | placed | hide | use | own)": ANY,
    },
)


@rule("state", "hit <count> times/time [<bound>]", "taken <count> hit/hits [<bound>]")
def _hit_so_often(count: Number, bound: int | None = None) -> Test | None:
    amounts = with_bound(count, bound)
    return has(amounts, Part.HIT) if amounts else None


@rule(
    "state",
    "<count> [more] hit/hits/shot/shots/square [away] from (sinking | [is] sunk)",
    "[still | only] need <count> [more] hit/hits/shot/shots [to (sunk | is sunk | go down)]",
    "[is] missing <count> square [to | for] [sunk]",
    "down to <count> square",
    cost=-1,
)
def _short_of_sinking(count: Number) -> Test:
    return has(count.amounts, Part.UNHIT)


@rule("sized", "[of] [a/an] <size>")
def _sized(size: Amounts) -> Test:
    return has(size)


@rule("sized", "of <count>", cost=3)
def _of_so_many(count: Number) -> Test:
    return has(count.amounts)


passes("quality", "<state>", "<my_deed>", "<sized>")
passes("lying", "<bearing_claim>", "<placement>")
passes("quality", "[LIE [LIE]] <lying>", "[LIE] <relation>")
passes("quality", "to be found <placement>", cost=-3)
means("state", {"left/remaining/still to be found": UNTOUCHED}, cost=-4)


@rule(
    "quality",
    "left/remaining [for me] to hit <placement>",
    "left/remaining <placement> to hit",
    cost=-2,
)
def _left_to_hit(placement: Test) -> Test | None:
    return Has(SOME, Part.UNHIT, placement.place) if isinstance(placement, In) else None


@rule("quality", "<count> [square] longer/shorter THAN <object>", cost=-3)
def _longer_by(count: Number, object: object) -> Test:
    raise Refusal(
        "not-understood",
        "Intel cannot say by how much one ship is longer. Ask whether it is longer.",
    )


passes("quality", "found <placement>", "like <quality:lying>", cost=1)
passes("quality", "MOVE <bearing_claim>", "MOVE <relation>", "MOVE <passage>")


@rule(
    "quality",
    "(extend | keep going | carry/carries on) [further] [to the] "
    "up/upward/upwards/down/downward/downwards/left/right/north/south/east/west/above/below",
    "go [to the] up/upward/upwards/left/right",
    cost=-2,
)
def _beyond_the_hit() -> Test:
    raise Refusal(
        "not-understood",
        "Intel cannot say which way a ship goes on from a hit. Ask about its direction, or a row.",
    )


@rule("quality", "[LIE | MOVE] up or sideways/across")
def _which_way(scope: Scope) -> Test:
    return scope.choose(Trait.VERTICAL, Trait.HORIZONTAL)


means(
    "quality",
    {
        "(occupied | taken [up] | filled | covered | used) [by/with [a | any | your] ship/ships] "
        "| full": Mark.OCCUPIED
    },
)
means("quality", {"empty | [open] water [square]": Mark.EMPTY})
