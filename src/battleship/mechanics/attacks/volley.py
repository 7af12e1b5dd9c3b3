"""How many squares the plain bomb takes: one, a fixed number, or a salvo from the ships afloat."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from battleship.board import Board, Squares
from battleship.board.shapes import ONE_SQUARE
from battleship.board.squares import each, names, set_of
from battleship.mechanics.base.ability import BOMB, Ability, Aim, squares_on
from battleship.mechanics.base.fleet_rules import ShipKind
from battleship.mechanics.base.keys import Key, Table, flag, whole
from battleship.mechanics.base.mechanic import Mechanic, SideRules
from battleship.mechanics.base.problems import Problem
from battleship.mechanics.base.reports import Action
from battleship.mechanics.base.side import Side
from battleship.mechanics.facts import Sinking
from battleship.mechanics.fleet.ships import MAX_SHOTS
from battleship.text import Text, listed, named, t, tn
from battleship.text.refusal import Refusal


@dataclass(frozen=True)
class Volley(Aim):
    shots: int = 1
    """On the first turn."""

    style = "volley"
    shape = ONE_SQUARE

    def size(self, own: Side, enemy: Side) -> int:
        if (shots := self._shots(own)) == 1:
            return 1
        return min(shots, (enemy.board.water & ~enemy.bombed).bit_count())

    def read(self, name: str, text: str, own: Side, enemy: Side) -> Action:
        board = enemy.board
        size = 1 if self.shots == 1 else self.size(own, enemy)
        return _read(board.width, board.height, size, text)

    def at(self, name: str, squares: Squares) -> Action:
        return _bomb(squares)

    def options(self, name: str, board: Board) -> tuple[Action, ...]:
        """Each single bomb, which is legal only while the volley is of one."""
        return _singles(board)

    def example(self, name: str, board: Board) -> str | None:
        water = names(board.water)
        if self.shots == 1:
            return f"{name} {water[0]}"
        return f"{name} {water[0]} {'B2' if 'B2' in water[1:] else water[-1]} …"

    def words(self) -> Text:
        return tn("{count} square", "{count} squares", self.shots)

    def order(self) -> Text:
        if self.shots == 1:
            return t("Fire at one square, and learn hit or miss.")
        return tn(
            "Fire {count} bomb.", "Fire {count} bombs at once, each at a new square.", self.shots
        )

    def _shots(self, own: Side) -> int:
        return self.shots


@dataclass(frozen=True)
class Salvo(Volley):
    ships: tuple[ShipKind, ...] = ()

    def order(self) -> Text:
        heavy = {kind.name: kind.shots for kind in self.ships if kind.shots > 1}
        if not heavy:
            return t("Fire one bomb for each of your ships afloat, all at once.")
        if None in heavy:
            return tn(
                "Fire {count} bomb for each of your ships afloat, all at once.",
                "Fire {count} bombs for each of your ships afloat, all at once.",
                heavy[None],
            )
        # Translators: {exceptions} is such as "2 for each carrier".
        return t(
            "Fire one bomb for each of your ships afloat, all at once, but {exceptions}.",
            exceptions=listed(
                # Translators: so many bombs. {ship} is a ship's name. Its gender is unknown and it
                # cannot be declined: put your word for "ship" before it, and quote it.
                t("{count} for each {ship}", count=n, ship=named(s or ""))
                for s, n in heavy.items()
            ),
        )

    def _shots(self, own: Side) -> int:
        # Where sinkings do not say which ship it was, all weigh the same.
        weights = {kind.name: kind.shots for kind in self.ships}
        return self.shots - sum(weights.get(ship.name, self.ships[0].shots) for ship in own.sunk)


class Volleys(Mechanic):
    keys = (
        Key("turn", "salvo", flag, False, common=True),
        Key("turn", "shots", whole(1, MAX_SHOTS), 1),
    )

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        ships = own.fleet.ships
        salvo = Salvo(sum(kind.shots for kind in ships), ships)
        return replace(ability, aim=salvo if table["salvo"] else Volley(table["shots"]))

    def problems(self, own: SideRules, enemy: SideRules) -> Iterator[Problem]:
        if not own.tables["turn"]["salvo"]:
            return
        if own.tables["turn"]["shots"] != 1:
            yield Problem(
                "turn.shots", t("Cannot go with a salvo, whose size comes from the ships.")
            )
        weighted = len({kind.shots for kind in own.fleet.ships}) > 1
        if own.fleet.designed:
            reason = t(
                "Cannot go with a designed fleet: the size of a salvo would tell the secret."
            )
        elif own.sinking is Sinking.SILENT:
            reason = t("Cannot go with silent sinking: the size of a salvo would tell the secret.")
        elif weighted and not own.names_sinkings:
            reason = t(
                "Ships that fire different numbers of shots need names, and sinkings named or "
                "shown: the size of a salvo would tell the secret of which one sank."
            )
        else:
            return
        yield Problem("turn.salvo", reason)


def _bomb(squares: Squares) -> Action:
    return Action(BOMB, squares, listed=True)


@lru_cache(maxsize=4096)
def _read(width: int, height: int, count: int, text: str) -> Action:
    typed = squares_on(Board(width, height), text.removeprefix("at "))
    squares = set_of(typed)
    if count == len(typed) == squares.bit_count():
        return _bomb(squares)
    reason = tn(
        "This turn you bomb exactly one square.",
        "This turn you bomb exactly {count} different squares.",
        count,
    )
    raise Refusal("bad-shape", reason)


@lru_cache(maxsize=32)
def _singles(board: Board) -> tuple[Action, ...]:
    return tuple(_bomb(1 << square) for square in each(board.water))
