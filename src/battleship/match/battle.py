"""The referee's views and records as a client is told them, with all that is drawn worked out."""

from typing import TypeAlias, cast

from battleship.board.squares import names
from battleship.game import Game, Record, View, narrate
from battleship.game.deduce import proved_empty
from battleship.match import wire
from battleship.match.guide import guide, layout, outline
from battleship.text import Words, sentences, t
from battleship.text.refusal import Refusal

Players: TypeAlias = tuple[Words | None, Words | None]
"""What players 0 and 1 are called. None is the reader."""

_LONGEST_NAME = 100


def standing(view: View) -> wire.Standing:
    told = cast(wire.Standing, view.standing())
    for player, side in enumerate(told["sides"]):
        side["empty"] = names(proved_empty(view, player))
    return told


def reports(view: View, since: int = 0) -> list[wire.Report]:
    return [cast(wire.Report, report.to_dict()) for report in view.reports[since:]]


def log(view: View, players: Players, since: int = 0) -> list[wire.LogLine]:
    return [
        {
            "text": narrate.narrate(report, view.rules, str(players[report.player] or "You")),
            **outline(report.action),
        }
        for report in view.reports[since:]
    ]


def verdict(game: Game, players: Players) -> Words | None:
    first, second = (str(name or "You") for name in players)
    return narrate.verdict(game.view(None), (first, second)) if game.over else None


def proof(text: str) -> wire.Proof:
    """A false record is refused."""
    record = Record.parse(text)
    game, (first, second) = record.game, record.names
    players = first or t("The first player"), second or t("The second player")
    return {
        "names": list(record.names),
        "hashes": list(record.hashes),
        "actions": len(game.reports),
        "over": game.over,
        "verdict": verdict(game, players),
        "doubts": list(record.warnings),
    }


def finished(file: bytes) -> Record:
    record = Record.parse(file)
    if not record.game.over:
        problem = t("This game is not over, and a review would give it away.")
        raise Refusal("not-over", sentences(problem, *record.warnings))
    return record


def replay(file: bytes) -> wire.Replay:
    record = finished(file)
    game, view = record.game, record.game.view(None)
    players: list[Words] = [
        name or t("Player {number}", number=n) for n, name in enumerate(record.names, 1)
    ]
    brief = _brief(players[0]), _brief(players[1])
    return {
        "guide": guide(game.rules),
        "players": players,
        "layouts": [layout(fleet) for fleet in game.fleets],
        "reports": reports(view),
        "log": log(view, brief),
        "verdict": verdict(game, brief) or "",
    }


def _brief(name: Words) -> Words:
    """A record's names have no limit, and the log repeats them on every line."""
    if isinstance(name, str) and len(name) > _LONGEST_NAME:
        return f"{name[:_LONGEST_NAME]}…"
    return name
