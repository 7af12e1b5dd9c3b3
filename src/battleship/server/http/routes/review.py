"""Looking back on a game. Only a finished game's record is taken, never a game on this server.

Records are read in another process, since a short one can hold hundreds of questions in English.
"""

from starlette.requests import Request

from battleship.match import battle
from battleship.match.wire import Proof, Replay
from battleship.server import wire
from battleship.server.http.bodies import Body, Upload, read_body
from battleship.server.http.routing import Router
from battleship.server.http.services import services
from battleship.server.jobs import computer
from battleship.server.limits import client_of

router = Router(prefix="/api")


class Written(Body):
    record: str


@router.post("/records/check")
async def check_record(request: Request) -> Proof:
    jobs, text = services(request).jobs, (await read_body(request, Written)).record
    return await jobs.apart(client_of(request), battle.proof, text)


@router.post("/review/replay")
async def replay(request: Request) -> Replay:
    """What there is to step through. It needs no thought, so it comes at once."""
    jobs, body = services(request).jobs, await read_body(request, Upload)
    return await jobs.apart(client_of(request), battle.replay, body.file)


@router.post("/review/ratings")
async def ratings(request: Request) -> wire.Ratings:
    jobs, body = services(request).jobs, await read_body(request, Upload)
    return await jobs.long(client_of(request), computer.review, body.file)
