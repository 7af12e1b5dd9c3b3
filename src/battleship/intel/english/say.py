"""From some ships and a claim about them to a question. Each function lists rival meanings."""

from itertools import product

from battleship.intel.english.senses import (
    DEFINITE,
    INDEFINITE,
    SHARES,
    Besides,
    Each,
    Group,
    Kind,
    Mark,
    Mutual,
    Noun,
    Scope,
    holds,
    sift,
    topics,
    without,
)
from battleship.intel.english.tally import counted, of_squares, shared
from battleship.intel.english.together import mutually, pairwise
from battleship.intel.logic import both, conjuncts, either, or_itself
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    NONE,
    SOME,
    Count,
    Every,
    Has,
    In,
    Most,
    Named,
    Not,
    Or,
    Part,
    Question,
    Ships,
    Test,
    Total,
    Trait,
    exactly,
)

_SUMMING = (Mark.TOTAL, Mark.COVER, Mark.HAVE)


def exists(group: Group, claim: Test, scope: Scope) -> list[Question]:
    """As `say`, for "is there …?" and "do you have …?"."""
    noun = group.noun
    if group.parts:
        return _of_several(group, claim, scope, existing=True)
    said = without(both(noun.test, claim), Mark.UNSAID, Mark.THEM, Mark.TOTAL)
    if group.kind is Kind.ONE and said in (ANY, AFLOAT) and not noun.owner:
        return say(group._replace(kind=Kind.COUNT, amounts=(exactly(1),)), claim, scope)
    if group.kind is Kind.EVERY and group.amounts != (SOME,) and claim == ANY:
        return (
            say(group._replace(kind=Kind.COUNT), claim, scope)
            if said == ANY or topics(said) == {"size"}
            else []
        )
    if claim != ANY or noun.owner:
        return say(group, claim, scope)
    # "Do you have only rowboats?" and "all rowboats?" say what the ships are.
    if group.kind in (Kind.ONLY, Kind.EVERY, Kind.MOST):
        if said == ANY or noun.ranks or (noun.modified and group.kind is not Kind.ONLY):
            return []
        kind = Kind.MOST if group.kind is Kind.MOST else Kind.EVERY
        inside = In(said.place, wholly=True) if isinstance(said, In) else said
        return (
            say(Group(kind, Noun(plural=True)), inside, scope)
            if topics(said) != {"damage"} or not noun.modified
            else []
        )
    if group.kind in SHARES or (said == ANY and group.kind in INDEFINITE):
        return []
    if group.kind in DEFINITE:
        group = group._replace(kind=Kind.A)
    return say(group, claim, scope)


def say(group: Group, claim: Test, scope: Scope) -> list[Question]:
    if group.parts:
        return _of_several(group, claim, scope, existing=False)
    noun = group.noun
    if any(isinstance(part, Each) for test in (claim, noun.test) for part in conjuncts(test)):
        return _of_each(group, claim, scope)
    if narrowed := _narrowed(group, claim):
        # One ship cannot be narrowed, so the words belong to another.
        return [] if group.single and not noun.ranks else say(*narrowed, scope)
    if holds(claim, Mark.SINGLY) and noun.plural and group.kind in (*DEFINITE, Kind.EVERY):
        return []
    if noun.owner and noun.owner.kind is Kind.AND:
        owners = noun.owner.parts if group.kind in INDEFINITE else ()
        each = (say(group._replace(noun=noun._replace(owner=o)), claim, scope) for o in owners)
        return [both(*questions) for questions in zip(*each, strict=False)]
    if holds(both(noun.test, claim), Mark.UNITLESS):
        return _unitless(group, claim, scope)
    if holds(noun.test, Mark.WHOLE):
        return _whole(group, claim, scope)
    if holds(claim, Mark.ALL, Mark.EACH, Mark.MOSTLY) and not noun.owner:
        return _floated(group, claim, scope)
    if noun.owner:
        return of_squares(group, noun.owner, claim, scope)
    if holds(claim, Mark.SOLE) or holds(noun.test, Mark.SOLE):
        return _the_only(group, claim)
    if summed := _summed(group, claim, scope):
        return summed
    said = both(noun.test, claim)
    if holds(said, Mark.TOTAL) and not group.single and "size" in topics(said):
        return []
    together = mutually(group, claim)
    return _quantified(group, claim) if together is None else together


def _narrowed(group: Group, claim: Test) -> tuple[Group, Test] | None:
    """With each "apart from …" made part of the subject."""
    noun = group.noun
    found = [part for part in conjuncts(both(noun.test, claim)) if isinstance(part, Besides)]
    if not found or noun.owner:
        return None
    test = both(without(noun.test, Mark.OTHER, *found), *(Not(each.ships) for each in found))
    return group._replace(noun=noun._replace(test=test)), without(claim, *found)


def _unitless(group: Group, claim: Test, scope: Scope) -> list[Question]:
    """In "ships in row 3 >= 2" the number may be a count, and in "the bottom 2" it is rows."""
    noun = group.noun
    if noun.owner or ("place" in topics(noun.test) and holds(claim, Mark.UNITLESS)):
        return []
    if isinstance(noun.test, Named) and any(
        isinstance(t, Has) and t.amount.low != t.amount.high for t in conjuncts(claim)
    ):
        return []  # Its length is known, so "below 5" is a row.
    plain = group._replace(noun=noun._replace(test=without(noun.test, Mark.UNITLESS)))
    lengths = say(plain, without(claim, Mark.UNITLESS), scope)
    sizes, rest = sift(without(both(noun.test, claim), Mark.UNITLESS), lambda t: isinstance(t, Has))
    countable = noun.plural or topics(noun.test) == {"direction"}
    if (group.kind is Kind.BARE and countable) or group.kind is Kind.FLEET:
        return lengths + [
            Count(Ships(rest), size.amount) for size in sizes if isinstance(size, Has)
        ]
    return lengths


def _whole(group: Group, claim: Test, scope: Scope) -> list[Question]:
    """ "A whole ship in row 3" lies wholly there, and one wholly hit is sunk."""

    def wholly(test: Test) -> Test:
        parts = (In(p.place, wholly=True) if isinstance(p, In) else p for p in conjuncts(test))
        return both(*(Trait.SUNK if part is Trait.HIT else part for part in parts))

    ships = without(group.noun.test, Mark.WHOLE)
    if not any(isinstance(p, In) or p is Trait.SUNK for p in conjuncts(wholly(both(ships, claim)))):
        return []
    return say(group._replace(noun=group.noun._replace(test=wholly(ships))), wholly(claim), scope)


def _quantified(group: Group, claim: Test) -> list[Question]:
    kind, noun = group.kind, group.noun
    ships = noun.ships
    if group.single:
        claim = or_itself(ships, claim)
    some = Count(Ships(both(ships, claim)))
    if kind is Kind.ALL_BUT:
        return [counted(Ships(both(ships, Not(claim))), group.amounts)]
    if kind is Kind.ONLY:
        if without(ships, Mark.UNSAID) == ANY:
            return []
        every = Every(claim, ships)
        return [every if noun.plural else both(some, every)]
    if kind is Kind.EVERY and group.amounts != (SOME,):
        return [both(counted(Ships(ships), group.amounts), Every(ships, claim))]
    if kind is Kind.EVERY or kind is Kind.FLEET:
        return [Every(ships, claim)]
    if kind is Kind.MOST:
        return [Most(ships, claim)]
    if kind in SHARES:
        return [shared(kind, some.measure, Ships(both(ships, Not(claim))))]
    if kind in DEFINITE and noun.plural:
        # "Are your ships in row 3?" may well mean any of them.
        return [Every(ships, claim), *[some] * (isinstance(claim, In) and not claim.wholly)]
    if kind is Kind.BARE and noun.plural and holds(both(ships, claim), Mark.ONLY):
        places, rest = sift(both(ships, claim), lambda part: isinstance(part, In))
        return [some, Every(rest, both(*places))]
    return [counted(some.measure, group.amounts)]


def _floated(group: Group, claim: Test, scope: Scope) -> list[Question]:
    """ "They are all vertical", "it is mostly in the top half"."""
    if holds(claim, Mark.EACH) and not group.noun.plural:
        return []
    kind = Kind.MOST if holds(claim, Mark.MOSTLY) else Kind.EVERY
    claim = without(claim, Mark.ALL, Mark.EACH, Mark.MOSTLY)
    if not group.noun.plural and (group.single or group.kind in INDEFINITE):
        return say(Group(kind, Noun(plural=True, owner=group)), claim, scope)
    if group.kind in (*DEFINITE, Kind.BARE):
        return say(group._replace(kind=kind), claim, scope)
    counting = kind is Kind.EVERY and group.kind in (Kind.COUNT, Kind.NUMBER)
    return say(group, claim, scope) if group.kind is kind or counting else []


def _the_only(group: Group, claim: Test) -> list[Question]:
    """ "It is the only ship left"; "the only ship left is vertical"."""
    ships, sole = group.noun.ships, without(claim, Mark.SOLE)
    if not group.single:
        return []
    if holds(claim, Mark.SOLE):
        return [both(Count(Ships(both(ships, sole))), Count(Ships(sole), exactly(1)))]
    return [Count(Ships(both(without(ships, Mark.SOLE), claim)))]


def _summed(group: Group, claim: Test, scope: Scope) -> list[Question]:
    """ "Your ships cover 12 squares" is about them all together."""
    if isinstance(claim, Not):
        return [Not(question) for question in _summed(group, claim.part, scope)]
    noun, kind = group.noun, group.kind
    size = without(claim, *_SUMMING)
    options = size.parts if isinstance(size, Or) else (size,)
    sizes = [option for option in options if isinstance(option, Has)]
    if (
        len(sizes) < len(options)
        or not noun.plural
        or kind not in (*DEFINITE, Kind.EVERY, Kind.BARE)
    ):
        return []
    ships = without(noun.ships, Mark.TOTAL)
    total = either(*(Count(Total(ships, each.part, each.place), each.amount) for each in sizes))
    first = sizes[0]
    too_long = max(first.amount.low, first.amount.high or 0) > scope.context.setting.max_length
    if holds(both(noun.test, claim), Mark.TOTAL) or kind is Kind.FLEET or too_long:
        return [total]
    if kind in (Kind.EVERY, Kind.BARE) or size == claim:
        return []
    if holds(claim, Mark.COVER) or first.place or first.part is not Part.ALL:
        return [total]
    return [total, Every(ships, size)]


def _of_each(group: Group, claim: Test, scope: Scope) -> list[Question]:
    """ "A ship in every quadrant" is a ship for each; "the carrier in both" is one for all."""
    found, rest = sift(both(group.noun.test, claim), lambda part: isinstance(part, Each))
    each = found[0]
    if len(found) > 1 or not isinstance(each, Each):
        return []
    bare = group._replace(noun=group.noun._replace(test=without(group.noun.test, each)))
    if holds(group.noun.test, each) and group.kind not in (*INDEFINITE, Kind.NUMBER, Kind.COUNT):
        return []
    rest, join = without(claim, each), both if each.every else either
    at_once = [] if group.noun.owner else say(bare, both(rest, join(*each.tests)), scope)
    if group.single or (not each.every and group.kind in INDEFINITE and at_once):
        return at_once
    rivals = [say(bare, both(rest, test), scope) for test in each.tests]
    apart = [join(*questions) for questions in zip(*rivals, strict=False)]
    if group.amounts == (NONE,) and not each.or_one_ship:
        return [both(*questions) for questions in zip(*rivals, strict=False)]
    if not each.or_one_ship or not at_once or (group.noun.plural and group.kind is Kind.BARE):
        return apart
    return at_once if group.kind in INDEFINITE and not group.noun.plural else apart + at_once


def _of_several(group: Group, claim: Test, scope: Scope, *, existing: bool) -> list[Question]:
    claim = without(claim, Mark.ALL, Mark.EACH)
    parts = group.parts
    if claim != ANY and holds(parts[-1].noun.test, Mark.THEM):
        return []
    if group.kind is Kind.AND and not existing:
        inner = claim.part if isinstance(claim, Not) else claim
        if isinstance(inner, Mutual):
            paired = pairwise(parts, inner)
            return paired if inner is claim else [Not(question) for question in paired]
        if holds(claim, Mark.TOTAL):
            ships = either(*(part.noun.ships for part in parts))
            return _summed(Group(Kind.FLEET, Noun(ships, plural=True)), claim, scope)
    # In "is the carrier across and the cruiser down", each ship has its own claim.
    if not existing and any(part.noun.modified for part in parts[:-1]):
        return []
    if existing and (_may_share(parts) if claim == ANY else not _is_shared(parts, claim)):
        return []
    ask = exists if existing else say
    rivals = product(*(ask(part, claim, scope)[:2] for part in _filled_in(parts)))
    joined = [both(*each) if group.kind is Kind.AND else either(*each) for each in rivals]
    return [Not(question) for question in joined] if group.kind is Kind.NEITHER else joined


def _may_share(parts: tuple[Group, ...]) -> bool:
    """In "a cruiser or a sub in row 3", the place belongs to both."""
    last = parts[-1].noun
    trailing = last.modified and topics(last.test) & {"place", "damage"}
    return (
        bool(trailing)
        and len(topics(last.test)) > 1
        and not any(p.noun.modified for p in parts[:-1])
    )


def _is_shared(parts: tuple[Group, ...], claim: Test) -> bool:
    alike = all(topics(part.noun.ships) and not part.noun.modified for part in parts)
    return claim == AFLOAT or (alike and "size" not in topics(claim))


def _filled_in(parts: tuple[Group, ...]) -> tuple[Group, ...]:
    """In "the cruiser and submarine", one "the" serves both."""
    first = parts[0]
    bare = first.kind in (Kind.THE, Kind.YOUR, Kind.ANY)
    return tuple(p._replace(kind=first.kind) if bare and p.kind is Kind.BARE else p for p in parts)
