"""What the server does in a game unasked: catching up, the clock, and the computer's moves.

Each is due by the game's state alone, so a restart or a failed write needs no memory of it.
"""

import asyncio
import logging
import time
from functools import partial

from battleship.computer import Computer
from battleship.server import changes, clock, thinking
from battleship.server.hall import Hall
from battleship.server.match import GUEST, Opponent
from battleship.server.peers import Peers
from battleship.server.room import Room
from battleship.server.work import Work
from battleship.text.refusal import Refusal

log = logging.getLogger(__name__)

_ROUND_SECONDS = 0.25
_RETRY_SECONDS = 1.0


class Steward:
    def __init__(self, hall: Hall, work: Work) -> None:
        self._hall = hall
        self._work = work
        self._tasks = {asyncio.create_task(self._make_rounds())}
        self.peers = Peers(hall, self.attend)
        hall.on_change = self.attend

    def attend(self, room: Room) -> None:
        """Start on whatever the game is owed."""
        if not room.attended and _owed(room):
            room.attended = True
            task = asyncio.create_task(self._serve(room))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def enforce_clock(self, room: Room) -> None:
        if _out_of_time(room):
            uptime = self._hall.uptime
            await self._hall.change(
                room, lambda match: changes.enforce_clock(match, uptime.outages)
            )

    async def close(self) -> None:
        self.peers.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            self._hall.tidy()
            self._attend_all()
            await self.peers.check()
            timed = any(room.deadline for room in list(self._hall.rooms.values()))
            await self._hall.uptime.tick(clocks_running=timed)

    def _attend_all(self) -> None:
        for room in list(self._hall.rooms.values()):
            self.attend(room)

    async def _serve(self, room: Room) -> None:
        try:
            while _owed(room):
                if room.stale:
                    await self._hall.catch_up(room)
                await self.enforce_clock(room)
                for seat in _arrivals(room):
                    await self._hall.change(room, partial(changes.see_battle, seat=seat))
                if _computer_is_due(room):
                    await self._move(room)
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("Game %s could not go on.", room.match.id)
            await asyncio.sleep(_RETRY_SECONDS)
        finally:
            room.attended = False

    async def _move(self, room: Room) -> None:
        match = room.match
        assert match.level
        number, view = match.number, match.started().view(match.player_of(GUEST))
        try:
            action = await self._work.think(room.client, thinking.move, match.level, view)
        except Exception:
            log.exception("The computer failed in game %s, and plays a simple move.", match.id)
            action = str(Computer(match.level).choose_quickly(view))
        await self._hall.change(
            room, partial(changes.act, seat=GUEST, number=number, action=action)
        )


def _owed(room: Room) -> bool:
    return room.stale or _computer_is_due(room) or _out_of_time(room) or bool(_arrivals(room))


def _arrivals(room: Room) -> list[int]:
    """The seats that are seeing the battle for the first time."""
    return [seat for seat in room.looking if clock.waits_for(room.match, seat)]


def _computer_is_due(room: Room) -> bool:
    return room.match.opponent is Opponent.COMPUTER and room.match.to_move == GUEST


def _out_of_time(room: Room) -> bool:
    deadline = room.deadline
    return deadline is not None and deadline.at <= time.time()
