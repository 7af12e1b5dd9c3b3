"""Who a key belongs to, in which game, and acting for them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec

from starlette.requests import HTTPConnection

from battleship.match import Match, Step, clock, commands
from battleship.server.games import keys
from battleship.server.games.cache import Cache
from battleship.server.games.live_game import LiveGame
from battleship.server.games.profile import Profile
from battleship.server.hosting.visitors import is_tunnelled
from battleship.server.http.responses import header
from battleship.server.http.services import in_thread, services
from battleship.server.limits import client_of
from battleship.server.lobby import Lobby
from battleship.store import Unavailable
from battleship.text import t
from battleship.text.refusal import Refusal

P = ParamSpec("P")


class Visit(NamedTuple):
    games: Cache
    game: LiveGame
    key: str
    digest: str
    viewer: int | None
    """The key's seat; None for a watcher."""

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def seat(self) -> int:
        if self.viewer is None:
            message = t("You are watching this game. Only its players can do that.")
            raise Refusal("watching", message)
        return self.viewer

    async def do(
        self,
        command: Callable[Concatenate[Match, int, P], list[Step]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> bool:
        """Whether the command changed anything. The seat may be given away while it waits."""

        def decide(match: Match) -> list[Step]:
            return command(match, self._confirm(match), *args, **kwargs)

        return await self.games.change(self.game, decide)

    async def note_seen(self) -> None:
        """Start the clock of a seat that is about to be shown the battle for the first time."""
        if self.viewer is not None and clock.waits_for(self.match, self.viewer):
            with suppress(Unavailable):
                await self.do(commands.see_battle)

    def _confirm(self, match: Match) -> int:
        _viewer(match, self.digest)
        return self.seat


async def admit(connection: HTTPConnection, game_id: str, key: str) -> Visit:
    server = services(connection)
    game, digest = await server.games.find(game_id), keys.digest(key)
    if (seat := _viewer(game.match, digest)) is not None:
        game.client = client_of(connection)
        if is_tunnelled(connection):
            await server.way_back.note(game.match, seat)
    if game.match.terms.clock:
        # A game can still be looked at while nothing can be saved.
        with suppress(Unavailable):
            await server.scheduler.enforce_clock(game)
    return Visit(server.games, game, key, digest, _viewer(game.match, digest))


async def visiting(request: HTTPConnection) -> Visit:
    """For a route that a watcher may use too."""
    if (key := bearer(request)) is None:
        raise Refusal("bad-token", t("Send the seat's token, as Authorization: Bearer TOKEN."))
    return await admit(request, request.path_params["game"], key)


async def seated(request: HTTPConnection) -> tuple[Visit, int]:
    visit = await visiting(request)
    return visit, visit.seat


def lobby_of(request: HTTPConnection) -> Lobby:
    if (lobby := services(request).lobby) is None:
        raise Refusal(
            "not-found", t("This server has no lobby. Its host can start it with --lobby.")
        )
    return lobby


def bearer(request: HTTPConnection) -> str | None:
    scheme, _, key = header(request, b"authorization").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


async def own_profile(request: HTTPConnection) -> Profile:
    if (key := bearer(request)) is None:
        raise Refusal("bad-token", t("Send the player's key, as Authorization: Bearer KEY."))
    return await find_profile(request, key)


async def find_profile(request: HTTPConnection, key: str) -> Profile:
    if (found := await known_profile(request, key)) is None:
        message = t("This server has no record with that key. Check that the link is whole.")
        raise Refusal("bad-token", message)
    return found


async def known_profile(request: HTTPConnection, key: str) -> Profile | None:
    return await Profile.find(services(request).games.database, partial(in_thread, request), key)


def _viewer(match: Match, digest: str) -> int | None:
    for index, seat in enumerate(match.seats):
        if seat.admits(digest):
            return index if digest == seat.token else None
    if any(seat.admits(digest) for seat in match.unseated):
        message = t("The host has sent a new invitation for this seat. Ask them for it.")
    else:
        message = t("That is not a key to this game. Open the link you were given.")
    raise Refusal("bad-token", message)
