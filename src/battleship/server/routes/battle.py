"""Playing an action, reading one back first, and help in choosing one."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request

from battleship import intel
from battleship.game import Action, Game, Intel, Report
from battleship.server import changes, reading, thinking
from battleship.server.access import seated
from battleship.server.answers import Route
from battleship.server.bodies import Body, read_body
from battleship.server.guide import Json, outline
from battleship.server.limits import MOVE_REFUND
from battleship.server.match import Match, Opponent
from battleship.server.services import client_of, services
from battleship.text.refusal import Refusal

router = APIRouter(prefix="/api/games/{game}", route_class=Route)

_COACH_PATIENCE = 100
"""Half seconds to wait for the computer to compile, within the minute that proxies allow."""


class Move(Body):
    number: int
    action: str


class Wording(Body):
    action: str
    early: bool = False


@router.post("/actions")
async def play(request: Request) -> object:
    server, (room, seat) = services(request), await seated(request)
    match, move = room.match, await read_body(request, Move)
    if move.number != match.number:
        return (await _played_before(request, match, seat, move)).to_dict()
    action = await _read(request, match, seat, move.action)
    if match.opponent is Opponent.COMPUTER and str(action) != "resign":
        server.work.check(client_of(request))
    playing = partial(changes.act, seat=seat, number=move.number, action=str(action))
    if not await server.hall.change(room, playing):  # Another request took the number meanwhile.
        return (await _played_before(request, match, seat, move)).to_dict()
    server.limits.requests.charge(client_of(request), -MOVE_REFUND)
    return match.started().reports[move.number].to_dict()


@router.post("/read")
async def read(request: Request) -> object:
    (room, seat), body = await seated(request), await read_body(request, Wording)
    action = await _read(request, room.match, seat, body.action, early=body.early)
    words = intel.wording(action.question, room.match.rules) if isinstance(action, Intel) else None
    return {"action": str(action), "reading": words, **outline(action)}


@router.get("/intel")
async def questions(request: Request) -> object:
    room, seat = await seated(request)
    if room.match.rules.intel is None:
        raise Refusal("unknown-action", "These rules have no Intel.")
    context = room.match.started().view(room.match.player_of(seat)).intel_context
    return await services(request).work.quick(client_of(request), _questions, context)


@router.post("/coach")
async def coach(request: Request) -> object:
    server, client, (room, seat) = services(request), client_of(request), await seated(request)
    if room.match.opponent is not Opponent.COMPUTER:
        raise Refusal("no-coach", "The coach helps only against the computer.")
    view = room.match.started().view(room.match.player_of(seat))
    if room.match.to_move != seat:
        raise Refusal("no-coach", "The coach helps only when it is your turn.")
    server.work.check(client)
    with server.limits.jobs.hold(client):
        for _ in range(_COACH_PATIENCE):
            if advice := await server.work.think(client, thinking.advise, view):
                return advice
            if server.stopping.is_set():
                break
            await asyncio.sleep(0.5)
    raise Refusal("busy", "The coach is still getting ready. Try again in a moment.")


async def _read(
    request: Request, match: Match, seat: int, text: str, *, early: bool = False
) -> Action:
    game, player = match.started(), match.seat_of(seat)
    if early or reading.is_english(text, match.rules):
        work, read_for = services(request).work, reading.read_early if early else Game.read
        action = await work.quick(client_of(request), read_for, game.copy(), text, player)
    else:
        action = game.read(text, player)
    reading.check_open_to_players(action, match.opponent)
    return action


async def _played_before(request: Request, match: Match, seat: int, move: Move) -> Report:
    """The report of an action that is being sent again, in whatever words."""
    game = match.started()
    if 0 <= move.number < match.number:
        report = game.reports[move.number]
        if report.player == match.player_of(seat) and (
            move.action == str(report.action)
            or await services(request).work.quick(
                client_of(request), reading.meant_then, game.copy(), move.number, move.action
            )
        ):
            return report
    raise _stale(match)


def _stale(match: Match) -> Refusal:
    message = f"The game is at number {match.number}. Look at it again before you move."
    return Refusal("stale", message)


def _questions(context: intel.Context) -> Json:
    return {"starters": intel.starters(context), "picker": intel.picker(context)}
