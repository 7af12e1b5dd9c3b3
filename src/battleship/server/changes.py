"""What each request adds to a game: its events, none if it is already so, or a Refusal.

Nothing here changes a Match. That happens only when the events have been stored.
"""

import math
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from battleship.board import Fleet
from battleship.rules import Rules
from battleship.server import clock, keys
from battleship.server.limits import MAX_EXTRAS
from battleship.server.match import GUEST, HOST, Kind, Match, Opponent, Phase, Seat
from battleship.store import Event
from battleship.text import t, tn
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


def obstacle(match: Match, invite: str) -> Refusal | None:
    """What would stop a newcomer from joining with an invitation that this game gave out."""
    digest = keys.digest(invite)
    if digest in match.old_invites:
        return Refusal("invite-used", t("This invitation has been replaced. Ask for the new one."))
    if digest != match.invite:
        raise Refusal("bad-invite", "That is not this game's invitation. Ask for the whole link.")
    if not match.seats[GUEST].joined:
        called_off = Refusal("game-over", t("This game was called off. Ask for a new game."))
        return called_off if match.called_off else None
    if can_invite(match, HOST):
        advice = t(
            "This invitation has been used. If that was you, go back to that browser. "
            "Or ask your friend to invite you again from their game."
        )
    else:
        advice = t(
            "This invitation has been used. If that was you, go back to that browser, "
            "which can move your seat to this one. Or ask for a new game."
        )
    return Refusal("invite-used", advice)


def join(match: Match, invite: str, guest: Seat) -> list[Event]:
    if match.seats[GUEST].token == guest.token:
        return []
    if refusal := obstacle(match, invite):
        raise refusal
    return _next(match, _seated(GUEST, guest))


def can_invite(match: Match, seat: int | None) -> bool:
    """Never once the guest's fleet is in: a host who took the invitation would be shown it."""
    guest = match.seats[GUEST]
    hosting = seat == HOST and match.opponent is Opponent.FRIEND
    return hosting and match.phase is Phase.DEPLOYING and guest.joined and guest.fleet is None


def invitation(match: Match, token: str) -> str | None:
    """The one that is open, for the holder of the host's token."""
    if match.seats[GUEST].joined or match.called_off:
        return None
    return keys.invite_key(token, match.id, len(match.unseated))


def invite_again(match: Match, seat: int, token: str) -> list[Event]:
    if seat != HOST or match.opponent is not Opponent.FRIEND:
        raise Refusal("bad-request", t("Only the host of a game with a friend can invite."))
    match.check_not_called_off()
    if not match.seats[GUEST].joined:
        return []
    if not can_invite(match, seat):
        message = t(
            "Your friend's fleet is in, and a new invitation would show it. "
            "If they have lost their seat, call this game off and start another."
        )
        raise Refusal("fleet-locked", message)
    invite = keys.invite_key(token, match.id, len(match.unseated) + 1)
    return _extra(match, seat, Kind.INVITED, {"invite": keys.digest(invite)})


def rename(match: Match, seat: int, name: str) -> list[Event]:
    if match.seats[seat].name == name:
        return []
    return _extra(match, seat, Kind.NAMED, {"name": name})


def deploy(match: Match, seat: int, fleet: Fleet, computers: Fleet | None = None) -> list[Event]:
    """Hand in a fleet, with the computer's if it is the opponent. The second in draws the lot."""
    match.check_not_called_off()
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
    match.check_not_called_off()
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


def see_battle(match: Match, seat: int) -> list[Event]:
    return _next(match, (Kind.SEEN, seat, {})) if clock.waits_for(match, seat) else []


def enforce_clock(match: Match, outages: Sequence[clock.Outage]) -> list[Event]:
    deadline, seat = clock.deadline(match, outages), match.to_move
    if deadline is None or seat is None or time.time() < deadline.at:
        return []
    if deadline.timed:
        return act(match, seat, match.number, "timeout")
    return _next(match, (Kind.CALLED_OFF, seat, {"absent": True}))


def call_off(match: Match, seat: int) -> list[Event]:
    if match.called_off:
        return []
    if match.phase is Phase.OVER:
        raise Refusal("game-over", t("The game is over."))
    wait = clock.wait_to_call_off(match, seat, time.time())
    if wait is None:
        message = t("You have both moved, and it is your turn. Play on, or resign.")
        raise Refusal("too-early", message)
    if wait:
        message = tn(
            "You have both moved. If no move comes, you can call it off within {count} hour.",
            "You have both moved. If no move comes, you can call it off in {count} hours.",
            math.ceil(wait / 3600),
        )
        raise Refusal("too-early", message)
    return _next(match, (Kind.CALLED_OFF, seat, {"absent": False}))


def read_chat(match: Match, seat: int, lines: int) -> list[Event]:
    """Stored only if some of those lines were unread, so that a seat cannot add them at will."""
    lines = min(lines, len(match.chat))
    if all(speaker == seat for speaker, _ in match.chat[match.seats[seat].chat_read : lines]):
        return []
    return _next(match, (Kind.READ, seat, {"lines": lines}))


def say(match: Match, seat: int, text: str) -> list[Event]:
    if match.opponent is not Opponent.FRIEND:
        raise Refusal("bad-request", "Chat is for games with a friend on another screen.")
    return _extra(match, seat, Kind.SAID, {"text": text})


def offer_rematch(match: Match, seat: int) -> list[Event]:
    """Offer a rematch, or start it if the other seat wants one too. The keys carry over."""
    match.check_over()
    if not match.seats[GUEST].joined:
        raise Refusal("not-started", t("Nobody joined this game. Start a new one."))
    if match.rematch or match.offered_by == seat:
        return []
    if match.opponent is Opponent.FRIEND and match.offered_by is None:
        return _next(match, (Kind.OFFERED, seat, {"open": True}))
    terms = Terms(match.rules, match.opponent, match.level, match.clock)
    first = match.first if match.called_off else 1 - match.seat_of(0)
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
