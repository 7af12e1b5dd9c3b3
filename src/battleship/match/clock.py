"""When a move is due, and when a game may be called off."""

from bisect import bisect
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from battleship.match.state import GUEST, HOST, Match, Phase

DAY = 24 * 60 * 60
"""How long an opponent must have been to move before a game under way may be called off."""
_ARRIVAL_SECONDS = 10 * 60
_GRACE_SECONDS = 10


class Outage(NamedTuple):
    """A time in which nobody could move, as the server was down or could save nothing."""

    began: float
    ended: float


class Deadline(NamedTuple):
    at: float
    timed: bool
    """False while the one to move has yet to see the battle: they cannot lose by missing it."""


def deadline(match: Match, outages: Sequence[Outage]) -> Deadline | None:
    """When the seat to move runs out of time. The outages are in order."""
    seconds = match.terms.clock
    if seconds is None or match.to_move is None:
        return None
    seen = match.seats[match.to_move].saw_battle
    if seen is None:
        allowed = max(_ARRIVAL_SECONDS, seconds)
        return Deadline(_after(match.turn_began, allowed, outages), timed=False)
    return Deadline(_after(max(match.turn_began, seen), seconds, outages), timed=True)


def waits_for(match: Match, seat: int) -> bool:
    """Whether that seat's clock would start, if it saw the battle now."""
    timed = match.terms.clock is not None and match.phase is Phase.BATTLE
    return timed and match.seats[seat].saw_battle is None


def wait_to_call_off(match: Match, seat: int, now: float) -> float | None:
    """The seconds until that seat may call the game off; None if waiting will not do."""
    if match.phase is Phase.OVER or match.terms.day:
        return None
    if not (match.seats[HOST].moved and match.seats[GUEST].moved):
        return 0
    return None if match.to_move == seat else max(0, match.turn_began + DAY - now)


def _after(start: float, seconds: float, outages: Sequence[Outage]) -> float:
    """Each outage is given back, and leaves at least a moment in which to reconnect."""
    due = start + seconds
    for began, ended in outages[bisect(outages, start, key=attrgetter("ended")) :]:
        if began < due:
            due = max(due + ended - max(began, start), ended + min(seconds, _GRACE_SECONDS))
    return due
