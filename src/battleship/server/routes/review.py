"""Looking back on a game. Only a finished game's record is taken, never a game on this server."""

from fastapi import APIRouter, Request

from battleship.game import Record
from battleship.game.narrate import narrate, verdict
from battleship.server.answers import Route
from battleship.server.bodies import read_body
from battleship.server.guide import Json, guide, layout, outline
from battleship.server.routes.workshop import Upload
from battleship.server.services import client_of, services
from battleship.text.refusal import Refusal

router = APIRouter(prefix="/api/review", route_class=Route)

_LONGEST_NAME = 100


@router.post("/replay")
async def replay(request: Request) -> object:
    """What there is to step through. It needs no thought, so it comes at once."""
    body = await read_body(request, Upload)
    return await services(request).work.quick(client_of(request), _replay, body.file)


@router.post("/ratings")
async def ratings(request: Request) -> object:
    body = await read_body(request, Upload)
    return await services(request).work.long(client_of(request), _rate, body.file)


def _finished(file: bytes) -> Record:
    record = Record.parse(file)
    if not record.game.over:
        raise Refusal("not-over", "This game is not over, and a review would give it away.")
    return record


def _replay(file: bytes) -> Json:
    record = _finished(file)
    game, (first, second) = record.game, record.names
    players = first or "Player 1", second or "Player 2"
    # A record's names have no limit, and the log repeats them on every line.
    brief = [name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…" for name in players]
    return {
        "guide": guide(game.rules),
        "players": players,
        "layouts": [layout(fleet) for fleet in game.fleets],
        "reports": [report.to_dict() for report in game.reports],
        "log": [
            {"text": narrate(report, game.rules, brief[report.player]), **outline(report.action)}
            for report in game.reports
        ],
        "verdict": verdict(game.view(None), players),
    }


def _rate(file: bytes) -> Json:
    game = _finished(file).game
    from battleship.computer.coach.review import review  # It loads Numba, which only a worker may.

    return review(game)
