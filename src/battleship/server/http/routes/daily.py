"""The daily challenge. A date is the player's own, so it turns at their midnight."""

from datetime import UTC, date, datetime, timedelta

from starlette.requests import Request

from battleship import daily
from battleship.match.guide import guide
from battleship.match.wire import Result
from battleship.server import wire
from battleship.server.games import keys
from battleship.server.games.profile import Profile
from battleship.server.http.access import bearer, own_profile
from battleship.server.http.routing import Router
from battleship.server.http.services import services
from battleship.server.limits import client_of
from battleship.text import t
from battleship.text.refusal import Refusal

router = Router(prefix="/api/daily/{date}")

_ZONES = timedelta(hours=-12), timedelta(hours=14)


@router.get("")
async def challenge(request: Request) -> wire.Challenge:
    day = _day(request)
    told: wire.Challenge = {
        "guide": guide(daily.rules_of(day)),
        "game": None,
        "result": None,
        "streak": 0,
    }
    if bearer(request):
        profile = await own_profile(request)
        tried, game = await _tried(profile), keys.daily_seat(profile.key, day.isoformat())[0]
        told["result"], told["streak"] = tried.get(day), _streak(day, tried)
        if await profile.entry(game):
            told["game"] = game
    return told


@router.post("")
async def play(request: Request) -> wire.Made:
    """A player has one try at a date, so asking again gives the same seat."""
    server, day, profile = services(request), _day(request), await own_profile(request)
    game, token = keys.daily_seat(profile.key, day.isoformat())
    if day in await _tried(profile):
        raise Refusal(
            "game-over", t("You have played this challenge. There is a new one each day.")
        )
    if await profile.match(game) is None:
        if day < _today(_ZONES[0]):
            raise Refusal("game-over", t("That day is over. Check the date on your device."))
        server.limits.games.take(client_of(request))
        await server.games.create(daily.begin(day, keys.seat_for("", token), keys.CHANCE, game))
    await profile.adopt({game: token})
    return {"id": game, "token": token, "invite": None}


@router.get("/score")
async def score(request: Request) -> wire.DailyScore:
    """Apart from the rest, since the expert takes some seconds to set a par."""
    day = _day(request)
    tried = await _tried(await own_profile(request)) if bearer(request) else {}
    par = await services(request).jobs.long(client_of(request), daily.par, day)
    if day not in tried:
        return {"par": par, "verdict": None, "share": []}
    turns = tried[day]["turns"] if tried[day]["won"] else None
    share = daily.lines_to_share(day, turns, par, _streak(day, tried))
    return {"par": par, "verdict": daily.against_par(turns, par), "share": list(share)}


def _day(request: Request) -> date:
    try:
        day = date.fromisoformat(request.path_params["date"])
    except ValueError:
        raise Refusal("bad-request", t("Give a date as year-month-day.")) from None
    if day > _today(_ZONES[1]):
        raise Refusal("too-early", t("That day has not come yet. Check the date on your device."))
    return day


def _today(zone: timedelta) -> date:
    return (datetime.now(UTC) + zone).date()


async def _tried(profile: Profile) -> dict[date, Result]:
    """Where records have been merged, a date's first try is the one that counts."""
    results = reversed(await profile.results())
    return {date.fromisoformat(each["day"]): each for each in results if each["day"]}


def _streak(day: date, tried: dict[date, Result]) -> int:
    return daily.streak(day, {each: bool(result["won"]) for each, result in tried.items()}.get)
