"""The board: its size, and land, which is public and on which nothing stands."""

from collections.abc import Iterator
from dataclasses import replace

from battleship.board.squares import MAX_SIDE, square_at
from battleship.mechanics.base.keys import Key, Table, bad_value, drawing, whole
from battleship.mechanics.base.mechanic import AIM, Clause, Drawing, Mechanic, SideRules
from battleship.mechanics.base.problems import Problem, bad_rules
from battleship.text import Text, sentences, t

_USUAL_SIDE = 10


def _map(value: object) -> list[str]:
    rows = drawing(value, "#", '["....", ".##.", "...."]')
    if rows and not all(2 <= side <= MAX_SIDE for side in (len(rows), len(rows[0]))):
        raise bad_value(t("A map is 2 to {most} squares each way.", most=MAX_SIDE))
    return rows


class Land(Mechanic):
    keys = (
        Key("board", "width", whole(2, MAX_SIDE), common=True),
        Key("board", "height", whole(2, MAX_SIDE), common=True),
        Key("board", "map", _map, [], drops=("width", "height"), common=True),
    )

    def tidy(self, tables: Table) -> tuple[Problem, ...]:
        board, rows = tables["board"], tables["board"]["map"]
        for key, drawn in (("width", len(rows[0]) if rows else 0), ("height", len(rows))):
            if drawn and board[key] not in (None, drawn):
                reason = t(
                    "Is {given}, but the map's is {drawn}. Redraw the map, or leave this out."
                )
                raise bad_rules(f"board.{key}", reason.given(given=board[key], drawn=drawn))
            board[key] = drawn or board[key] or _USUAL_SIDE
        if "#" not in "".join(rows):
            board["map"] = []
        return ()

    def apply(self, own: SideRules) -> SideRules:
        rows = enumerate(own.tables["board"]["map"])
        land = sum(1 << square_at(x, y) for y, row in rows for x, c in enumerate(row) if c == "#")
        return replace(own, board=replace(own.board, land=land))

    def explain(self, own: SideRules, enemy: SideRules) -> Iterator[Clause]:
        aim = t("Hit every square of the enemy's ships on a {board} grid.", board=own.board)
        yield Clause(AIM, aim)
        if own.board.land:
            text: Text = t(
                "Both players have the same land. Nothing stands on it, and no bomb falls there."
            )
            abilities = (*own.abilities.values(), *enemy.abilities.values())
            if any(each.aim.style in ("pattern", "rectangle") for each in abilities):
                text = sentences(text, t("A pattern or a scan may cover it."))
            yield Clause(
                t("Land"), text, (Drawing(t("The map"), tuple(own.tables["board"]["map"])),)
            )
