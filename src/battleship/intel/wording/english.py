"""A question in plain English. Typing the wording back gives the same tree."""

from dataclasses import dataclass

from battleship.intel.context import Setting
from battleship.intel.logic import both, conjuncts, is_given, may_be_itself
from battleship.intel.places import Place
from battleship.intel.tidying import tidy
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    NONE,
    ODD,
    SOME,
    STRAIGHT,
    UNTOUCHED,
    Amount,
    And,
    Compare,
    Count,
    Every,
    Has,
    In,
    Length,
    Lengths,
    Measure,
    Most,
    Named,
    Not,
    Or,
    Order,
    Part,
    Question,
    Ranked,
    Related,
    Relation,
    Ships,
    Span,
    Sum,
    Test,
    Total,
    Trait,
)
from battleship.intel.wording.english_places import at, name
from battleship.intel.wording.families import family_of

_STATES: dict[Test, str] = {
    Trait.HORIZONTAL: "horizontal",
    Trait.VERTICAL: "vertical",
    Trait.BENT: "bent",
    STRAIGHT: "straight",
    Trait.HIT: "already hit",
    Trait.SUNK: "sunk",
    Trait.LAST: "the ship hit last",
    AFLOAT: "still afloat",
    UNTOUCHED: "not yet hit",
    ANY: "on the board",
}
_ADJECTIVES: dict[Test, str] = {
    Trait.SUNK: "sunk",
    Trait.HORIZONTAL: "horizontal",
    Trait.VERTICAL: "vertical",
    Trait.BENT: "bent",
    STRAIGHT: "straight",
}
_SURVIVING = {AFLOAT: "unsunk", UNTOUCHED: "untouched"}
_RELATIONS = {
    Relation.TOUCHES: "touching {} along a side",
    Relation.MEETS: "touching {} at a side or a corner",
    Relation.CORNERS: "touching {} only at a corner",
    Relation.LONGER: "longer than",
    Relation.SHORTER: "shorter than",
    Relation.AS_LONG: "the same length as",
    Relation.DOUBLE: "exactly twice as long as",
    Relation.HALF: "exactly half as long as",
    Relation.PARALLEL: "parallel to",
    Relation.CROSSWISE: "at right angles to",
    Relation.ABOVE: "wholly above",
    Relation.BELOW: "wholly below",
    Relation.LEFT: "wholly to the left of",
    Relation.RIGHT: "wholly to the right of",
    Relation.SAME_ROW: "sharing a row with",
    Relation.SAME_COLUMN: "sharing a column with",
}
_SQUARES = {Part.ALL: "square", Part.HIT: "hit square", Part.UNHIT: "unhit square"}
_ORDERS = {Order.MORE: "greater than", Order.AT_LEAST: "at least", Order.SAME: "equal to"}
_RANKS = {1: "", 2: "second ", 3: "third ", 4: "fourth ", 5: "fifth ", 6: "sixth "}


def wording(question: Question, setting: Setting) -> str:
    asked = _Writer(setting).question(tidy(question, setting))
    start = len(asked) - len(asked.lstrip("("))
    return f"{asked[:start]}{asked[start].upper()}{asked[start + 1 :]}?"


@dataclass(frozen=True)
class _Clause:
    subject: str
    rest: str
    plural: bool = False
    having: bool = False

    def asked(self) -> str:
        if self.having:
            return f"{'do' if self.plural else 'does'} {self.subject} have {self.rest}"
        return f"{'are' if self.plural else 'is'} {self.subject} {self.rest}"

    def stated(self) -> str:
        verbs = ("has", "have") if self.having else ("is", "are")
        return f"{self.subject} {verbs[self.plural]} {self.rest}"


def _number(amount: Amount) -> str:
    if amount.step == 2:
        return f"an {'odd' if amount == ODD else 'even'} number of"
    if amount.high is None:
        return "at least one" if amount == SOME else f"at least {amount.low}"
    if amount.low == amount.high:
        return f"exactly {amount.low}" if amount.low else "no"
    return f"between {amount.low} and {amount.high}" if amount.low else f"at most {amount.high}"


def _value(amount: Amount) -> str:
    return "zero" if amount == NONE else _number(amount).removesuffix(" of")


def _is_plural(amount: Amount) -> bool:
    return amount.step == 2 or (amount.low if amount.high is None else amount.high) != 1


def _so_many(amount: Amount, noun: str) -> str:
    return f"{_number(amount)} {noun}{'s' * _is_plural(amount)}"


def _length(amount: Amount) -> str:
    if amount.high is None and amount.step == 1 and amount.low > 1:
        return f"longer than {amount.low - 1} square{'s' * (amount.low > 2)}"
    if amount.high and amount.high > 1 and not amount.low:
        return f"shorter than {amount.high + 1} squares"
    return "zero squares long" if amount == NONE else f"{_so_many(amount, 'square')} long"


def _times(factor: int) -> str:
    return {1: "", 2: "twice "}.get(factor, f"{factor} times ")


def _rank(rank: int) -> str:
    ending = (
        "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    )
    return _RANKS.get(rank, f"{rank}{ending} ")


class _Writer:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.board = setting.board

    def question(self, question: Question, *, nested: bool = False) -> str:
        match question:
            case And() | Or() if family := self.of_a_family(question):
                return family
            case And(parts) | Or(parts):
                word = ", and " if isinstance(question, And) else ", or "
                joined = word.join(self.question(part, nested=True) for part in parts)
                return f"({joined})" if nested else joined
            case Not(part):
                return f"is it false that {self.clause(part).stated()}"
            case Count(Ships(), amount) if amount == NONE:
                return f"is it true that {self.clause(question).stated()}"
        return self.clause(question).asked()

    def of_a_family(self, question: And[Question] | Or[Question]) -> str | None:
        """The same thing asked of every row, or of any quadrant, in few words."""
        if not (family := family_of(question, self.setting)):
            return None
        which = "every" if isinstance(question, And) else "any"
        noun = "ships" if _is_plural(family.amount) else "ship"
        held = self.ships(family.ships, noun, closed=True)
        return f"does {which} {family.kind} contain {_number(family.amount)} {held}"

    def clause(self, question: Question) -> _Clause:
        match question:
            case Count(Ships(test), amount):
                return self.ships_counted(test, amount)
            case Count(Lengths(test), Amount(0, 1)):
                return _Clause(f"all {self.ships(test, 'ships')}", "the same length", plural=True)
            case Count(Total(test, part, place), amount):
                squares = self.squares(amount, part, place)
                if test == ANY:
                    return _Clause("the fleet", squares, having=True)
                owners = f"the {self.ships(test, 'ships')}"
                return _Clause(owners, f"{squares} between them", plural=True, having=True)
            case Count(measure, amount):
                return _Clause(self.measure(measure), _value(amount))
            case Compare(left, order, right):
                return _Clause(self.measure(left), f"{_ORDERS[order]} {self.measure(right)}")
            case Every(test, claim):
                return self.claim(f"every {self.ships(test, 'ship')}", claim, plural=False)
            case Most(test, claim):
                subject = f"more than half of the {self.ships(test, 'ships')}"
                return self.claim(subject, claim, plural=True)
        raise TypeError(f"not a question: {question!r}")

    def ships_counted(self, test: Test, amount: Amount) -> _Clause:
        plural = _is_plural(amount) and amount != NONE
        noun = "ships" if plural else "ship"
        parts = list(conjuncts(test))
        if not parts:
            return _Clause("there", f"{_number(amount)} {noun}", plural)
        given = [p for p in parts if p is Trait.LAST] + [p for p in parts if is_given(p)]
        if given and amount == SOME and len(parts) > 1:
            parts.remove(given[0])
            subject, claim = self.predicate(given[0]), both(*parts)
            if isinstance(claim, Related) and may_be_itself(given[0], claim):
                other = self.ships(claim.other, "ship", closed=True)
                return _Clause(subject, f"{_RELATIONS[claim.relation]} another {other}")
            return self.claim(subject, claim, plural=False)
        described = [p for p in parts[:-1] if p in _ADJECTIVES or p in _SURVIVING]
        subject = f"{_number(amount)} {self.ships(both(*described), noun)}"
        return self.claim(subject, both(*(p for p in parts if p not in described)), plural=plural)

    def claim(self, subject: str, claim: Test, *, plural: bool) -> _Clause:
        if isinstance(claim, Has) and not _is_length(claim):
            return _Clause(
                subject, self.squares(claim.amount, claim.part, claim.place), plural, True
            )
        if isinstance(claim, In) and not claim.wholly:
            return _Clause(subject, f"a square {at(claim.place, self.board)}", plural, True)
        return _Clause(subject, self.predicate(claim), plural)

    def measure(self, measure: Measure) -> str:
        if isinstance(measure, Sum):
            added = [_times(factor) + self.measure(term) for factor, term in measure.terms]
            return " plus ".join(added + [str(measure.plus)] * (measure.plus > 0))
        if isinstance(measure, Length):
            given = measure.test if is_given(measure.test) else Ranked(True, 1, measure.test)
            return f"the length of {self.predicate(given)}"
        ships = self.ships(measure.test, "ships", closed=isinstance(measure, Total | Span))
        if isinstance(measure, Span):
            return f"the number of {'rows' if measure.rows else 'columns'} that contain {ships}"
        if isinstance(measure, Ships):
            return f"the number of {ships}"
        if isinstance(measure, Lengths):
            return f"the number of different lengths among the {ships}"
        where = "" if measure.place is None else f" {at(measure.place, self.board)}"
        owner = "fleet" if measure.test == ANY else ships
        return f"the number of {_SQUARES[measure.part]}s{where} belonging to the {owner}"

    def ships(self, test: Test, noun: str, *, closed: bool = False) -> str:
        """`vertical ships still afloat`. Brackets show where a longer description ends."""
        parts = conjuncts(test)
        before = {part: word for part in parts if (word := _adjective(part))}
        rest = both(*(part for part in parts if part not in before))
        if closed or rest not in _SURVIVING:
            before |= {part: _SURVIVING[part] for part in parts if part in _SURVIVING}
            rest = both(*(part for part in parts if part not in before))
        words = [*sorted(before.values(), key=lambda word: word[0].isdigit()), noun]
        if rest in _SURVIVING:
            words.append(_STATES[rest])
        elif rest != ANY:
            clause = f"that {'are' if noun == 'ships' else 'is'} {self.predicate(rest)}"
            plain = not closed and (rest is Trait.HIT or isinstance(rest, In) or _is_length(rest))
            words.append(clause if plain else f"({clause})")
        return " ".join(words)

    def predicate(self, test: Test, *, nested: bool = False) -> str:
        """What follows "is"."""
        match test:
            case _ if test in _STATES:
                return _STATES[test]
            case And(parts) | Or(parts):
                word = " and " if isinstance(test, And) else " or "
                joined = word.join(self.predicate(part, nested=True) for part in parts)
                joined = joined if isinstance(test, And) else f"either {joined}"
                return f"({joined})" if nested else joined
            case Named(called):
                return f"the {called}"
            case In(place, wholly):
                return f"{'entirely' if wholly else 'at least partly'} {at(place, self.board)}"
            case Not(In(place, wholly)):
                extent = "at least partly" if wholly else "entirely"
                where = name(place, self.board)
                return f"{extent} {'off' if where == 'the edge' else 'outside'} {where}"
            case Has(amount, part, place):
                if _is_length(test):
                    return _length(amount)
                return f"occupying {self.squares(amount, part, place)}"
            case Related(relation, other, amount):
                words, others = _RELATIONS[relation], self.others(other, amount)
                return words.format(others) if "{}" in words else f"{words} {others}"
            case Ranked(longest, rank, among):
                ships = self.ships(among, "ship", closed=True)
                return f"the {_rank(rank)}{'longest' if longest else 'shortest'} {ships}"
            case Not(part):
                return f"not {self.predicate(part)}"
        raise TypeError(f"not a test of a ship: {test!r}")

    def others(self, test: Test, amount: Amount) -> str:
        if amount == SOME and is_given(test):
            return self.predicate(test)
        ships = self.ships(test, "ships" if _is_plural(amount) else "ship", closed=True)
        return f"another {ships}" if amount == SOME else f"{_number(amount)} other {ships}"

    def squares(self, amount: Amount, part: Part, place: Place | None) -> str:
        return _so_many(amount, _SQUARES[part]) + (
            "" if place is None else f" {at(place, self.board)}"
        )


def _is_length(test: Test) -> bool:
    return isinstance(test, Has) and test.part is Part.ALL and test.place is None


def _adjective(test: Test) -> str | None:
    if isinstance(test, Has) and _is_length(test) and test.amount.low == test.amount.high:
        return f"{test.amount.low}-square"
    return _ADJECTIVES.get(test)
