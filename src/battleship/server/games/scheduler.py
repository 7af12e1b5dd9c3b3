"""What the server does in a game unasked: catching up, the clock, and the computer's moves.

Each is due by the game's state alone, so a restart or a failed write needs no memory of it.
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


class Scheduler:
    def __init__(self, cache: Cache, jobs: Jobs) -> None:
        self._cache = cache
        self._jobs = jobs
        self._tasks = {asyncio.create_task(self._make_rounds())}
        self.peers = Peers(cache, self.attend)
        cache.on_change = self.attend

    def attend(self, game: LiveGame) -> None:
        """Start on whatever the game is owed."""
        if not game.attended and _owed(game):
            game.attended = True
            task = asyncio.create_task(self._serve(game))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def enforce_clock(self, game: LiveGame) -> None:
        if _out_of_time(game):
            uptime = self._cache.uptime
            await self._cache.change(
                game, lambda match: commands.enforce_clock(match, uptime.outages, time.time())
            )

    async def close(self) -> None:
        self.peers.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            self._cache.tidy()
            self._attend_all()
            await self.peers.check()
            timed = any(game.deadline for game in list(self._cache.live.values()))
            await self._cache.uptime.tick(clocks_running=timed)

    def _attend_all(self) -> None:
        for game in list(self._cache.live.values()):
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
    return game.stale or _computer_is_due(game) or _out_of_time(game) or bool(_arrivals(game))


def _arrivals(game: LiveGame) -> list[int]:
    """The seats that are seeing the battle for the first time."""
    return [seat for seat in game.looking if clock.waits_for(game.match, seat)]


def _computer_is_due(game: LiveGame) -> bool:
    return game.match.is_computer(game.match.to_move)


def _out_of_time(game: LiveGame) -> bool:
    deadline = game.deadline
    return deadline is not None and deadline.at <= time.time()
