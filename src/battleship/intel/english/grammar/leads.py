"""What stands before the subject: "is there", "do you still have", "have I sunk", "in row 3"."""

from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.deeds import just_done
from battleship.intel.english.meaning.claims import LEFT, SUNK, Claim
from battleship.intel.english.meaning.groups import Group, Lead

EXISTS = Lead(exists=True)
HAVING, GETTING = Claim(mine=True), Claim(whole=True)
"""Deeds that wait on their object: "do I have any left to find?", "did I get them all?"."""
_NEEDING = Lead(LEFT, HAVING, exists=True)

means(
    mood={
        "NOT": Lead(denied=True),
        "still": Lead(LEFT),
        "only": Lead(only=True),
        "LOOSE: even": Lead(),
    },
    verbs={"(AUX | <mood>) [<verbs>]": Lead()},
    there={
        "[<verbs> | lie] there ['s] [<verbs>] [exist]": EXISTS,
        "have [<moods>] (YOU | THE fleet) [<verbs>] | [do] we [<moods>] have [<moods>]": EXISTS,
        "[<verbs>] YOU [<verbs>] (have [placed] | placed | lay/laid | oriented | hide | use | keep "
        "| make | choose | playing with | go for/with) [<moods>]": EXISTS,
        "[<verbs>] (THE [whole] fleet | BOARD) [<verbs>] (have | contain | consist of/from/in "
        "| made [up] of) [<moods>]": EXISTS,
        "[<verbs>] (exist | gives it | it gives | it exist) | [do] you have eyes on": EXISTS,
        "can [<moods>] i/you/one [<moods>] found/hit/see | do/is you see": EXISTS,
        "IDIOM: [do] [it | there] remain/remains/rest [there | [to] you]": EXISTS & Lead(LEFT),
        "LOOSE: is left": EXISTS & Lead(LEFT),
        "LOOSE: [is] (LIE | MOVE)": Lead(),
    },
    doing={
        "<deed> | <deed:owed>": lambda deed: Lead(deed=deed),
        "<deed> and/but NOT <undone:deed>": lambda deed, undone: Lead(deed=deed & ~undone),
        "have": Lead(deed=HAVING, exists=True),
        "need": _NEEDING,
    },
    core={
        "[have | did] you [have] lost/lose": Lead(deed=SUNK),
        "do/can it take | can i win in/with": _NEEDING,
        "LOOSE: have i": Lead(deed=HAVING),
        "TERSE: [have | did] i get": Lead(deed=GETTING),
    },
)
joins("moods", "<mood> [<moods>]")
joins("core", "<verbs> | <there> | [is/do/have] [<moods>] i [is/do/have] [<moods>] [have] <doing>")
joins("core", "STRAINED: <doing>")
joins("front", "TRYING <front>")
joins("lead", "<core>", "TERSE: <front> [?] [<core>] [in/on it] | <core> <front>")


@rule("doing", "IDIOM: <_:late> <deed>")
@rule("core", "[did | have] (that | this | it | my/that/the [LATEST] hit/attempt) [just] <deed>")
def _just_doing(deed: Claim) -> Lead:
    return Lead(deed=just_done(deed))


@rule("front", "<claim:placement> | <claim:aside>", "TERSE: <claim:relation-mutual-versus>")
@rule(
    "front", "TERSE: [ABOUT] (<claim:named_place> | <claim:bare_place>/<claim:numeral_place> ,/?)"
)
@rule("front", "TERSE: [lets | can you] try/check/scan/search <claim:bare_place> [for me] [for]")
def _fronted(claim: Claim) -> Lead:
    return Lead(claim)


@rule("front", "(of | from | among | out of | as for | about) <group+all>")
@rule("front", "[only] (considering | counting | look at) [only] <group+all>")
def _of_those(group: Group) -> Lead:
    return Lead(Claim(among=group.noun.ships))
