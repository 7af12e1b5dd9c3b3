"""What an attacker learns of their hits: which squares, whose they were too, or only how many."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from battleship.board import Squares
from battleship.board.squares import each, names, square_name
from battleship.mechanics.attacks.report import AttackReport
from battleship.mechanics.attacks.weapons import Disclosure, Strike, squares_of
from battleship.mechanics.base.ability import INTEL, Ability
from battleship.mechanics.base.keys import Key, Table
from battleship.mechanics.base.mechanic import TURNS, Clause, Mechanic, SideRules, ability_tables
from battleship.mechanics.base.problems import Problem
from battleship.mechanics.base.reports import Mark
from battleship.mechanics.base.side import Side, Waters
from battleship.mechanics.facts import Belongs, Holds
from battleship.text import Text, listed, named, t, tn


@dataclass(frozen=True, slots=True)
class NamedReport(AttackReport):
    owners: tuple[Belongs, ...] = ()

    def _told_of_squares(self) -> dict[str, Any]:
        owners = {square: fact.name for fact in self.owners for square in each(fact.squares)}
        told = {square_name(square): owners[square] for square in each(self.hits)}
        return AttackReport._told_of_squares(self) | {"names": told}

    def _hit_words(self, alone: bool) -> Iterator[Text]:
        for fact in self.owners:
            # Translators: an {outcome}, with no person. {ship} is a ship's name. Its gender is
            # unknown and it cannot be declined: put your word for "ship" before it, and quote it.
            words = t("hit the {ship}") if alone else t("hit the {ship} on {squares}")
            yield words.given(ship=named(fact.name or ""), squares=listed(names(fact.squares)))

    def _enter_squares(self, enemy: Side) -> None:
        enemy.facts += tuple(fact for fact in self.owners if fact.squares & ~enemy.bombed)
        AttackReport._enter_squares(self, enemy)


@dataclass(frozen=True)
class Named(Disclosure):
    def tell(self, report: AttackReport, waters: Waters, fresh: Squares) -> AttackReport:
        return self._report(report, [(s.squares & report.hits, s.name) for s in waters.fleet.ships])

    def recall(self, report: AttackReport, told: Mapping[str, Any]) -> AttackReport:
        return self._report(report, [(squares_of(at), name) for at, name in told["names"].items()])

    def _report(self, plain: AttackReport, parts: list[tuple[Squares, Any]]) -> NamedReport:
        # By name, and not by ship: whether two hits are on one of two namesakes is a secret.
        ships = sorted({name for squares, name in parts if squares})
        owners = tuple(Belongs(sum(at for at, n in parts if n == name), name) for name in ships)
        return NamedReport(
            plain.player, plain.action, plain.hits, plain.misses, plain.sunk, plain.pieces, owners
        )


@dataclass(frozen=True, slots=True)
class CountedReport(AttackReport):
    squares: Squares = 0
    count: int = 0
    """How many of them were new hits."""

    @property
    def covered(self) -> Squares:
        return self.squares | self._struck

    def mark(self) -> Mark:
        # Translators: {size} is the number of bombs. A screen reader says this of a square.
        words = tn(
            "volley of {size} with {count} hit", "volley of {size} with {count} hits", self.count
        )
        size = self.covered.bit_count()
        return Mark("volley", self.squares, str(self.count), words.given(size=size))

    def _told_of_squares(self) -> dict[str, Any]:
        return {"squares": names(self.squares), "count": self.count}

    def _hit_words(self, alone: bool) -> Iterator[Text]:
        if self.count or not (alone or self.pieces):
            yield tn("{count} hit", "{count} hits", self.count)

    def _enter_squares(self, enemy: Side) -> None:
        fresh = self.squares & ~enemy.bombed
        enemy.bombed |= fresh
        enemy.damage += self.count
        if self.count == 0:
            enemy.misses |= fresh
        elif self.count == fresh.bit_count():
            enemy.hits |= fresh
        else:
            enemy.facts += (Holds(fresh, self.count, self.count),)


@dataclass(frozen=True)
class Counted(Disclosure):
    def tell(self, report: AttackReport, waters: Waters, fresh: Squares) -> AttackReport:
        return self._report(report, report.hits | report.misses, fresh.bit_count())

    def recall(self, report: AttackReport, told: Mapping[str, Any]) -> AttackReport:
        return self._report(report, squares_of(told["squares"]), told["count"])

    def _report(self, plain: AttackReport, squares: Squares, count: int) -> CountedReport:
        return CountedReport(
            plain.player, plain.action, 0, 0, plain.sunk, plain.pieces, squares, count
        )


class Hits(Mechanic):
    keys = (Key("turn", "hits", ("squares", "named", "count"), "squares", common=True),)
    equips = ("turn", "weapons")

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        disclosure = {"named": Named(), "count": Counted()}.get(own.tables["turn"]["hits"])
        if not isinstance(ability.effect, Strike):
            return ability
        return replace(ability, effect=replace(ability.effect, disclosure=disclosure))

    def problems(self, own: SideRules, enemy: SideRules) -> Iterator[Problem]:
        hits = own.tables["turn"]["hits"]
        if hits == "named" and not own.names_sinkings:
            reason = t("Named hits need ships with names, and sinkings that are named or shown.")
            yield Problem("turn.hits", reason)
        for _, name, _ in ability_tables(own.tables) if hits == "count" else ():
            ability = own.abilities[name]
            if name == INTEL or ability.effect.sinks or ability.aim.style == "run":
                reason = t(
                    "A count cannot go with {name}, which would tell which squares were hit."
                )
                yield Problem("turn.hits", reason.given(name=named(name)))

    def explain(self, own: SideRules, enemy: SideRules) -> Iterator[Clause]:
        if own.tables["turn"]["hits"] == "named":
            yield Clause(TURNS, t("With each hit you are told the name of the ship."))
        elif own.tables["turn"]["hits"] == "count":
            yield Clause(TURNS, t("An attack tells only how many new hits it made, and not where."))
