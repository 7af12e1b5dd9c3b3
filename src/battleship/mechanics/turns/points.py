"""Points: a public purse, from which abilities are bought."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from battleship.mechanics.base.ability import Ability, Cost
from battleship.mechanics.base.keys import ABILITY_TABLES, Key, Table, whole
from battleship.mechanics.base.mechanic import (
    Clause,
    Mechanic,
    SideRules,
    Turn,
    TurnRule,
    ability_tables,
)
from battleship.mechanics.base.problems import Problem
from battleship.mechanics.base.side import Side
from battleship.text import Text, named, sentences, t, tn
from battleship.text.refusal import Refusal

MAX_POINTS = 1000


@dataclass(frozen=True)
class Purse(TurnRule):
    start: int
    per_turn: int
    per_hit: int

    def begin(self, own: Side) -> None:
        own.points = self.start

    def after_own(self, turn: Turn) -> None:
        turn.own.points = (turn.own.points or 0) + self.per_turn + self.per_hit * turn.damage


@dataclass(frozen=True)
class Price(Cost):
    points: int

    def refusal(self, name: str, own: Side) -> Refusal | None:
        if (own.points or 0) >= self.points:
            return None
        # Translators: {name} is a weapon or a scan, of any gender: quote it. {purse} is a number.
        reason = tn(
            "The {name} costs {count} point, and you have {purse}.",
            "The {name} costs {count} points, and you have {purse}.",
            self.points,
        )
        return Refusal("cannot-afford", reason.given(name=named(name), purse=own.points))

    def pay(self, name: str, own: Side) -> None:
        own.points = (own.points or 0) - self.points

    def words(self) -> Text:
        return tn("Costs {count} point.", "Costs {count} points.", self.points)


def purse(rules: SideRules) -> Purse | None:
    return Purse(**rules.tables["points"]) if "points" in rules.tables else None


class Points(Mechanic):
    keys = (
        *(Key("points", key, whole(0, MAX_POINTS), 0) for key in ("start", "per_turn", "per_hit")),
        *(Key(table, "cost", whole(0, MAX_POINTS), 0) for table in ABILITY_TABLES),
    )

    def apply(self, own: SideRules) -> SideRules:
        return own.under(rule) if (rule := purse(own)) else own

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        if not (cost := table["cost"]):
            return ability
        return replace(ability, cost=cost, costs=(*ability.costs, Price(cost)))

    def problems(self, own: SideRules, enemy: SideRules) -> Iterator[Problem]:
        for key, _, table in ability_tables(own.tables):
            if table["cost"] and not purse(own):
                yield Problem(f"{key}.cost", t("Needs a purse to pay from. Add [points]."))

    def explain(self, own: SideRules, enemy: SideRules) -> Iterator[Clause]:
        if not (rule := purse(own)):
            return
        start = tn("You start with {count} point.", "You start with {count} points.", rule.start)
        per_turn = t("You gain {count} after each turn that you take.", count=rule.per_turn)
        per_hit = t("You gain {count} for each ship square newly hit.", count=rule.per_hit)
        gains = per_turn if rule.per_turn else None, per_hit if rule.per_hit else None
        yield Clause(t("Points"), sentences(start, *gains, t("Both purses are public.")))
