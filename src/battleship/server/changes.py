"""What each request adds to a game: its events, none if it is already so, or a Refusal.

Nothing here changes a Match. That happens only when the events have been stored.
"""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from battleship.board import Fleet
from battleship.rules import Rules
from battleship.server import keys
from battleship.server.limits import MAX_EXTRAS
from battleship.server.match import GUEST, HOST, Kind, Match, Opponent, Seat
from battleship.store import Event
from battleship.text.refusal import Refusal

_Entry: TypeAlias = tuple[Kind, int | None, dict[str, Any]]


@dataclass(frozen=True)
class Terms:
    rules: Rules
    opponent: Opponent
    level: str | None = None
    clock: int | None = None


def sitter(name: str, token: str) -> Seat:
    return Seat(name=name, token=keys.digest(token), watch=keys.digest(keys.watch_key(token)))


def create(
    terms: Terms,
    seats: Sequence[Seat],
    *,
    invite: str | None = None,
    first: int | None = None,
    score: Sequence[int] = (0, 0),
) -> list[Event]:
    created = {
        "rules": terms.rules.to_dict(),
        "opponent": terms.opponent.value,
        "level": terms.level,
        "clock": terms.clock,
        "invite": invite and keys.digest(invite),
        "first": first,
        "score": list(score),
    }
    seated = [_seated(index, seat) for index, seat in enumerate(seats)]
    return _events(keys.new_id(), 0, (Kind.CREATED, None, created), *seated)


def check_invite(match: Match, invite: str) -> None:
    if keys.digest(invite) != match.invite:
        raise Refusal("bad-invite", "That is not this game's invitation. Ask for the whole link.")


def join(match: Match, invite: str, guest: Seat) -> list[Event]:
    check_invite(match, invite)
    if not match.seats[GUEST].joined:
        return _next(match, _seated(GUEST, guest))
    if match.seats[GUEST].token != guest.token:
        raise Refusal("invite-used", "This invitation has been used. Ask for a new game.")
    return []


def rename(match: Match, seat: int, name: str) -> list[Event]:
    if match.seats[seat].name == name:
        return []
    return _extra(match, seat, Kind.NAMED, {"name": name})


def deploy(match: Match, seat: int, fleet: Fleet, computers: Fleet | None = None) -> list[Event]:
    """Hand in a fleet, with the computer's if it is the opponent. The second in draws the lot."""
    if match.seats[seat].fleet == fleet:
        return []
    _check_unlocked(match)
    entries = [_deployed(seat, fleet)]
    if computers:
        entries.append(_deployed(GUEST, computers))
    if computers or match.seats[1 - seat].fleet:
        first = secrets.randbelow(2) if match.first is None else match.first
        entries.append((Kind.STARTED, first, {}))
    elif match.seats[seat].fleet:
        _check_extras(match, seat)
    return _next(match, *entries)


def undeploy(match: Match, seat: int) -> list[Event]:
    _check_unlocked(match)
    if match.seats[seat].fleet is None:
        return []
    return _extra(match, seat, Kind.DEPLOYED, {"fleet": None, "salt": ""})


def act(match: Match, seat: int, number: int, action: str) -> list[Event]:
    """Play `action`, in formal notation, unless something else has taken that number."""
    if match.number != number:
        return []
    # What is stored has to replay for ever, so it is tried in just the form that will be stored.
    match.started().copy().replay(action, match.player_of(seat))
    return _next(match, (Kind.ACTED, seat, {"action": action}))


def say(match: Match, seat: int, text: str) -> list[Event]:
    if match.opponent is not Opponent.FRIEND:
        raise Refusal("bad-request", "Chat is for games with a friend on another screen.")
    return _extra(match, seat, Kind.SAID, {"text": text})


def offer_rematch(match: Match, seat: int) -> list[Event]:
    """Offer a rematch, or start it if the other seat wants one too. The keys carry over."""
    match.finished()
    if match.rematch or match.offered_by == seat:
        return []
    if match.opponent is Opponent.FRIEND and match.offered_by is None:
        return _next(match, (Kind.OFFERED, seat, {"open": True}))
    terms = Terms(match.rules, match.opponent, match.level, match.clock)
    first = GUEST if match.first == HOST else HOST
    rematch = create(terms, match.seats, first=first, score=match.score)
    return _next(match, (Kind.REMATCHED, seat, {"game": rematch[0].game})) + rematch


def withdraw_rematch(match: Match, seat: int) -> list[Event]:
    return _extra(match, seat, Kind.OFFERED, {"open": False}) if match.offered_by == seat else []


def _seated(index: int, seat: Seat) -> _Entry:
    return Kind.SEATED, index, {"name": seat.name, "token": seat.token, "watch": seat.watch}


def _deployed(seat: int, fleet: Fleet) -> _Entry:
    return Kind.DEPLOYED, seat, {"fleet": str(fleet), "salt": keys.new_salt()}


def _check_unlocked(match: Match) -> None:
    if match.game is not None:
        raise Refusal("fleet-locked", "Both fleets are in, so neither can be changed.")


def _check_extras(match: Match, seat: int) -> None:
    if match.seats[seat].extras >= MAX_EXTRAS:
        message = f"A seat has at most {MAX_EXTRAS} messages and changes of mind in one game."
        raise Refusal("too-many", message)


def _extra(match: Match, seat: int, kind: Kind, data: dict[str, Any]) -> list[Event]:
    _check_extras(match, seat)
    return _next(match, (kind, seat, data))


def _next(match: Match, *entries: _Entry) -> list[Event]:
    return _events(match.id, match.length, *entries)


def _events(game: str, start: int, *entries: _Entry) -> list[Event]:
    now = time.time()
    return [
        Event(game, number, now, kind.value, seat, data)
        for number, (kind, seat, data) in enumerate(entries, start)
    ]
