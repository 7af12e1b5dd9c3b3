"""What the rules ask of a fleet, and whether a given one complies."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import ClassVar

from battleship.board import Board, Fleet, Shape, Ship, Squares, Touching
from battleship.board.fleet_notation import Expected
from battleship.board.squares import first, names
from battleship.text import Message, Text, Words, listed, t, tn
from battleship.text.refusal import Refusal
from battleship.text.typed_names import respelt

_WORD = re.compile(r"[^\W\d_]{2,}")
"""Notation has none but its pieces', and so need not wait for the catalogues."""

MAX_SHIPS = MAX_PIECES = 20


@dataclass(frozen=True)
class ShipKind:
    name: str | None
    shape: Shape
    shots: int = 1
    """What it adds to a salvo."""

    @property
    def length(self) -> int:
        return self.shape.size


@dataclass(frozen=True)
class Piece(ABC):
    """What is hidden with the fleet on single squares of open water, and is no ship."""

    count: int
    lead: int = 0
    """It can be struck only while its side leads by this many hits; 0 is at any time."""

    word: ClassVar[str]
    """Its name in a typed fleet."""
    key: ClassVar[str]
    """Where a report lists those struck."""
    name: ClassVar[Text]
    fatal: ClassVar[bool] = False
    costs_turn: ClassVar[bool] = False
    fools_scans: ClassVar[bool] = False

    @abstractmethod
    def squares(self, fleet: Fleet) -> Squares: ...

    @abstractmethod
    def placed(self, fleet: Fleet, squares: Squares) -> Fleet: ...

    @abstractmethod
    def miscounted(self, given: int) -> Text:
        """Why a fleet with that many is refused."""

    @abstractmethod
    def misplaced(self, square: str) -> Text: ...

    @abstractmethod
    def struck(self, squares: Squares, alone: bool) -> Text:
        """For the log. An attack on one square `alone` need not say where."""

    def exposed(self, lead: int) -> bool:
        """Whether an attack strikes it while its side leads by that many hits."""
        return not self.lead or lead >= self.lead

    def write(self, squares: Squares) -> object:
        return names(squares)


@dataclass(frozen=True)
class FleetRules:
    """The limits hold for both kinds of fleet: for a fixed one they are its own figures."""

    min_ships: int
    max_ships: int
    min_length: int
    max_length: int
    min_squares: int
    max_squares: int
    touching: Touching
    ships: tuple[ShipKind, ...] = ()
    """Each ship of a fixed fleet; empty where players design their own."""
    shapes: tuple[Shape, ...] = ()
    """What a designed fleet may use besides straight ships."""
    known_pieces: tuple[Piece, ...] = ()
    """Every kind of piece, those of which these rules have none included."""

    @property
    def designed(self) -> bool:
        return not self.ships

    @cached_property
    def lengths(self) -> tuple[int, ...]:
        return tuple(kind.length for kind in self.ships)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """One for each of `ships`, or empty where ships have no names."""
        return tuple(kind.name for kind in self.ships if kind.name)

    @cached_property
    def bent(self) -> bool:
        """Whether any ship may be other than a straight line."""
        return not all(s.is_line for s in (*self.shapes, *(kind.shape for kind in self.ships)))

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.known_pieces if piece.count)

    @property
    def admiral(self) -> bool:
        return any(piece.fatal for piece in self.pieces)

    @property
    def admiral_lead(self) -> int:
        return next((piece.lead for piece in self.pieces if piece.fatal), 0)

    def parse(self, text: str) -> Fleet:
        """The fleet that a player under these rules means, whether or not they allow it."""
        lengths = {kind.name.lower(): kind.length for kind in self.ships if kind.name}
        pieces = [piece.word for piece in self.pieces]
        if set(_WORD.findall(text)) - set(pieces):
            text = respelt(text, (*self.names, *pieces))
        return Fleet.parse(text, Expected(lengths, pieces, self.bent, self.min_length == 1))

    def check(self, fleet: Fleet, board: Board) -> Fleet:
        """The same fleet, its ships named as the rules name them; or a `bad-fleet` Refusal."""
        ships = self._check_design(fleet) if self.designed else self._christen(fleet)
        self._check_layout(fleet, board)
        self._check_pieces(fleet, board)
        return Fleet(ships, fleet.admiral, fleet.mines, fleet.decoys)

    def _check_design(self, fleet: Fleet) -> tuple[Ship, ...]:
        count, total = len(fleet.ships), sum(ship.length for ship in fleet.ships)
        _check_count(count, self.min_ships, self.max_ships)
        for ship in fleet.ships:
            if ship.bent and not any(shape.matches(ship.squares) for shape in self.shapes):
                raise self._misshapen(ship)
            _check_length(ship, self.min_length, self.max_length)
        _check_total(total, self.min_squares, self.max_squares)
        return tuple(Ship(ship.squares) for ship in fleet.ships)

    def _christen(self, fleet: Fleet) -> tuple[Ship, ...]:
        """Ships of one shape take their names in the order listed.

        Notation carries no names, so a ship that was typed with one is moved to that place.
        """
        given = sorted((ship.length for ship in fleet.ships), reverse=True)
        if given != sorted(self.lengths, reverse=True):
            reason = t("These rules need ships of lengths {wanted}, but this fleet has {given}.")
            raise _bad(reason.given(wanted=listed(self.lengths), given=listed(given)))
        forms = [self._forms.get(s.squares >> first(s.squares), -1) for s in fleet.ships]
        named = list(fleet.ships)
        for form in dict.fromkeys(forms):
            places = [place for place, each in enumerate(forms) if each == form]
            wanted = self._names_by_form.get(form, [])
            if len(places) > len(wanted):
                raise self._misshapen(fleet.ships[places[-1]])
            ships = _in_order([fleet.ships[place] for place in places], wanted)
            for place, ship, name in zip(places, ships, wanted, strict=False):
                named[place] = Ship(ship.squares, name)
        return tuple(named)

    @cached_property
    def _forms(self) -> dict[Squares, int]:
        """From each way that a ship may lie, to a number that all ships of its shape share."""
        return {s: min(kind.shape.stamps) for kind in self.ships for s in kind.shape.stamps}

    @cached_property
    def _names_by_form(self) -> dict[int, list[str | None]]:
        found: dict[int, list[str | None]] = {}
        for kind in self.ships:
            found.setdefault(min(kind.shape.stamps), []).append(kind.name)
        return found

    def _misshapen(self, ship: Ship) -> Refusal:
        if not self.bent:
            return _bad(
                # Translators: in these refusals a ship is called by its squares, such as A1-C1.
                t("{ship} is not straight, as every ship is under these rules.", ship=str(ship))
            )
        return _bad(t("These rules have no place for a ship shaped like {ship}.", ship=str(ship)))

    def _check_layout(self, fleet: Fleet, board: Board) -> None:
        for ship in fleet.ships:
            if ship.squares & ~board.squares:
                raise _bad(
                    # Translators: {ship} is such as A1-C1, and {board} such as 10×10.
                    t("{ship} is not wholly on the {board} board.", ship=str(ship), board=board)
                )
            if aground := ship.squares & board.land:
                reason = t("{ship} lies on land at {squares}. Move it onto water.")
                raise _bad(reason.given(ship=str(ship), squares=listed(names(aground))))
        for one, other in combinations(fleet.ships, 2):
            if self.touching.berth(one.squares) & other.squares:
                raise _bad(self._too_near(one, other).given(one=one, other=other))

    def _too_near(self, one: Ship, other: Ship) -> Message:
        if one.squares & other.squares:
            return t("{one} and {other} overlap. Move one of them.")
        if self.touching is Touching.NEVER:
            return t(
                "{one} and {other} touch. Under these rules ships may not touch, even at corners."
            )
        return t("{one} and {other} touch. Under these rules ships may touch only at corners.")

    def _check_pieces(self, fleet: Fleet, board: Board) -> None:
        free = board.water & ~fleet.squares
        for piece in self.known_pieces:
            squares = piece.squares(fleet)
            if squares.bit_count() != piece.count:
                raise _bad(piece.miscounted(squares.bit_count()))
            if squares & ~free:
                raise _bad(piece.misplaced(names(squares & ~free)[0]))
            free ^= squares


def _in_order(ships: list[Ship], wanted: list[str | None]) -> list[Ship]:
    """Ships of one shape, each put where its typed name, or a word's start, is in `wanted`."""
    if len(ships) < max(2, len(wanted)) or not any(ship.name for ship in ships):
        return ships
    claimed: dict[int, Ship] = {}
    for ship in ships:
        typed = (ship.name or "").casefold()
        fitting = [
            i for i, name in enumerate(wanted) if typed and f" {typed}" in f" {name}".casefold()
        ]
        exact = [i for i in fitting if typed == (wanted[i] or "").casefold()]
        if free := [i for i in exact or fitting if i not in claimed]:
            claimed[free[0]] = ship
    rest = (ship for ship in ships if not any(ship is each for each in claimed.values()))
    return [claimed.get(place) or next(rest) for place in range(len(ships))]


def _check_count(count: int, least: int, most: int) -> None:
    if count < least:
        reason = tn(
            "The fleet has {count} ship; these rules need at least {least}.",
            "The fleet has {count} ships; these rules need at least {least}.",
            count,
        )
        raise _bad(reason.given(least=least))
    if count > most:
        reason = tn(
            "The fleet has {count} ship; these rules allow at most {most}.",
            "The fleet has {count} ships; these rules allow at most {most}.",
            count,
        )
        raise _bad(reason.given(most=most))


def _check_length(ship: Ship, least: int, most: int) -> None:
    if ship.length < least:
        # Translators: {ship} is its squares, such as A1-C1.
        reason = tn(
            "{ship} covers {count} square; these rules need at least {least}.",
            "{ship} covers {count} squares; these rules need at least {least}.",
            ship.length,
        )
        raise _bad(reason.given(ship=str(ship), least=least))
    if ship.length > most:
        # Translators: {ship} is its squares, such as A1-C1.
        reason = tn(
            "{ship} covers {count} square; these rules allow at most {most}.",
            "{ship} covers {count} squares; these rules allow at most {most}.",
            ship.length,
        )
        raise _bad(reason.given(ship=str(ship), most=most))


def _check_total(total: int, least: int, most: int) -> None:
    if total < least:
        reason = tn(
            "The fleet covers {count} square; these rules need at least {least}.",
            "The fleet covers {count} squares; these rules need at least {least}.",
            total,
        )
        raise _bad(reason.given(least=least))
    if total > most:
        reason = tn(
            "The fleet covers {count} square; these rules allow at most {most}.",
            "The fleet covers {count} squares; these rules allow at most {most}.",
            total,
        )
        raise _bad(reason.given(most=most))


def _bad(message: Words) -> Refusal:
    return Refusal("bad-fleet", message)
