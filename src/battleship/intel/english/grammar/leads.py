"""What stands before the subject: "is there", "do you still have", "have I sunk", "in row 3"."""

from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.qualities import LAST, LEFT, SUNK, just_done
from battleship.intel.english.meaning.phrases import Claim, Group, Lead
from battleship.intel.english.meaning.places import entirely
from battleship.intel.english.parser.chart import need
from battleship.intel.english.parser.costs import IDIOM, LOOSE, STRAINED, TERSE

EXISTS = Lead(exists=True)

means("mood", {"NOT": Lead(denied=True), "still": Lead(LEFT), "only": Lead(only=True)})
means("mood", {"even": Lead()}, LOOSE)
joins("moods", "<mood> [<moods>]")
means("verbs", {"AUX [<verbs>]": Lead(), "<mood> [<verbs>]": Lead()})

means(
    "there",
    {
        "[<verbs> | lie] there ['s] [<verbs>] [exist]": EXISTS,
        "[<verbs>] YOU [<verbs>] (have [placed] | placed | lay/laid | oriented | hide | use "
        "| keep | make "
        "| choose | playing with | go for/with) [<moods>]": EXISTS,
        "have [<moods>] (YOU | THE fleet) [<verbs>]": EXISTS,
        "[<verbs>] (THE [whole] fleet | BOARD) [<verbs>] (have | contain | consist of/from/in "
        "| made [up] of) [<moods>]": EXISTS,
        "[<verbs>] (exist | gives it | it gives | it exist)": EXISTS,
        "can [<moods>] (i | you | one) [<moods>] (found | hit | see) | do/is you see "
        "| [do] you have eyes on": EXISTS,
        "[do] we [<moods>] have [<moods>]": EXISTS,
    },
)
means(
    "there",
    {"[do] [it | there] remain/remains/rest [there | [to] you]": EXISTS & Lead(LEFT)},
    IDIOM,
)
means("there", {"[is] (LIE | MOVE)": Lead()}, LOOSE)
means("there", {"is left": EXISTS & Lead(LEFT)}, LOOSE)


@rule("doing", "<deed> [and/but NOT <undone:deed>]", "<deed:owed>")
def _doing(deed: Claim, undone: Claim | None = None) -> Lead:
    return Lead(deed=deed if undone is None else deed & ~undone)


@rule("doing", "<late> <deed>", cost=IDIOM)
@rule("my_shot", "<deed>")
def _just_doing(deed: Claim, late: Claim = LAST) -> Lead:
    return Lead(deed=just_done(deed, late))


means(
    "doing",
    {
        "have": Lead(deed=Claim(mine=True), exists=True),
        "need": Lead(LEFT, Claim(mine=True), exists=True),
    },
)
joins(
    "core",
    "<verbs>",
    "<there>",
    "[is/do/have] [<moods>] i [is/do/have] [<moods>] [have] <doing>",
    "[did | have] (that | this | it | (my | that | the) [last | latest "
    "| previous] hit/attempt) [just] <my_shot>",
)
joins("core", "<doing>", cost=STRAINED)
means(
    "core",
    {
        "[have | did] you [have] lost/lose": Lead(deed=SUNK),
        "do/can it take | can i win in/with": Lead(LEFT, Claim(mine=True), exists=True),
    },
)
means("core", {"have i": Lead(deed=Claim(mine=True))}, LOOSE)
means("core", {"[have | did] i get": Lead(deed=Claim(whole=True))}, TERSE)


@rule("front", "<claim:placement>", "<claim:aside>")
@rule(
    "front",
    "[ABOUT] <claim:bare_place>",
    "<claim:relation>",
    "[lets | can you] (try | check | scan | search) <claim:bare_place> [for me] [for]",
    "[ABOUT] <claim:numeral_place> ,/?",
    cost=TERSE,
)
def _fronted(claim: Claim) -> Lead:
    need(not (claim.mutual or claim.versus), "a relation with no subject yet")
    return Lead(claim)


@rule("front", "<placement> is entirely [contained | LIE]")
def _wholly_fronted(placement: Claim) -> Lead:
    return Lead(entirely(placement))


@rule(
    "front",
    "(of | from | among | out of | as for | about | [only] (considering | counting "
    "| look at) [only]) <group>",
)
def _of_those(group: Group) -> Lead:
    need(group.all, "among which ships?")
    return Lead(Claim(among=group.noun.ships))


means(
    "trying",
    {
        "if i [is to] (shot/shoot [at] | bomb | attack | hit | fire/fired [at] | search/searched "
        "| check/checked | scan/scanned) [all [of] | every square]": Lead()
    },
)
joins("front", "<trying> <front>")
joins("lead", "<core>")
joins("lead", "<front> [?] [<core>] [in/on it]", "<core> <front>", cost=TERSE)
