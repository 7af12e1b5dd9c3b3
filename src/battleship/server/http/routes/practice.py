"""Practice against the computer, from a position that the player brings as a record."""

from typing import Annotated, Literal

from pydantic import Field
from starlette.requests import Request

from battleship.computer import LEVELS, Computer
from battleship.match import Opponent, Practice, Terms, practice
from battleship.server import wire
from battleship.server.games import keys
from battleship.server.http.bodies import Upload, read_body, read_rules
from battleship.server.http.routing import Router
from battleship.server.http.services import in_thread, services
from battleship.server.limits import ACTIONS_A_GAME, client_of

router = Router(prefix="/api")


class Position(Upload):
    kind: Practice
    number: Annotated[int, Field(ge=0)] = 0
    """How many of the record's actions stand."""
    player: Literal[0, 1] = 0
    level: str = LEVELS[0]


@router.post("/records/practice")
async def begin(request: Request) -> wire.Made:
    server, client, body = services(request), client_of(request), await read_body(request, Position)
    level = Computer(body.level).level
    game = await server.jobs.apart(client, practice.position, body.file, body.number)
    # A record's rules are taken on trust, but a rematch will have to deploy under them.
    rules = await read_rules(request, game.rules.to_dict())
    server.limits.games.take(client, 1 + body.number / ACTIONS_A_GAME)
    server.jobs.wake_computer()
    # The player has seat 0, so the seat that is player 0 has the number of the player's side.
    terms = Terms(rules, Opponent.COMPUTER, level, first=body.player, practice=body.kind)
    token = keys.new_token()
    seats = [keys.seat_for("", token)]
    steps = await in_thread(request, practice.begin, terms, seats, game, keys.CHANCE)
    live = await server.games.create(steps)
    server.scheduler.attend(live)
    return {"id": live.match.id, "token": token, "invite": None}
