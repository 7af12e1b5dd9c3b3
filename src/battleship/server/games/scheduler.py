"""What the server does in a game unasked: catching up, the clock, and the computer's moves.

Each is due by the game's state alone, so a restart or a failed write needs no memory of it.
A game is looked at when it changes and when its clock runs out, so a quiet one costs nothing.
"""

import asyncio
import logging
import time
from functools import partial

from battleship.computer import Computer
from battleship.match import GUEST, clock, commands
from battleship.server.games.cache import Cache
from battleship.server.games.live_game import LiveGame
from battleship.server.games.peers import Peers
from battleship.server.jobs import computer
from battleship.server.jobs.lanes import Jobs
from battleship.text.refusal import Refusal

log = logging.getLogger(__name__)

_ROUND_SECONDS = 0.25
_RETRY_SECONDS = 1.0
_LEAST_WAIT_SECONDS = 0.05


class Scheduler:
    def __init__(self, cache: Cache, jobs: Jobs) -> None:
        self._cache = cache
        self._jobs = jobs
        self._tasks = {asyncio.create_task(self._make_rounds())}
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        """By id, so that a running clock does not keep a game in memory."""
        self._closed = False
        self.peers = Peers(cache)
        cache.on_change = self.attend

    def attend(self, game: LiveGame) -> None:
        """Start on whatever the game is owed, or else wait for its clock."""
        if game.attended or self._closed:
            return
        if _owed(game):
            game.attended = True
            task = asyncio.create_task(self._serve(game))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        if game.match.terms.clock:
            self._set_alarm(game)

    async def enforce_clock(self, game: LiveGame) -> None:
        if _out_of_time(game):
            uptime = self._cache.uptime
            await self._cache.change(
                game, lambda match: commands.enforce_clock(match, uptime.outages, time.time())
            )

    async def close(self) -> None:
        self._closed = True
        self.peers.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            self._cache.tidy()
            await self.peers.check()
            timed = any(game_id in self._cache.live for game_id in self._alarms)
            await self._cache.uptime.tick(clocks_running=timed)

    def _set_alarm(self, game: LiveGame) -> None:
        """An outage can only put a deadline off, and an alarm that rings early is set again."""
        game_id = game.match.id
        if alarm := self._alarms.pop(game_id, None):
            alarm.cancel()
        if deadline := game.deadline:
            wait = max(deadline.at - time.time(), _LEAST_WAIT_SECONDS)
            self._alarms[game_id] = asyncio.get_running_loop().call_later(wait, self._ring, game_id)

    def _ring(self, game_id: str) -> None:
        del self._alarms[game_id]
        self._look_again(game_id)

    def _look_again(self, game_id: str) -> None:
        if game := self._cache.live.get(game_id):
            self.attend(game)

    async def _serve(self, game: LiveGame) -> None:
        try:
            while _owed(game):
                if game.stale:
                    await self._cache.catch_up(game)
                await self.enforce_clock(game)
                for seat in _arrivals(game):
                    await self._cache.change(game, partial(commands.see_battle, seat=seat))
                if _computer_is_due(game):
                    await self._move(game)
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("Game %s could not go on.", game.match.id)
            await asyncio.sleep(_RETRY_SECONDS)
        finally:
            game.attended = False
            self._look_again(game.match.id)

    async def _move(self, game: LiveGame) -> None:
        match, level = game.match, game.match.terms.level
        assert level
        number, view = match.number, match.view(GUEST)
        try:
            action = await self._jobs.think(game.client, computer.move, level, view, match.memory)
        except Exception:
            log.exception("The computer failed in game %s, and plays a simple move.", match.id)
            action = str(Computer(level).choose_quickly(view))
        await self._cache.change(
            game, partial(commands.act, seat=GUEST, number=number, action=action)
        )


def _owed(game: LiveGame) -> bool:
    if game.stale or _computer_is_due(game):
        return True
    return game.match.terms.clock is not None and (_out_of_time(game) or bool(_arrivals(game)))


def _arrivals(game: LiveGame) -> list[int]:
    """The seats that are seeing the battle for the first time."""
    return [seat for seat in game.looking if clock.waits_for(game.match, seat)]


def _computer_is_due(game: LiveGame) -> bool:
    return game.match.is_computer(game.match.to_move)


def _out_of_time(game: LiveGame) -> bool:
    deadline = game.deadline
    return deadline is not None and deadline.at <= time.time()
