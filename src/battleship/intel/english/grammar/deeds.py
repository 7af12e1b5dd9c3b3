"""Damage: what has been done to a ship, and what is left to do."""

from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.meaning.claims import HIT, LAST, LEFT, SUNK, UNFOUND, Claim, has
from battleship.intel.english.meaning.groups import FLEET, Group, Lead
from battleship.intel.english.meaning.squares import owned_by
from battleship.intel.tree import AFLOAT, SOME, In, Part

means(
    deed={
        "hit | found | touched | shot [at] | (get | make) [a | any] hit/hits on": HIT,
        "[entirely] sunk | entirely hit/found/damaged | finish [off] | blow/blew/blown up "
        "| (take | knock/knocked) out/down | wipe/wiped out": SUNK,
        "damaged | partly hit/sunk/found/damaged": HIT & LEFT,
    },
    to_do={"sunk | finish [off] | hit | get | go": LEFT, "found | locate": UNFOUND},
    owed={"missing | look for": UNFOUND},
    late={
        "last [time | attempt | round] | [most] recently | just [now] | a moment ago | latest "
        "| previously | (on | with | in) my last/previous/latest attempt": LAST
    },
    state={
        "gone [down] | go under | went down | done [for] | lost | under water | underwater "
        "| complete | out of the game": SUNK,
        "suffered [a | any] hit/hits/damage": HIT,
        "afloat | remaining | left [over] | in play | on float | in the game | above water": LEFT,
        "[entirely] untouched/missing [entirely] | at full health "
        "| without [a | any] hit/hits/damage": UNFOUND,
        "IDIOM: still hidden/hiding": UNFOUND,
        "IDIOM: still standing/up/around": LEFT,
        "LOOSE: still [there | here | out there]": LEFT,
    },
    my_deed={
        "i [only] get | i [have] is/keep (hitting | attacking | shooting [at] | bombing "
        "| targeting | working on | hunting | tracking | chasing | firing at | after | on)": LAST,
        "YOU/i [have] ([still] have left/remaining/afloat | still have)": LEFT,
    },
    aftermath={"entirely | off": SUNK, "(without | but NOT) sunk it/them": LEFT},
)
joins("state", "[get] <deed> [by me] [before]", "TERSE: [for me] to [is] <to_do>")
joins("state", "(left | remaining | still | yet) [for me] to [is] <to_do>")
joins("owed", "(need | have) [left | remaining | yet] to <to_do>")
joins("aftermath", "<late>")


@rule("state", "<_:late> [is] <deed> | <deed> [by me] <_:late>")
@rule("my_deed", "IDIOM: i [have | did] (<_:late> <deed> [<_:late>] | <deed> <_:late>)")
def just_done(deed: Claim) -> Claim:
    return LAST if deed == HIT else LAST & deed


@rule("my_deed", "i [<verbs>] (<deed> [it] [[even] (1 | a single) times] | <deed:owed>)")
def _done(deed: Claim, verbs: Lead = Lead()) -> Claim:
    return ~deed if verbs.denied else deed._replace(mine=True)


@rule("state", "(hit <count> times | suffered <count> hit/hits) [<bound>]")
@rule("my_deed", "i [have] hit <count> times")
@rule("aftermath", "<count> times [<bound>]")
@rule("hits_made", "<count> hit/hits")
def _hit_so_often(count: Number, bound: int | None = None) -> Claim:
    return has(count.bounded(bound), Part.HIT)


@rule("state", "IDIOM: <count> [more] SHOTS/square [away] from [is] sunk | down to <count> square")
@rule("state", "IDIOM: [only] need/take <count> [more] SHOTS to ([is] sunk | go down | finish)")
@rule("state", "IDIOM: [only] need <count> [more] SHOTS | missing <count> square [to | for] [sunk]")
@rule("possession", "IDIOM: <count> square left/remaining")
def _short_of_sinking(count: Number) -> Claim:
    return has(count.amounts, Part.UNHIT)


@rule("quality", "IDIOM: left/remaining ([for me] to hit <placement> | <placement> to hit)")
@rule("placement", "IN [any [of]] [the] UNEXPLORED <placement>")
@rule("placement", "IN [any [of]] [the] (UNEXPLORED | rest) of <placement:bare_place>")
def _left_to_hit(placement: Claim) -> list[Claim]:
    there = placement.test
    return [has((SOME,), Part.UNHIT, there.place)] if isinstance(there, In) else []


@rule("quality", "to/can/and (sunk | finish [off]) <group:object> [off] | to/can win [the game]")
@rule("quality", "and (<group:object> [can] [is] sunk | i win)", "LOOSE: sunk <group:object>")
def _to_sink(group: Group = FLEET) -> Claim:
    """Said of the hits still needed."""
    return Claim(AFLOAT, owner=owned_by(group), filled=True)
