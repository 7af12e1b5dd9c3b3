"""What may be said of one ship by itself: its direction and its size. And of one square."""

from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.claims import HORIZONTAL, VERTICAL, Adding, Claim, has
from battleship.intel.english.meaning.groups import FLEET, IT, Group, Pick
from battleship.intel.english.meaning.squares import having, owned_by
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import need
from battleship.intel.tree import STRAIGHT, Amount, Has, Trait
from battleship.text import t

BIG = [Claim(Has(Amount(low))) for low in (4, 3, 5)]
_SMALL = [Claim(Has(Amount(0, high))) for high in (2, 1, 3)]
_COVERING = Claim(adding=Adding.COVER)
_ONWARD = t(
    "Intel cannot say which way a ship goes on from a hit. Ask about its direction, or a row."
)

means(
    direction={
        "[straight] (horizontal [ways] | across [BOARD]) | flat | side ways | on its/their side "
        "| across the way | [from] side to side | lie [down] flat | lie down "
        "| parallel to the (top | bottom | rows) [edge] "
        "| [from] (east [and | to] west | west [and | to] east)": HORIZONTAL,
        "[straight] (vertical [ways] | up [to | and] down) | up right | stand up [straight] "
        "| straight up/down | [from] (top to bottom | bottom to top | up to down) "
        "| [from] (north [and | to] south | south to north) | face/oriented up/down | down BOARD "
        "| downward/downwards | goes/going/run/placed down | parallel to the columns": VERTICAL,
        "IDIOM: [from] (left and/to right | right to left)": HORIZONTAL,
        "LOOSE: left right": HORIZONTAL,
        "TERSE: down | go down | going up | standing": VERTICAL,
        "bent": Claim(Trait.BENT),
        "straight | [in] a straight line": Claim(STRAIGHT),
    },
    quality={
        "IDIOM: GO_ON up/down/north/south/above/below": doubts.unsure(_ONWARD, VERTICAL),
        "IDIOM: go [to the] up/north/south": doubts.unsure(_ONWARD, VERTICAL),
        "IDIOM: (GO_ON | go [to the]) left/right/east/west": doubts.unsure(_ONWARD, HORIZONTAL),
        "occupied | taken up | full": Claim(filled=True),
        "empty | [open] water [square]": Claim(filled=False),
    },
    length={"<size>": lambda size: has(size)},
    sized={
        "LOOSE: of <count> | <count> big": lambda count: has(count.amounts),
        'IDIOM: <length> "(" [GLOSS] <count> [square] [LONG] ")"': lambda length, count: (
            length & has(count.amounts)
        ),
    },
    rough={
        "[VERY] big": doubts.vague("big", *BIG),
        "[VERY] long": doubts.vague("long", *BIG),
        "[VERY] small": doubts.vague("small", *_SMALL),
    },
    holds={
        "cover/span | take/use [up] | spread over/across | MOVE for/over": _COVERING,
        "add [up] to | make [up] | total | come/amount/amounts to": Claim(adding=Adding.TOTAL),
    },
    finite={"have/contain [got] <possession>": Claim(adding=Adding.HAVE)},
    possession={"LOOSE: nothing <placement>": lambda placement: ~placement},
)
joins(
    "direction",
    "TERSE: in/on/of/with/along [a | the] <direction> direction/placed/manner/line "
    "| (in/on [the] | in position | long ways) <direction> | the <direction> way",
)
joins("directed", "<direction> [oriented | placed | direction]")
joins("sized", "[of] [a] <length>")
joins("lying", "<directed> | <placement> | <relation>")
joins("quality", "<state> | <sized> | [LIE [LIE]] <lying> | MOVE <directed>")
joins("quality", "<holds> <own_squares> | (with | having | containing) <possession>")
joins("quality", "TERSE: MOVE/like <lying> | <bare_place>", "STRAINED: <rough>")
joins("quality", "IDIOM: to [is] found <placement>")
joins("possession", "<own_squares> | [a] <direction> direction/placed", "TERSE: <length>")
joins("possession", "LOOSE: (anything | any of itself) <placement>")


@rule("directed", "<one:direction> (rather than | instead of | as opposed to) <other:direction>")
def _rather(one: Claim, other: Claim) -> Claim:
    need(one != other, "the same twice")
    return one


@rule("own_squares", "[a total of] <simple_group> [on/to/in it]")
def _having(setting: Setting, group: Group) -> Claim:
    noun, numbered = group.noun, group.counted or group.pick in (Pick.ANY, Pick.ONE)
    need((numbered and noun.unsaid and not noun.them) or noun.owner in (FLEET, IT), "not its own")
    if noun.claim.spread and group.indefinite:
        need(noun.claim == Claim(spread=noun.claim.spread), "several places, and more")
        return noun.claim
    return having(setting.board, group)


@rule("quality", "(consist of/from | made [up | out] of/from | measure) <own_squares>")
def _made_of(squares: Claim) -> Claim:
    need(squares.topics == {Topic.SIZE}, "it is made of all its squares")
    return squares & Claim(adding=Adding.HAVE)


@rule("quality", "((occupied | taken up) by/with | belong to | make up) <group:object-counted>")
@rule("possession", "TERSE: <group:object-counted> [in/on it/them]")
def _holding(group: Group) -> Claim:
    """Said of a square."""
    noun = group.noun
    need(not (noun.unsaid or noun.modified or (noun.owner and noun.claim != Claim())), "no owner")
    return Claim(owner=owned_by(noun.owner or group), filled=True)
