"""What a seat, or a watcher (seat None), is told of a game.

All that is said of the battle comes from the referee's `View` for that seat. Before the end, the
other fleet is touched in one place only: to hash it.
"""

import math
from collections.abc import Set
from typing import NamedTuple

from battleship.game.narrate import verdict
from battleship.game.proof import fleet_hash
from battleship.match import battle, clock, wire
from battleship.match.guide import guide, layout, layouts
from battleship.match.seating import can_invite
from battleship.match.state import GUEST, SEATS, Match, Opponent, Phase
from battleship.mechanics import INTEL
from battleship.text import Words, quote, t

_COMPUTER, _OPPONENT = t("Computer"), t("Opponent")


class Scene(NamedTuple):
    """A match, with what only the one who is running it knows."""

    match: Match
    present: Set[int]
    deadline: clock.Deadline | None
    now: float


def whole(scene: Scene, seat: int | None) -> wire.View:
    match, terms = scene.match, scene.match.terms
    own = None if seat is None else match.seats[seat].fleet
    player = 0 if seat is None else match.seat_of(seat)
    rules = terms.rules.side(player)
    view = match.game and match.game.view(match.player_of(seat))
    fleets = view.fleets if view else None
    table: wire.Table = {
        "id": match.id,
        "phase": match.phase,
        "seat": seat,
        "side": side(match, seat),
        "opponent": terms.opponent,
        "level": terms.level,
        "practice": terms.practice,
        "day": terms.day,
        "learnt": len(match.memory) if terms.learning else None,
        "rules": terms.rules.to_dict(),
        "guide": guide(terms.rules, player),
        "fleet": str(own) if own else None,
        "layout": layout(own, rules.fleet) if own else None,
        "can_ask": terms.opponent.human and INTEL in rules.abilities,
        "can_invite": can_invite(match, seat),
        "chat": _chat(match, seat),
        "strangers": match.seats[GUEST].stranger,
        "muted": seat is not None and match.seats[seat].muting,
        "you": match.player_of(seat),
        "number": match.number,
        "reports": battle.reports(view) if view else [],
        "log": battle.log(view, _players(match, seat)) if view else [],
        "over": match.phase is Phase.OVER,
        "winner": view.winner if view else None,
        "ending": match.ending,
        "verdict": _verdict(match, seat),
        "fleets": [str(fleet) for fleet in fleets] if fleets else None,
        "layouts": layouts(fleets, terms.rules) if fleets else None,
        **_waiting(scene, seat),
        **company(scene, seat),
    }
    if view:
        return wire.BattleView(**table, **battle.standing(view))
    return wire.LobbyView(
        **table, turn=None, sides=None, charts=None, question=None, asks_left=None
    )


def changes(
    scene: Scene, seats: Set[int | None], number: int, lines: int
) -> dict[int | None, dict[str, object]]:
    """For each seat, the keys that the actions since `number` and the chat since `lines` change."""
    match, counted = scene.match, scene.match.terms.rules.counted
    told: dict[int | None, dict[str, object]] = {}
    standing = None
    for seat in seats:
        own = told[seat] = {**_waiting(scene, seat)}
        if match.number > number:
            # The public view serves all, but where only counts are told a defender sees more.
            if standing is None or counted:
                view = match.view(seat if counted else None)
                standing = {"reports": battle.reports(view, number), **battle.standing(view)}
            own["number"], own["log"] = (
                match.number,
                battle.log(view, _players(match, seat), number),
            )
            own |= standing
        if len(match.chat) > lines and (said := _chat(match, seat, lines)):
            own["chat"] = said
    return told


def company(scene: Scene, seat: int | None) -> wire.Company:
    match, maker = scene.match, scene.match.offered_by
    left = maker not in (None, seat) and maker not in scene.present
    return {
        "seats": [_seat(scene, index, seat) for index in SEATS],
        "rematch": {"offered_by": maker, "maker_left": left, "game": match.rematch},
    }


def side(match: Match, seat: int | None) -> wire.SideName | None:
    if seat is None or match.terms.rules.even:
        return None
    return "second" if match.seat_of(seat) else "first"


def summary(match: Match, seat: int | None) -> wire.Summary:
    deploying = match.phase is Phase.DEPLOYING
    to_deploy = deploying and seat is not None and match.seats[seat].fleet is None
    return {
        "id": match.id,
        "gone": False,
        "rules": match.terms.rules.name,
        "opponent": match.terms.opponent,
        "level": match.terms.level,
        "practice": match.terms.practice,
        "phase": match.phase,
        "seat": seat,
        "labels": [_label(match, index, seat) for index in SEATS],
        "joined": match.seats[GUEST].joined,
        "your_turn": to_deploy or (seat is not None and match.to_move == seat),
        "won": None if match.winner is None or seat is None else match.winner == seat,
        "ending": match.ending,
        "verdict": _verdict(match, seat),
        "number": match.number,
        "unread": 0 if seat is None else match.unread(seat),
        "offered_by": match.offered_by,
        "rematch": match.rematch,
        "updated": round(match.updated),
    }


def _waiting(scene: Scene, seat: int | None) -> wire.Waiting:
    match, deadline, seconds = scene.match, scene.deadline, scene.match.terms.clock
    left = round(max(0.0, deadline.at - scene.now), 1) if deadline else None
    untimed = deadline is not None and not deadline.timed
    wait = None if seat is None else clock.wait_to_call_off(match, seat, scene.now)
    return {
        "clock": {"seconds": seconds, "left": seconds if untimed else left} if seconds else None,
        "called_off_in": left if untimed else None,
        "call_off": None if wait is None else {"wait": math.ceil(wait / 60) * 60},
        "unread": 0 if seat is None else match.unread(seat),
    }


def _chat(match: Match, seat: int | None, since: int = 0) -> list[wire.ChatLine]:
    if seat is None:
        return []
    heard = [line for line in match.chat[since:] if line[0] == seat or not match.seats[seat].muting]
    return [{"seat": speaker, "text": text} for speaker, text in heard]


def _verdict(match: Match, viewer: int | None) -> Words | None:
    if not match.called_off:
        return verdict(match.view(None), _players(match, viewer)) if match.ending else None
    seat, absent = match.called_off
    if match.terms.opponent is Opponent.LOCAL:
        return t("The game was called off.")
    if seat == viewer:
        if absent:
            return t("The game was called off: you did not come to the battle in time.")
        return t("You called the game off.")
    name = _label(match, seat, viewer)
    if absent:
        return t("The game was called off: {name} did not come to the battle in time.", name=name)
    return t("{name} called the game off.", name=name)


def _seat(scene: Scene, index: int, viewer: int | None) -> wire.Seat:
    match, seat = scene.match, scene.match.seats[index]
    computer = match.is_computer(index)
    return {
        "name": seat.name,
        "label": _label(match, index, viewer),
        "joined": seat.joined,
        "ready": computer or seat.fleet is not None,
        "present": computer or index in scene.present,
        "player": match.player_of(index),
        "hash": fleet_hash(seat.fleet, seat.salt) if match.game and seat.fleet else None,
        "salt": seat.salt if match.game and match.game.over else None,
        "score": match.score[index],
    }


def _players(match: Match, viewer: int | None) -> battle.Players:
    """On a shared screen nobody is “You”."""
    you = None if match.terms.opponent is Opponent.LOCAL else viewer
    first, second = match.seat_of(0), match.seat_of(1)
    return (
        None if first == you else _label(match, first, viewer),
        None if second == you else _label(match, second, viewer),
    )


def _label(match: Match, index: int, viewer: int | None) -> Words:
    if match.is_computer(index):
        return _COMPUTER
    if name := match.seats[index].name:
        return quote(name) if name.casefold() == "you" else name
    if match.terms.opponent is Opponent.FRIEND and viewer == 1 - index:
        return _OPPONENT
    return t("Player {number}", number=index + 1)
