"""The bomb and every other weapon: each strikes the squares that it reaches."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from battleship.board import Ship, Squares
from battleship.board.notation import read_squares
from battleship.board.squares import names, set_of
from battleship.mechanics.attacks.report import AttackReport
from battleship.mechanics.base.ability import BOMB, Ability, Aim, Effect
from battleship.mechanics.base.colours import COLOURS, read_colour
from battleship.mechanics.base.fleet_rules import Piece
from battleship.mechanics.base.keys import Key, Table, bad_value
from battleship.mechanics.base.mechanic import Mechanic, SideRules
from battleship.mechanics.base.problems import Problem
from battleship.mechanics.base.reports import Action
from battleship.mechanics.base.side import Side, Waters
from battleship.mechanics.facts import Sinking, Sunk, size_code
from battleship.text import Message, Text, did_you_mean, listed, named, sentences, t, tn
from battleship.text.refusal import Refusal


class Disclosure:
    """What an attacker is told, where that is other than which squares hit."""

    def tell(self, report: AttackReport, waters: Waters, fresh: Squares) -> AttackReport:
        raise NotImplementedError

    def recall(self, report: AttackReport, told: Mapping[str, Any]) -> AttackReport:
        raise NotImplementedError


@dataclass(frozen=True)
class Strike(Effect):
    disclosure: Disclosure | None = None

    damages = True

    def summary(self, aim: Aim) -> Text:
        # Translators: {shape} is such as "one square" or "a 2×2 block", in the nominative: put it
        # after a colon if you need another case.
        return aim.order() or t("Fire at {shape}.", shape=aim.words())

    def targets(self, enemy: Side) -> Squares:
        return enemy.board.water & ~enemy.bombed

    def check(self, action: Action, enemy: Side) -> None:
        """Every bomb of a volley, and some part of any other weapon, must fall on new water."""
        squares, land = action.squares, enemy.board.land
        if action.name == BOMB:
            if land and squares & land:
                raise Refusal("on-land", _each_of(squares & land, land=True))
            if squares & enemy.bombed:
                raise Refusal("already-bombed", _each_of(squares & enemy.bombed, land=False))
        elif not squares & ~land:
            raise Refusal(
                # Translators: {name} is a weapon's name. Its gender is unknown and it cannot be
                # declined: put your word for "weapon" before it, and quote it.
                "on-land",
                t("The {name} must cover some water.", name=named(action.name)),
            )
        elif not squares & self.targets(enemy):
            raise Refusal("already-bombed", self._nothing_new().given(name=named(action.name)))

    def resolve(self, action: Action, squares: Squares, waters: Waters) -> AttackReport:
        known, fleet = waters.known, waters.fleet
        hits = squares & fleet.squares
        misses, fresh = squares & known.board.water ^ hits, hits & ~waters.damage
        pieces: tuple[tuple[Piece, Squares], ...] = ()
        if known.fleet_rules.pieces:
            pieces = tuple((piece, at & misses) for piece, at in waters.pieces() if at & misses)
            misses ^= sum(at for _, at in pieces)
        waters.damage |= hits
        sunk: tuple[Sunk, ...] = ()
        for ship in fleet.ships if hits else ():
            if ship.squares & hits and (told := self._sinking(ship, hits, fresh, waters)):
                sunk += (told,)
        if len(sunk) > 1:
            # The order in which the fleet was typed is its owner's secret too.
            sunk = tuple(sorted(sunk, key=lambda ship: (ship.squares, ship.name or "")))
        report = AttackReport(waters.attacker.player, action, hits, misses, sunk, pieces)
        return self.disclosure.tell(report, waters, fresh) if self.disclosure else report

    def recall(self, action: Action, told: Mapping[str, Any], enemy: Side) -> AttackReport:
        fleet = enemy.fleet_rules
        lengths = {size_code(length): length for length in range(1, fleet.max_length + 1)}
        lengths |= zip(fleet.names, fleet.lengths, strict=False)
        sunk = []
        for ship in told["sunk"]:
            name, squares = ship.get("name"), squares_of(ship.get("squares", ()))
            sunk.append(Sunk(name, lengths[name] if name else squares.bit_count() or None, squares))
        pieces = tuple((p, squares_of(told[p.key])) for p in fleet.pieces if p.key in told)
        hits, misses = (
            (0, 0) if "hits" not in told else map(squares_of, (told["hits"], told["misses"]))
        )
        report = AttackReport(told["player"], action, hits, misses, tuple(sunk), pieces)
        return self.disclosure.recall(report, told) if self.disclosure else report

    def _sinking(self, ship: Ship, hits: Squares, fresh: Squares, waters: Waters) -> Sunk | None:
        """What is told of a ship that this attack covered."""
        sinking = waters.known.sinking
        if ship.squares & ~waters.damage or not ship.squares & fresh or sinking is Sinking.SILENT:
            return None
        return tell(ship, sinking, shown=sinking is Sinking.SHOWN)

    def _nothing_new(self) -> Message:
        # Translators: {name} is a weapon's name. Its gender is unknown and it cannot be declined:
        # put your word for "weapon" before it, and quote it.
        return t("The {name} must cover a square not yet bombed.")


def tell(ship: Ship, sinking: Sinking, *, shown: bool) -> Sunk:
    name = None
    if sinking is Sinking.NAMED:
        name = ship.name or size_code(ship.length)
    elif sinking is Sinking.SHOWN:
        name = ship.name
    return Sunk(name, ship.length if name or shown else None, ship.squares if shown else 0)


def squares_of(told: str | Iterable[str]) -> Squares:
    """A square's name, or a list of them, from a report's JSON."""
    return set_of(read_squares(name)[0] for name in ([told] if isinstance(told, str) else told))


def _each_of(squares: Squares, *, land: bool) -> Text:
    count = squares.bit_count()
    if land:
        fault = tn("{squares} is land.", "{squares} are land.", count)
    else:
        fault = tn(
            "{squares} has been bombed already.", "{squares} have been bombed already.", count
        )
    return sentences(fault.given(squares=listed(names(squares))), t("Aim elsewhere."))


def _colour(value: object) -> str:
    if isinstance(value, str) and (colour := read_colour(value)):
        return colour
    hint = did_you_mean(value.lower(), COLOURS) if isinstance(value, str) else None
    raise bad_value(sentences(t('Must be a colour such as "green" or "#23964a".'), hint))


class Weapons(Mechanic):
    keys = (Key("weapons", "colour", _colour),)

    def tidy(self, tables: Table) -> tuple[Problem, ...]:
        kept = [table for table in tables["weapons"].values() if table["uses"] != 0]
        chosen = {table["colour"] for table in kept}
        spare = (colour for colour in COLOURS if colour not in chosen)
        for table in kept:
            table["colour"] = table["colour"] or next(spare, "grey")
        return ()

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        return replace(ability, colour=table["colour"])
