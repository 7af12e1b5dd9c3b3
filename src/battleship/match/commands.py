"""What a seat does in a game. Each command gives its steps, none if it is already so, or refuses.

Nothing here changes how a Match stands.
"""

import math
from collections.abc import Sequence
from random import Random

from battleship.board import Fleet
from battleship.computer.learning.memory import Memory
from battleship.match import clock
from battleship.match.events import Kind, Step
from battleship.match.state import GUEST, Match, Opponent, Phase
from battleship.text import t, tn
from battleship.text.refusal import Refusal

MAX_EXTRAS = 500
"""For each seat in a game: the events, such as chat, that are not actions."""


def rename(match: Match, seat: int, name: str) -> list[Step]:
    return [] if match.seats[seat].name == name else extra(match, seat, Kind.NAMED, name=name)


def deploy(
    match: Match,
    seat: int,
    fleet: Fleet,
    rng: Random,
    computers: Fleet | None = None,
    memory: Memory | None = None,
) -> list[Step]:
    """Hand in a fleet, with the computer's and its memory, if any. The second in draws the lot."""
    match.check_not_called_off()
    if match.seats[seat].fleet == fleet:
        return []
    _check_unlocked(match)
    steps = [deployed(seat, fleet, new_salt(rng))]
    if memory:
        steps.append(Step(Kind.RECALLED, GUEST, memory.to_dict()))
    if computers:
        steps.append(deployed(GUEST, computers, new_salt(rng)))
    if computers or match.seats[1 - seat].fleet:
        first = rng.randrange(2) if match.first is None else match.first
        steps.append(Step(Kind.STARTED, first, {}))
    elif match.seats[seat].fleet:
        _check_extras(match, seat)
    return steps


def undeploy(match: Match, seat: int) -> list[Step]:
    match.check_not_called_off()
    _check_unlocked(match)
    return extra(match, seat, Kind.DEPLOYED, fleet=None, salt="") if match.seats[seat].fleet else []


def act(match: Match, seat: int, number: int, action: str) -> list[Step]:
    """Play `action`, in formal notation, unless something else has taken that number."""
    if match.number != number:
        return []
    # What is stored has to replay for ever, so it is tried in just the form that will be stored.
    match.try_out(seat, action)
    return [Step(Kind.ACTED, seat, {"action": action})]


def see_battle(match: Match, seat: int) -> list[Step]:
    return [Step(Kind.SEEN, seat, {})] if clock.waits_for(match, seat) else []


def enforce_clock(match: Match, outages: Sequence[clock.Outage], now: float) -> list[Step]:
    deadline, seat = clock.deadline(match, outages), match.to_move
    if deadline is None or seat is None or now < deadline.at:
        return []
    if deadline.timed:
        return act(match, seat, match.number, "timeout")
    return [Step(Kind.CALLED_OFF, seat, {"absent": True})]


def call_off(match: Match, seat: int, now: float) -> list[Step]:
    if match.called_off:
        return []
    if match.phase is Phase.OVER:
        raise Refusal("game-over", t("The game is over."))
    if match.terms.day:
        raise Refusal(
            "bad-request", t("A daily challenge cannot be called off. Play on, or resign.")
        )
    wait = clock.wait_to_call_off(match, seat, now)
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
    return [Step(Kind.CALLED_OFF, seat, {"absent": False})]


def say(match: Match, seat: int, text: str) -> list[Step]:
    if match.terms.opponent is not Opponent.FRIEND:
        raise Refusal("bad-request", t("Chat is for games with a friend on another screen."))
    return extra(match, seat, Kind.SAID, text=text)


def read_chat(match: Match, seat: int, lines: int) -> list[Step]:
    """Stored only if some of those lines were unread, so that a seat cannot add them at will."""
    lines = min(lines, len(match.chat))
    return [Step(Kind.READ, seat, {"lines": lines})] if match.unread(seat, lines) else []


def mute(match: Match, seat: int, muted: bool) -> list[Step]:
    """Only hearing again counts towards `MAX_EXTRAS`, so that muting is never refused."""
    if match.seats[seat].muting == muted:
        return []
    if not muted:
        _check_extras(match, seat)
    return [Step(Kind.MUTED, seat, {"muted": muted})]


def deployed(seat: int, fleet: Fleet, salt: str) -> Step:
    return Step(Kind.DEPLOYED, seat, {"fleet": str(fleet), "salt": salt})


def extra(match: Match, seat: int, kind: Kind, **data: object) -> list[Step]:
    """A step that counts towards `MAX_EXTRAS`."""
    _check_extras(match, seat)
    return [Step(kind, seat, data)]


def new_salt(rng: Random) -> str:
    return rng.randbytes(16).hex()


def _check_unlocked(match: Match) -> None:
    if match.game is not None:
        raise Refusal("fleet-locked", t("Both fleets are in, so neither can be changed."))


def _check_extras(match: Match, seat: int) -> None:
    if match.seats[seat].extras >= MAX_EXTRAS:
        message = t(
            "A seat has at most {most} messages and changes of mind in one game.", most=MAX_EXTRAS
        )
        raise Refusal("too-many", message)
