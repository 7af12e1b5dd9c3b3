"""Groups joined: "the carrier and the sub", "a 3 but no 4", "neither red nor green"."""

from battleship.intel.english.grammar.base import means, rule
from battleship.intel.english.grammar.groups import OTHER
from battleship.intel.english.grammar.nouns import modified
from battleship.intel.english.meaning import claims
from battleship.intel.english.meaning.claims import HORIZONTAL, NOTHING, VERTICAL, Claim, has
from battleship.intel.english.meaning.groups import Group, Noun, Pick
from battleship.intel.english.meaning.numbers import just
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import need

means(
    group_joint={"and | as well as": Pick.AND, "or": Pick.OR},
    denied={"<simple_group>": lambda group: group._replace(denied=True)},
    proper={"<name+proper>": lambda name: Group(Pick.THE, Noun(Claim(name.test)))},
)


@rule("several", "[both | either] <one:simple_group> <pick:group_joint> <other:group>")
@rule("several", "<one:simple_group> but <other:simple_group+none>")
def _joined(one: Group, other: Group, pick: Pick = Pick.AND) -> Group:
    need(not other.parts or other.pick is pick, "ships joined in two ways")
    parts, last = (one, *other.members), other.members[-1].noun
    # In "3 or 4 ships" and "vertical or sunk ships", the first word is no group of its own.
    need(all(part.noun.modified or not part.noun.unsaid for part in parts), "a noun is missing")
    need(last.claim != OTHER or one.single, "“another” leans on the first")
    leans = last.unsaid and (one.noun.owner or one.noun.claim.topics - last.claim.topics)
    need(not leans, "the second may lean on the first")
    if one.definite or one.pick is Pick.ANY:
        # In "the cruiser and submarine", one "the" serves both.
        parts = tuple(part.picked(one.pick) if part.pick is Pick.BARE else part for part in parts)
    return Group(pick, parts=parts)


@rule("several", "<one:simple_group> plus <other:group>")
def _plus(one: Group, other: Group) -> Group:
    return _together(_joined(one, other))


@rule("several", "LOOSE: <one:simple_group> <other:several>")
def _listed(one: Group, other: Group) -> Group:
    kinds = (p.noun.ranks or p.noun.claim.topics == {Topic.SIZE} for p in (one, *other.parts))
    need(all(kinds) and one.pick is not Pick.NUMBER, "not a list of ships")
    return _joined(one, other, other.pick)


@rule("several", "<one:simple_group> but/and NOT [to | with] <other:denied>")
@rule("several", "neither/nor <one:denied> nor/or/neither <other:denied>")
@rule("several", "LOOSE: <one:proper> <other:proper>")
def _pair(one: Group, other: Group) -> Group:
    need(one != other, "the same ship twice")
    return Group(Pick.AND, parts=(one, other))


@rule("several", "[both | any] <one:adjective> and <other:adjective> <head> [<modifiers>]")
@rule(
    "several", "IDIOM: [both] a <one:adjective> and [a] <other:adjective> <any_head> [<modifiers>]"
)
@rule("several", "[any] <head> [MOVE | LIE | in | of] [in] both/each direction")
def _of_both_kinds(
    head: Noun, one: Claim = HORIZONTAL, other: Claim = VERTICAL, modifiers: Claim = NOTHING
) -> Group:
    """No ship is "horizontal and vertical", so that is one of each."""
    need(one.topics == other.topics in ({Topic.SIZE}, {Topic.DIRECTION}), "one ship may be both")
    return _pair(*(Group(Pick.A, modified(head.also(each), modifiers)) for each in (one, other)))


@rule("several", "(ships of/with length | a) [<first:number>] <second:number> and <last:number>")
def _of_lengths(**lengths: int) -> Group:
    parts = (Group(Pick.A, Noun(has(just(length)))) for length in lengths.values())
    return Group(Pick.AND, parts=tuple(parts))


@rule("group", "<several> TOGETHER | the (add | total) of [the length of] <several:group>")
def _together(several: Group) -> Group:
    return several.also(Claim(adding=claims.Adding.TOTAL))
