"""Playing an action, reading one back first, and help in choosing one."""

import asyncio
from typing import cast

from starlette.requests import Request

from battleship import intel
from battleship.game import Action
from battleship.game.notation import needs_grammar
from battleship.match import Match, Opponent, commands, reading
from battleship.match.wire import Reading, Report
from battleship.mechanics import INTEL
from battleship.server import wire
from battleship.server.http.access import seated
from battleship.server.http.bodies import Body, read_body
from battleship.server.http.responses import language_of
from battleship.server.http.routing import Router
from battleship.server.http.services import in_thread, services
from battleship.server.jobs import computer
from battleship.server.limits import MOVE_REFUND, client_of
from battleship.text import t
from battleship.text.refusal import Refusal

router = Router(prefix="/api/games/{game}")

_COACH_PATIENCE = 100
"""Half seconds to wait for the computer to compile, within the minute that proxies allow."""


class Move(Body):
    number: int
    action: str


class Wording(Body):
    action: str
    early: bool = False


@router.post("/actions")
async def play(request: Request) -> Report:
    server, (visit, seat) = services(request), await seated(request)
    match, move = visit.match, await read_body(request, Move)
    text, played = language_of(request).in_notation(move.action), False
    if move.number == match.number:
        action = await _read(request, match, seat, text)
        # One who has had their share of the computer's thinking can still give up.
        if match.is_computer(1 - seat) and action.name in match.rules_of(seat).abilities:
            server.jobs.check(client_of(request))
        played = await visit.do(commands.act, move.number, str(action))
    if played:
        server.limits.requests.charge(client_of(request), -MOVE_REFUND)
    else:
        game, player = match.started().copy(), match.seat_of(seat)
        await in_thread(request, reading.check_repeat, game, player, move.number, text)
    return cast(Report, match.started().reports[move.number].to_dict())


@router.post("/read")
async def read(request: Request) -> Reading:
    (visit, seat), body = await seated(request), await read_body(request, Wording)
    text = language_of(request).in_notation(body.action)
    action = await _read(request, visit.match, seat, text, early=body.early)
    return reading.read_back(action, visit.match.rules_of(seat))


@router.get("/intel")
async def questions(request: Request) -> wire.Questions:
    visit, seat = await seated(request)
    if INTEL not in visit.match.rules_of(seat).abilities:
        raise Refusal("unknown-action", t("These rules have no Intel."))
    return await in_thread(request, _questions, visit.match.view(seat).intel_context)


@router.post("/coach")
async def coach(request: Request) -> wire.Advice:
    server, client, (visit, seat) = services(request), client_of(request), await seated(request)
    if visit.match.terms.day:
        raise Refusal("no-coach", t("There are no hints in the daily challenge."))
    if visit.match.terms.opponent is not Opponent.COMPUTER:
        raise Refusal("no-coach", t("The coach helps only against the computer."))
    view = visit.match.view(seat)
    if visit.match.to_move != seat:
        raise Refusal("no-coach", t("The coach helps only when it is your turn."))
    server.jobs.check(client)
    with server.limits.jobs.hold(client):
        for _ in range(_COACH_PATIENCE):
            if advice := await server.jobs.think(client, computer.advise, view):
                return advice
            if server.stopping.is_set():
                break
            await asyncio.sleep(0.5)
    raise Refusal("busy", t("The coach is still getting ready. Try again in a moment."))


async def _read(
    request: Request, match: Match, seat: int, text: str, *, early: bool = False
) -> Action:
    game, player = match.started(), match.seat_of(seat)
    if needs_grammar(text, game.rules.sides[player].names):
        action = await in_thread(request, game.copy().read, text, player, early)
    else:
        action = game.read(text, player, early)
    reading.check_open_to_seats(action, match.terms.opponent)
    return action


def _questions(context: intel.Context) -> wire.Questions:
    return {
        "starters": [{"text": str(each), "label": each} for each in intel.starters(context)],
        "picker": intel.picker(context),
    }
