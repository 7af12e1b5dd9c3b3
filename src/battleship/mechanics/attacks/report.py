"""What an attack tells: its hits and misses, the ships that it sank, and the pieces it struck."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from battleship.board import Squares
from battleship.board.notation import write_squares
from battleship.board.squares import last, names
from battleship.mechanics.base.ability import BOMB
from battleship.mechanics.base.fleet_rules import Piece
from battleship.mechanics.base.reports import Ending, Mark, Report
from battleship.mechanics.base.side import Side
from battleship.mechanics.facts import Count, Lies, Sank, Sinking, Sunk, size_code
from battleship.text import Message, Text, listed, named, t, tn


@dataclass(frozen=True, slots=True)
class AttackReport(Report):
    hits: Squares = 0
    """Those of the squares covered that hold a ship, bombed before or not."""
    misses: Squares = 0
    sunk: tuple[Sunk, ...] = ()
    pieces: tuple[tuple[Piece, Squares], ...] = ()

    @property
    def covered(self) -> Squares:
        return self.hits | self.misses | self._struck

    @property
    def ending(self) -> Ending | None:
        return next((Ending(piece.word) for piece, _ in self.pieces if piece.fatal), None)

    def told(self) -> dict[str, Any]:
        return {
            **self._told_of_squares(),
            "sunk": [sinking.to_dict() for sinking in self.sunk],
            **{piece.key: piece.write(squares) for piece, squares in self.pieces},
        }

    def enter(self, own: Side, enemy: Side) -> bool:
        before, damage = enemy.bombed, enemy.damage
        self._enter_squares(enemy)
        scored = enemy.damage > damage
        if self.sunk:
            self._enter_sinkings(enemy, before)
        for piece, squares in self.pieces:
            _enter_piece(piece, squares, own, enemy)
        return scored

    def sentence(self, yours: bool) -> Message:
        action = self.action
        if action.name == BOMB:
            bombed = (
                # Translators: a line of the log. {outcome} is such as "miss" or "hit; sank a ship".
                t("You bombed {squares}: {outcome}.")
                if yours
                # Translators: in every line of the log, {player} is a name of any gender, or
                # "Computer" or "Opponent". If your past tense shows gender, use the present.
                else t("{player} bombed {squares}: {outcome}.")
            )
            return bombed.given(squares=listed(names(action.squares)))
        if yours:
            # Translators: {weapon} is a weapon's name. Its gender is unknown and it cannot be
            # declined: put your word for "weapon" before it, and quote it.
            fired = t("You fired {weapon} at {squares}: {outcome}.")
        else:
            # Translators: {weapon} is a weapon's name. Its gender is unknown and it cannot be
            # declined: put your word for "weapon" before it, and quote it.
            fired = t("{player} fired {weapon} at {squares}: {outcome}.")
        return fired.given(weapon=named(action.name), squares=action.target)

    @property
    def outcome(self) -> Text:
        alone = self.action.squares.bit_count() == 1
        results = [
            *self._hit_words(alone),
            *map(_sunk_words, self.sunk),
            *(piece.struck(squares, alone) for piece, squares in self.pieces),
        ]
        return listed(results, ";") if results else t("miss") if alone else t("all missed")

    def mark(self) -> Mark | None:
        if self.action.origin is not None:
            return Mark("run", self.covered, origin=self.action.origin)
        return None if self.action.name == BOMB else Mark("outline", self.action.squares)

    @property
    def _struck(self) -> Squares:
        return sum(squares for _, squares in self.pieces)

    def _told_of_squares(self) -> dict[str, Any]:
        return {"hits": names(self.hits), "misses": names(self.misses)}

    def _hit_words(self, alone: bool) -> Iterator[Text]:
        if self.hits:
            # Translators: every {outcome} follows a colon, after "You bombed B2" and "Ana bombed
            # B2" alike, so use a noun or a passive, with no person.
            yield t("hit") if alone else t("hit {squares}", squares=listed(names(self.hits)))

    def _enter_squares(self, enemy: Side) -> None:
        if self.hits and (fresh := self.hits & ~enemy.bombed):
            enemy.hits |= fresh
            enemy.damage += fresh.bit_count()
            enemy.last_hit = last(fresh)
        enemy.misses |= self.misses
        enemy.bombed |= self.hits | self.misses

    def _enter_sinkings(self, enemy: Side, before: Squares) -> None:
        sunk, newly = list(enemy.sunk), []
        for ship in self.sunk:
            if not ship.squares or ship.squares & ~before:
                newly.append(ship)
            elif enemy.sinking is not Sinking.SILENT:
                # A missile has shown a wreck whose sinking was already told.
                sunk.remove(next(s for s in sunk if not s.squares and s.name == ship.name))
            sunk.append(ship)
            if ship.squares:
                enemy.damage += (ship.squares & ~enemy.bombed).bit_count()
                enemy.bombed |= ship.squares
                enemy.hits |= ship.squares
                enemy.shown |= ship.squares
                enemy.facts += (Lies(ship.squares, ship.name),)
        enemy.sunk = tuple(sunk)
        if newly and enemy.sinking is not Sinking.SILENT:
            enemy.facts += (Sank(before, enemy.bombed, tuple(newly)),)


def _enter_piece(piece: Piece, squares: Squares, own: Side, enemy: Side) -> None:
    enemy.found[piece.word] = enemy.found.get(piece.word, 0) | squares
    enemy.bombed |= squares
    if not piece.fatal:
        enemy.misses |= squares
    if piece.costs_turn:
        own.turns_lost = 1
    if piece.fools_scans:
        enemy.facts = tuple(f.without(squares) if isinstance(f, Count) else f for f in enemy.facts)


def _sunk_words(sinking: Sunk) -> Text:
    where, length = sinking.squares and write_squares(sinking.squares), sinking.length or 0
    if not sinking.name:
        # Translators: an {outcome}, with no person: "ship sunk at A1-C1".
        words = t("sank a ship at {squares}") if where else t("sank a ship")
    elif sinking.name == size_code(length) and where:
        words = tn(
            "sank the {count}-square ship at {squares}",
            "sank the {count}-square ship at {squares}",
            length,
        )
    elif sinking.name == size_code(length):
        words = tn("sank the {count}-square ship", "sank the {count}-square ship", length)
    else:
        # Translators: an {outcome}, with no person. {ship} is a ship's name. Its gender is unknown
        # and it cannot be declined: put your word for "ship" before it, and quote it.
        words = t("sank the {ship} at {squares}") if where else t("sank the {ship}")
    return words.given(ship=named(sinking.name or ""), squares=where)
