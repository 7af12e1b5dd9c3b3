"""Scans: each tells one thing about the squares that it covers."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from battleship.board import Squares
from battleship.mechanics.base.ability import Ability, Aim, Effect
from battleship.mechanics.base.keys import Key, Table
from battleship.mechanics.base.mechanic import Mechanic, SideRules
from battleship.mechanics.base.reports import Action, Mark, Report
from battleship.mechanics.base.side import Side, Waters
from battleship.mechanics.facts import Fact, Holds, Meets
from battleship.text import Message, Text, named, t, tn


@dataclass(frozen=True)
class Scan(Effect):
    key: ClassVar[str] = "count"
    """Where its report holds what it found."""

    @abstractmethod
    def find(self, squares: Squares, waters: Waters) -> int: ...

    @abstractmethod
    def facts(self, squares: Squares, found: int, enemy: Side) -> Iterable[Fact]: ...

    @abstractmethod
    def outcome(self, found: int) -> Text: ...

    def mark(self, action: Action, found: int) -> Mark:
        # Translators: for a screen reader. {scan} is a name of any gender, and {found} a number:
        # "recon, 4 squares, found: 2".
        words = tn(
            "{scan} of {count} square found {found}",
            "{scan} of {count} squares found {found}",
            action.squares.bit_count(),
        )
        return Mark(
            "area", action.squares, str(found), words.given(scan=named(action.name), found=found)
        )

    def resolve(self, action: Action, squares: Squares, waters: Waters) -> Report:
        return ScanReport(waters.attacker.player, action, self, self.find(squares, waters))

    def recall(self, action: Action, told: Mapping[str, Any], enemy: Side) -> Report:
        return ScanReport(told["player"], action, self, told[self.key])


@dataclass(frozen=True, slots=True)
class ScanReport(Report):
    scan: Scan
    found: int

    def told(self) -> dict[str, Any]:
        return {self.scan.key: self.found}

    def enter(self, own: Side, enemy: Side) -> bool:
        enemy.facts += tuple(self.scan.facts(self.action.squares, self.found, enemy))
        return False

    def sentence(self, yours: bool) -> Message:
        if yours:
            # Translators: {scan} is a name that cannot be declined: quote it. {outcome} is such as
            # "2 ships".
            used = t("You used {scan} on {squares}: {outcome}.")
        else:
            used = t("{player} used {scan} on {squares}: {outcome}.")
        return used.given(scan=named(self.action.name), squares=self.action.target)

    @property
    def outcome(self) -> Text:
        return self.scan.outcome(self.found)

    def mark(self) -> Mark:
        return self.scan.mark(self.action, self.found)


def seen(
    kind: type[Holds | Meets], squares: Squares, least: int, most: int | None, enemy: Side
) -> Fact:
    """A count made by a scan, which the enemy's decoys may have fooled."""
    fooled = any(piece.fools_scans for piece in enemy.fleet_rules.pieces)
    return kind(squares & enemy.board.water, least, most, fooled)


class CountShips(Scan):
    measure = "ships"

    def find(self, squares: Squares, waters: Waters) -> int:
        ships = sum(bool(ship.squares & squares) for ship in waters.fleet.ships)
        return ships + (waters.decoys & squares).bit_count()

    def facts(self, squares: Squares, found: int, enemy: Side) -> Iterable[Fact]:
        return [seen(Meets, squares, found, found, enemy)]

    def outcome(self, found: int) -> Text:
        return tn("{count} ship", "{count} ships", found) if found else t("no ships")

    def summary(self, aim: Aim) -> Text:
        # Translators: {area} is such as "one square" or "a 2×2 block", in the nominative: put it
        # after a colon if you need another case.
        return t("Learn how many ships, sunk or not, have a square in {area}.", area=aim.words())


class CountSquares(Scan):
    measure = "squares"

    def find(self, squares: Squares, waters: Waters) -> int:
        return ((waters.fleet.squares | waters.decoys) & squares).bit_count()

    def facts(self, squares: Squares, found: int, enemy: Side) -> Iterable[Fact]:
        return [seen(Holds, squares, found, found, enemy)]

    def outcome(self, found: int) -> Text:
        return tn("{count} ship square", "{count} ship squares", found) if found else t("no ships")

    def summary(self, aim: Aim) -> Text:
        # Translators: {area} is such as "one square" or "a 2×2 block", in the nominative: put it
        # after a colon if you need another case.
        return t("Learn how many ship squares lie in {area}.", area=aim.words())


class Detect(Scan):
    measure, key = "any", "answer"

    def find(self, squares: Squares, waters: Waters) -> bool:
        return bool((waters.fleet.squares | waters.decoys) & squares)

    def facts(self, squares: Squares, found: int, enemy: Side) -> Iterable[Fact]:
        return [seen(Meets, squares, int(found), None if found else 0, enemy)]

    def outcome(self, found: int) -> Text:
        return t("something is there") if found else t("no ships")

    def summary(self, aim: Aim) -> Text:
        # Translators: {area} is such as "one square" or "a 2×2 block", in the nominative: put it
        # after a colon if you need another case.
        return t("Learn whether any ship, sunk or not, has a square in {area}.", area=aim.words())

    def mark(self, action: Action, found: int) -> Mark:
        size = action.squares.bit_count()
        if found:
            words = tn(
                "{scan} of {count} square found something",
                "{scan} of {count} squares found something",
                size,
            )
        else:
            words = tn(
                "{scan} of {count} square found nothing",
                "{scan} of {count} squares found nothing",
                size,
            )
        return Mark(
            "area", action.squares, "+" if found else "0", words.given(scan=named(action.name))
        )


_SCANS = {scan.measure: scan for scan in (CountShips(), CountSquares(), Detect())}


class Scans(Mechanic):
    keys = (Key("scans", "reports", tuple(_SCANS), "ships"),)

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        return replace(ability, effect=_SCANS.get(table["reports"], ability.effect))
