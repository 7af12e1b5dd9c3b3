"""A player's record and belongings, which one secret key opens on any device."""

from functools import partial
from typing import Annotated

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from battleship.computer import LEARNERS
from battleship.match import Opponent, results
from battleship.server import wire
from battleship.server.games import keys
from battleship.server.games.profile import Profile, size_of
from battleship.server.hosting.data_folder import fingerprint
from battleship.server.http.access import bearer, find_profile, known_profile, own_profile
from battleship.server.http.bodies import Body, Held, read_body
from battleship.server.http.routing import Router
from battleship.server.http.services import in_thread, services
from battleship.server.jobs import computer
from battleship.server.limits import client_of
from battleship.text import t
from battleship.text.refusal import Refusal

router = Router(prefix="/api/profile")

_COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The longest that browsers allow. Each visit renews it."""
_MOST_ITEMS = 10_000
_BYTES_A_GAME = 10_000
"""What is stored counts against a client's new games."""

_Texts = Annotated[list[str], Field(max_length=_MOST_ITEMS, default_factory=list)]


class Changes(Body):
    held: _Texts
    added: _Texts
    dropped: _Texts
    games: Annotated[list[Held], Field(max_length=_MOST_ITEMS, default_factory=list)]


class Heir(Body):
    into: str


class Finished(Body):
    game: str


@router.get("")
async def record(request: Request) -> wire.PlayerRecord:
    found = await (await own_profile(request)).results()
    found = [result for result in found if result["opponent"] != Opponent.DAILY]
    names = {result["rules"] for result in found}
    advice = {name: results.next_level([r for r in found if r["rules"] == name]) for name in names}
    return {"results": found, "next": {name: each for name, each in advice.items() if each}}


@router.post("/sync")
async def sync(request: Request) -> wire.Synced:
    """A key that is not known here gets a profile, so that a device outlasts a lost database."""
    server, client, body = services(request), client_of(request), await read_body(request, Changes)
    database, key = server.games.database, bearer(request) or keys.new_token()
    if not keys.is_token(key):
        raise Refusal("bad-token", t("That is not a player's key. Send none to be given one."))
    if (profile := await known_profile(request, key)) is None:
        server.limits.games.take(client)
        profile = await Profile.create(database, partial(in_thread, request), key)
    server.limits.games.take(client, 0)
    before = size_of(await profile.belongings())
    belongings = await profile.sync(set(body.held), set(body.added), set(body.dropped))
    server.limits.games.charge(client, max(0, size_of(belongings) - before) / _BYTES_A_GAME)
    await profile.adopt({held.id: held.token for held in body.games})
    return {"key": profile.key, "belongings": belongings}


@router.post("/merge")
async def merge(request: Request) -> wire.Done:
    own, body = await own_profile(request), await read_body(request, Heir)
    await own.merge_into(await find_profile(request, body.into))
    return {}


@router.post("/accuracy")
async def accuracy(request: Request) -> wire.Accuracy:
    """A review takes seconds, so each game has one when it is first asked for, and no more."""
    server, profile = services(request), await own_profile(request)
    game = (await read_body(request, Finished)).game
    entry = await profile.entry(game) if keys.is_id(game) else None
    if entry is None or entry.result is None:
        raise Refusal("no-game", t("That game is not in this record."))
    if "accuracy" in entry.result:
        return {"accuracy": entry.result["accuracy"]}
    found = None
    if match := await profile.match(game):
        player = match.player_of(results.seat_holding(match, entry.token))
        assert player is not None
        text = str(match.record()).encode()
        found = await server.jobs.long(client_of(request), computer.accuracy, text, player)
    await profile.note_accuracy(entry, found)
    return {"accuracy": found}


@router.get("/memory")
async def memory(request: Request) -> wire.Remembered:
    return {"games": len(await (await own_profile(request)).memory()), "levels": list(LEARNERS)}


@router.delete("/memory")
async def forget(request: Request) -> wire.Done:
    await (await own_profile(request)).forget()
    return {}


@router.get("/key")
async def restore_key(request: Request) -> wire.Restored:
    """The one route that reads the cookie."""
    key = request.cookies.get(_cookie_name(request), "")
    return {"key": key if keys.is_token(key) else None}


@router.put("/key")
async def keep_key(request: Request) -> Response:
    return _with_cookie(request, (await own_profile(request)).key, _COOKIE_SECONDS)


@router.delete("/key")
async def drop_key(request: Request) -> Response:
    return _with_cookie(request, "", 0)


def _cookie_name(request: Request) -> str:
    """Cookies know nothing of ports, and one machine may run several servers."""
    return f"battleship-{fingerprint(services(request).games.database.store.name)}"


def _with_cookie(request: Request, key: str, seconds: int) -> Response:
    """With no path, it is sent only to this router's addresses, under any proxy's prefix."""
    response = Response(status_code=204)
    secure = request.headers.get("origin", request.url.scheme).startswith("https")
    response.set_cookie(
        _cookie_name(request),
        key,
        seconds,
        path=None,
        secure=secure,
        httponly=True,
        samesite="strict",
    )
    return response
