"""What a seat, or a watcher (seat None), is told of a game.

All that is said of the battle comes from the referee's `View` for that seat. Before the end, the
other fleet is touched in one place only: to hash it.
"""

import math
import time
from collections.abc import Set
from typing import NamedTuple

from battleship.board.squares import names
from battleship.game import Ending, View
from battleship.game.deduce import proved_empty
from battleship.game.narrate import narrate, verdict
from battleship.game.proof import fleet_hash
from battleship.server import changes, clock
from battleship.server.guide import Json, guide, layout, outline
from battleship.server.match import GUEST, SEATS, Match, Opponent, Phase
from battleship.text import Text, t

_BEFORE_BATTLE: Json = {
    **dict.fromkeys(("you", "turn", "winner", "fleets", "sides", "question")),
    **dict.fromkeys(("asks_left", "layouts")),
    "reports": [],
    "log": [],
}


class Scene(NamedTuple):
    """A match, with what only the running server knows of it."""

    match: Match
    present: Set[int]
    deadline: clock.Deadline | None


def whole(scene: Scene, seat: int | None) -> Json:
    match = scene.match
    own = None if seat is None else match.seats[seat].fleet
    return {
        "id": match.id,
        "phase": match.phase,
        "seat": seat,
        "opponent": match.opponent,
        "level": match.level,
        "number": match.number,
        "rules": match.rules.to_dict(),
        "fleet": own and str(own),
        **(_battle(match, seat) if match.game else _BEFORE_BATTLE),
        "over": match.phase is Phase.OVER,
        "ending": _ending(match),
        "verdict": _verdict(match, seat),
        "layout": own and layout(own),
        "guide": guide(match.rules),
        "can_ask": match.opponent is not Opponent.COMPUTER and match.rules.intel is not None,
        "can_invite": changes.can_invite(match, seat),
        **waiting(scene, seat),
        **chat(match, seat),
        **company(scene, seat),
    }


def progress(scene: Scene, view: View, since: int) -> Json:
    """What the actions from number `since` on have changed; it is the same for everyone."""
    return {
        "number": scene.match.number,
        "reports": [report.to_dict() for report in view.reports[since:]],
        **_with_empty(view.standing(), view),
    }


def waiting(scene: Scene, seat: int | None) -> Json:
    """What awaits a seat: the clock, its chance to call the game off, and unread chat."""
    match, deadline, now = scene.match, scene.deadline, time.time()
    left = deadline and round(max(0.0, deadline.at - now), 1)
    timed = deadline is not None and deadline.timed
    wait = None if seat is None else clock.wait_to_call_off(match, seat, now)
    return {
        "clock": match.clock and {"seconds": match.clock, "left": left if timed else None},
        "called_off_in": None if timed else left,
        "call_off": None if wait is None else {"wait": math.ceil(wait / 60) * 60},
        "unread": 0 if seat is None else match.unread(seat),
    }


def log(match: Match, view: View, seat: int | None, since: int = 0) -> list[Json]:
    players = _players(match, seat)
    return [
        {"text": narrate(report, match.rules, players[report.player]), **outline(report.action)}
        for report in view.reports[since:]
    ]


def chat(match: Match, seat: int | None, since: int = 0) -> Json:
    heard = [] if seat is None else match.chat[since:]
    return {"chat": [{"seat": speaker, "text": text} for speaker, text in heard]}


def company(scene: Scene, seat: int | None) -> Json:
    match, maker = scene.match, scene.match.offered_by
    left = maker not in (None, seat) and maker not in scene.present
    return {
        "seats": [_seat(scene, index, seat) for index in SEATS],
        "rematch": {"offered_by": maker, "maker_left": left, "game": match.rematch},
    }


def summary(match: Match, seat: int | None) -> Json:
    """One line of “My games”."""
    deploying = match.phase is Phase.DEPLOYING
    to_deploy = deploying and seat is not None and match.seats[seat].fleet is None
    return {
        "rules": match.rules.name,
        "opponent": match.opponent,
        "level": match.level,
        "phase": match.phase,
        "seat": seat,
        "labels": [_label(match, index, seat) for index in SEATS],
        "your_turn": to_deploy or (seat is not None and match.to_move == seat),
        "won": None if match.winner is None or seat is None else match.winner == seat,
        "verdict": _verdict(match, seat),
        "number": match.number,
        "ending": _ending(match),
        "joined": match.seats[GUEST].joined,
        "unread": 0 if seat is None else match.unread(seat),
        "offered_by": match.offered_by,
        "rematch": match.rematch,
        "updated": round(match.updated),
    }


def _battle(match: Match, seat: int | None) -> Json:
    view = match.started().view(match.player_of(seat))
    return _with_empty(view.to_dict(), view) | {
        "log": log(match, view, seat),
        "layouts": view.fleets and [layout(fleet) for fleet in view.fleets],
    }


def _with_empty(told: Json, view: View) -> Json:
    for player, side in enumerate(told["sides"]):
        side["empty"] = names(proved_empty(view, player))
    return told


def _verdict(match: Match, seat: int | None) -> str | None:
    if match.phase is not Phase.OVER:
        return None
    if match.called_off:
        return str(_why_called_off(match, *match.called_off, seat))
    return verdict(match.started().view(None), _players(match, seat))


def _why_called_off(match: Match, seat: int, absent: bool, viewer: int | None) -> Text:
    if match.opponent is Opponent.LOCAL:
        return t("The game was called off.")
    if seat == viewer:
        if absent:
            return t("The game was called off: you did not come to the battle in time.")
        return t("You called the game off.")
    name = _label(match, seat, viewer)
    if absent:
        return t("The game was called off: {name} did not come to the battle in time.", name=name)
    return t("{name} called the game off.", name=name)


def _ending(match: Match) -> Ending | None:
    if match.game:
        return match.game.ending
    return Ending.CALLED_OFF if match.called_off else None


def _seat(scene: Scene, index: int, viewer: int | None) -> Json:
    match, seat = scene.match, scene.match.seats[index]
    computer = match.opponent is Opponent.COMPUTER and index == GUEST
    return {
        "name": seat.name,
        "label": _label(match, index, viewer),
        "joined": seat.joined,
        "ready": computer or seat.fleet is not None,
        "present": computer or index in scene.present,
        "player": match.player_of(index),
        "hash": match.game and seat.fleet and fleet_hash(seat.fleet, seat.salt),
        "salt": seat.salt if match.game and match.game.over else None,
        "score": match.score[index],
    }


def _players(match: Match, viewer: int | None) -> tuple[str, str]:
    """What the log calls players 0 and 1. On a shared screen nobody is “You”."""
    you = None if match.opponent is Opponent.LOCAL else viewer
    first, second = map(match.seat_of, SEATS)
    return (
        "You" if first == you else _label(match, first, viewer),
        "You" if second == you else _label(match, second, viewer),
    )


def _label(match: Match, index: int, viewer: int | None) -> str:
    if name := match.seats[index].name:
        return f"“{name}”" if name.casefold() == "you" else name
    if match.opponent is Opponent.FRIEND and viewer == 1 - index:
        return "Opponent"
    return f"Player {index + 1}"
