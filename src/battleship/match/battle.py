"""The referee's views and records as a client is told them, with all that is drawn worked out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias, cast

from battleship.board.squares import names, square_name
from battleship.game import Action, Game, Record, Report, View
from battleship.game.narrate import verdict
from battleship.match import wire
from battleship.match.guide import guide, layouts
from battleship.rules import Rules
from battleship.text import Words, sentences, t
from battleship.text.refusal import Refusal

Players: TypeAlias = tuple[Words | None, Words | None]
"""What players 0 and 1 are called. None is the reader."""

_LONGEST_NAME = 100


def standing(view: View) -> wire.Standing:
    told = cast(wire.Standing, view.standing())
    for player, side in enumerate(told["sides"]):
        side["empty"] = names(view.crosses(player))
    told["charts"] = [_chart(view, player) for player in (0, 1)]
    return told


def reports(view: View, since: int = 0) -> list[wire.Report]:
    return [cast(wire.Report, report.to_dict()) for report in view.reports[since:]]


def log(view: View, players: Players, since: int = 0) -> list[wire.LogLine]:
    return [_line(report, view.rules, players[report.player]) for report in view.reports[since:]]


def outline(action: Action) -> wire.Outline:
    return {"name": action.name, "squares": names(action.squares)}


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
        "verdict": verdict(game.view(None), players) if game.over else None,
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
        "layouts": layouts(game.fleets, game.rules),
        "reports": reports(view),
        "log": log(view, brief),
        "scores": list(map(_scores, _positions(game))),
        "winner": game.winner,
        "ending": game.ending,
        "verdict": verdict(view, brief),
    }


def _positions(finished: Game) -> Iterator[View]:
    game = Game(finished.rules, *finished.fleets)
    yield game.view(None)
    for report in finished.reports:
        game.replay(str(report.action), report.player)
        yield game.view(None)


def _scores(view: View) -> list[wire.Score]:
    return [
        {"hits": enemy.damage, "points": own.points, "ammo": own.ammo}
        for own, enemy in (view.sides, view.sides[::-1])
    ]


def _chart(view: View, player: int) -> wire.Chart:
    abilities, side = view.rules.sides[player].abilities, view.sides[player]
    return {
        "wrecks": [
            {"squares": names(wreck.squares), "name": wreck.name, "twin": wreck.twin}
            for wreck in view.wrecks(player)
        ],
        "fatal": names(view.fatal(player)),
        "names": {square_name(square): name for square, name in view.names(player).items()},
        "usable": {name: ability.refusal(side) is None for name, ability in abilities.items()},
    }


@lru_cache(maxsize=8192)  # Every whole view tells the whole log again.
def _line(report: Report, rules: Rules, who: Words | None) -> wire.LogLine:
    action, mark = report.action, report.mark()
    ability = rules.sides[report.player].abilities.get(action.name)
    path = ability.aim.path(action) if ability else []
    reached = report.covered or action.squares
    line: wire.LogLine = {
        "text": report.narrate(who),
        "outcome": report.outcome,
        "name": action.name,
        "squares": [square_name(square) for square in path if reached >> square & 1],
        "mark": None,
    }
    if mark:
        runs = mark.squares == reached
        line["mark"] = {
            "style": mark.style,
            "squares": line["squares"] if runs else names(mark.squares),
            "label": mark.label,
            "words": mark.words,
            "origin": None if mark.origin is None else square_name(mark.origin),
        }
    return line


def _brief(name: Words) -> Words:
    """A record's names have no limit, and the log repeats them on every line."""
    if isinstance(name, str) and len(name) > _LONGEST_NAME:
        return f"{name[:_LONGEST_NAME]}…"
    return name
