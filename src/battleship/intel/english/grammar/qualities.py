"""What may be said of one ship by itself: its direction, damage and size."""

from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.phrases import (
    COUNTED,
    FLEET,
    INDEFINITE,
    IT,
    NOTHING,
    Adding,
    Amounts,
    Claim,
    Group,
    Lead,
    Pick,
    has,
)
from battleship.intel.english.meaning.squares import having, owned_by
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Nonsense, need
from battleship.intel.english.parser.costs import IDIOM, LOOSE, STRAINED, TERSE
from battleship.intel.logic import both
from battleship.intel.tree import AFLOAT, SOME, STRAIGHT, UNTOUCHED, Amount, Has, In, Part, Trait
from battleship.text import t

HORIZONTAL, VERTICAL = Claim(Trait.HORIZONTAL), Claim(Trait.VERTICAL)
HIT, SUNK, LAST = Claim(Trait.HIT), Claim(Trait.SUNK), Claim(Trait.LAST)
LEFT, UNFOUND, DAMAGED = Claim(AFLOAT), Claim(UNTOUCHED), Claim(both(Trait.HIT, AFLOAT))
BIG = [Claim(Has(Amount(low))) for low in (4, 3, 5)]
SMALL = [Claim(Has(Amount(0, high))) for high in (2, 1, 3)]

means(
    "direction",
    {
        "[straight] (horizontal [ways] | across [BOARD]) | flat | side ways | on its/their side "
        "| across the way | [from] side to side "
        "| lie [down] flat | lie down | parallel to the (top | bottom | rows) [edge] "
        "| [from] (east [and | to] west | west [and | to] east)": HORIZONTAL,
        "[straight] (vertical [ways] | up [to | and] down) | up right | stand up [straight] "
        "| straight up/down | [from] (up to down | top to bottom | bottom to top) "
        "| [from] (north [and | to] south | south to north) | face/oriented up/down "
        "| downward/downwards | down BOARD | (goes | going | run | placed) down "
        "| parallel to the columns": VERTICAL,
        "bent": Claim(Trait.BENT),
        "straight | [in] a straight line": Claim(STRAIGHT),
    },
)
means("direction", {"[from] (left and/to right | right to left)": HORIZONTAL}, IDIOM)
means("direction", {"left right": HORIZONTAL}, LOOSE)
means("direction", {"down | go down | going up | standing": VERTICAL}, TERSE)
joins(
    "direction",
    "(in | on | of | with | along) [a | the] <direction> (direction | placed | manner | line)",
    "(in | on) [the] <direction>",
    "the <direction> way | in position <direction> | long ways <direction>",
    cost=TERSE,
)
joins("bearing_claim", "<direction> [oriented | placed | direction]")
joins("possession", "[a] <direction> direction/placed")


@rule(
    "bearing_claim", "<one:direction> (rather than | instead of | as opposed to) <other:direction>"
)
def _rather(one: Claim, other: Claim) -> Claim:
    need(one != other, "the same twice")
    return one


_ONWARD = t(
    "Intel cannot say which way a ship goes on from a hit. Ask about its direction, or a row."
)
means(
    "quality",
    {
        "(extend | keep going | carry/carries on) [further] [to the] "
        "up/down/north/south/above/below "
        "| go [to the] up/north/south": doubts.unsure(_ONWARD, VERTICAL),
        "(extend | go | carry/carries on) [further] [to the] left/right/east/west": doubts.unsure(
            _ONWARD, HORIZONTAL
        ),
    },
    IDIOM,
)

means(
    "deed",
    {
        "hit | found | touched | shot [at] | (get | make) [a | any] hit/hits on": HIT,
        "[entirely] sunk | entirely hit/found/damaged | finish [off] | blow/blew/blown up "
        "| (take | knock/knocked) out/down | wipe/wiped out": SUNK,
        "damaged | partly hit/sunk/found/damaged": DAMAGED,
    },
)
means("to_do", {"sunk | finish [off] | hit | get | go": LEFT, "found | locate": UNFOUND})
means(
    "late",
    {
        "last [time | attempt | round] | [most] recently | just [now] | a moment ago | latest "
        "| previously | (on | with | in) my last/previous/latest attempt": LAST
    },
)

joins(
    "state",
    "[get] <deed> [by me] [before]",
    "(left | remaining | still | yet) [for me] to [is] <to_do>",
)
joins("state", "[for me] to [is] <to_do>", cost=TERSE)
means(
    "state",
    {
        "gone [down] | go under | went down | done [for] | lost | under water | underwater "
        "| out of the game": SUNK,
        "suffered [a | any] hit/hits/damage": HIT,
        "afloat | remaining | left [over] | in play | on float | in the game | above water": LEFT,
        "[entirely] (untouched | missing) [entirely] | at full health "
        "| without [a | any] hit/hits/damage": UNFOUND,
    },
)
means("state", {"still (hidden | hiding)": UNFOUND, "still (standing | up | around)": LEFT}, IDIOM)
means("state", {"still [there | here | out there]": LEFT}, LOOSE)


@rule("state", "<late> [is] <deed>", "<deed> [by me] <late>")
@rule(
    "my_deed",
    "i [have | did] <late> <deed> [<again:late>]",
    "i [have | did] <deed> <late>",
    cost=IDIOM,
)
def just_done(deed: Claim, late: Claim, again: Claim = LAST) -> Claim:
    return LAST if deed == HIT else LAST & deed


@rule("my_deed", "i [<verbs>] <deed> [it] [[even] (1 | a single) times]", "i [<verbs>] <deed:owed>")
def _done(deed: Claim, verbs: Lead = Lead()) -> Claim:
    return ~deed if verbs.denied else deed._replace(mine=True)


joins("owed", "(need | have) [left | remaining | yet] to <to_do>")
means(
    "owed",
    {
        "missing | look for": UNFOUND,
    },
)
means(
    "my_deed",
    {
        "i [only] get | i [have] is/keep (hitting | attacking | shooting [at] | bombing "
        "| working on "
        "| targeting | hunting | tracking | chasing | firing at | after | on)": LAST,
        "YOU/i [have] ([still] have left/remaining/afloat | still have)": LEFT,
    },
)


@rule("state", "hit <count> times [<bound>]", "suffered <count> hit/hits [<bound>]")
@rule("my_deed", "i [have] hit <count> times")
def hit_so_often(count: Number, bound: int | None = None) -> Claim:
    return Claim(has(count.bounded(bound), Part.HIT))


@rule(
    "state",
    "<count> [more] hit/hits/shot/shots/square [away] from [is] sunk",
    "[only] (need | take/takes) <count> [more] hit/hits/shot/shots to ([is] sunk | go down "
    "| finish)",
    "[only] need <count> [more] hit/hits/shot/shots",
    "missing <count> square [to | for] [sunk]",
    "down to <count> square",
    cost=IDIOM,
)
@rule("possession", "<count> square left/remaining", cost=IDIOM)
def _short_of_sinking(count: Number) -> Claim:
    return Claim(has(count.amounts, Part.UNHIT))


@rule("quality", "left/remaining ([for me] to hit <placement> | <placement> to hit)", cost=IDIOM)
@rule(
    "placement",
    "IN [any [of]] [the] ((remaining | untouched | hidden) (square | area) (<placement> "
    "| of <placement:bare_place>) | rest of <placement:bare_place>)",
)
def _left_to_hit(placement: Claim) -> Claim:
    if not isinstance(placement.test, In):
        raise Nonsense("not one place")
    return Claim(Has(SOME, Part.UNHIT, placement.test.place))


@rule("sized", "[of] [a] <size>")
@rule("adjective", "<size>")
@rule("possession", "<size>", cost=TERSE)
def _sized(size: Amounts) -> Claim:
    return Claim(has(size))


@rule("sized", '<size> "(" [GLOSS] <count> [square] [LONG] ")"', cost=IDIOM)
def _size_glossed(size: Amounts, count: Number) -> Claim:
    return _sized(size) & _sized(count.amounts)


@rule("sized", "of <count>", "<count> big", cost=LOOSE)
def _of_so_many(count: Number) -> Claim:
    return Claim(has(count.amounts))


means(
    "rough",
    {
        "[very | really | pretty | quite] big": doubts.vague("big", *BIG),
        "[very | really | pretty | quite] long": doubts.vague("long", *BIG),
        "[very | really | pretty | quite] small": doubts.vague("small", *SMALL),
    },
)

joins("lying", "<bearing_claim>", "<placement>", "<relation>")
joins("quality", "<state>", "<sized>", "[LIE [LIE]] <lying>", "MOVE <bearing_claim>")
joins("quality", "MOVE <lying>", "like <lying>", "<bare_place>", cost=TERSE)
joins("quality", "<rough>", cost=STRAINED)
joins("quality", "to [is] found <placement>", cost=IDIOM)

# A ship's own squares.
means(
    "holds",
    {
        "cover | take [up] | use [up] | span | spread over/across | MOVE for/over": Claim(
            adding=Adding.COVER
        ),
        "add [up] to | make [up] | total | come to | amount/amounts to": Claim(adding=Adding.TOTAL),
    },
)


@rule("own_squares", "[a total of] <group:simple_group> [on/to/in it]")
def _having(setting: Setting, group: Group) -> Claim:
    counted = (
        group.noun.unsaid and not group.noun.them and group.pick in (*COUNTED, Pick.ANY, Pick.ONE)
    )
    need(counted or group.noun.owner in (FLEET, IT), "not the ship's own squares")
    spread = group.noun.claim.spread
    if spread and group.pick in INDEFINITE:
        need(group.noun.claim == Claim(spread=spread), "several places, and more")
        return Claim(spread=spread)
    return having(setting.board, group)


@rule("quality", "(consist of/from | made [up | out] of/from | measure) <own_squares>")
def _made_of(own_squares: Claim) -> Claim:
    need(own_squares.topics == {Topic.SIZE}, "it is made of all its squares")
    return own_squares & Claim(adding=Adding.HAVE)


joins("possession", "<own_squares>")
joins("possession", "(anything | any of itself) <placement>", cost=LOOSE)
joins("quality", "<holds> <own_squares>", "(with | having | containing) <possession>")
means("finite", {"have/contain [got] <possession>": Claim(adding=Adding.HAVE)})


@rule("possession", "nothing <placement>", cost=LOOSE)
def _having_nothing(placement: Claim) -> Claim:
    return ~placement


# What is said of a square.
means(
    "quality",
    {
        "occupied | taken up | full": Claim(filled=True),
        "empty | [open] water [square]": Claim(filled=False),
    },
)


@rule("quality", "((occupied | taken up) by/with | belong to | make up) <group:object>")
@rule("possession", "<group:object> [in/on it/them]", cost=TERSE)
def holding(group: Group) -> Claim:
    noun = group.noun
    need(
        group.pick not in COUNTED and not noun.unsaid and not noun.modified, "not a square's owner"
    )
    need(not noun.owner or noun.claim == NOTHING, "not a square's owner")
    return Claim(owner=owned_by(noun.owner or group), filled=True)


@rule(
    "quality",
    "(to | can | and) (sunk | finish [off]) <group:object> [off]",
    "and <group:object> [can] [is] sunk",
)
@rule("quality", "sunk <group:object>", cost=LOOSE)
@rule("quality", "to win [the game] | can win [the game] | and i win")
def _to_sink(group: Group = FLEET) -> Claim:
    """Said of the hits still needed."""
    return Claim(AFLOAT, owner=owned_by(group), filled=True)
