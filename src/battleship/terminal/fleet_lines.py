"""A fleet typed over several lines, as it comes from a pipe, a paste or one ship at a time."""

from battleship.board import Fleet
from battleship.board.fleet_notation import is_drawn
from battleship.rules import Rules
from battleship.terminal.vocabulary import CLEAR
from battleship.text import sentences, t
from battleship.text.refusal import Refusal


class FleetLines:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._lines: list[str] = []
        self._lacking: Refusal | None = None

    def clear(self) -> None:
        self._lines, self._lacking = [], None

    def add(self, text: str) -> Fleet | None:
        """The fleet so far, once it is legal. A line that is wrong is refused, and left out."""
        unfinished = is_drawn(text) or text.rstrip().endswith(":")
        alone = self._is_whole(text) or not (unfinished or any(map(str.isdigit, text)))
        lines = [text] if alone else [*self._lines, text]
        typed = "\n".join(lines)
        try:
            fleet = self._rules.check_fleet(typed)
        except Refusal as refusal:
            if not (unfinished or self._is_partial(typed)):
                raise
            self._lines, self._lacking = lines, refusal
            return None
        self._lines, self._lacking = lines, None
        return fleet

    def check_finished(self) -> None:
        """Else `ready` would hand in the fleet that these lines were meant to replace."""
        if self._lacking:
            advice = t("Type the rest, or {clear} to start again.", clear=CLEAR)
            raise Refusal("bad-fleet", sentences(self._lacking.words, advice))

    def _is_whole(self, text: str) -> bool:
        fleet = self._parsed(text)
        return fleet is not None and len(fleet.ships) >= max(2, self._rules.fleet.min_ships)

    def _is_partial(self, text: str) -> bool:
        fleet, wanted = self._parsed(text), self._rules.fleet
        return fleet is not None and (
            len(fleet.ships) < wanted.min_ships
            or (wanted.designed and fleet.squares.bit_count() < wanted.min_squares)
            or any(piece.squares(fleet).bit_count() < piece.count for piece in wanted.pieces)
        )

    def _parsed(self, text: str) -> Fleet | None:
        try:
            return self._rules.fleet.parse(text)
        except Refusal:
            return None
