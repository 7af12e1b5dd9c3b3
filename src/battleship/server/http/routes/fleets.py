"""Making and checking fleets, so that the page needs neither their rules nor their notation."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field
from starlette.requests import Request

from battleship.board import Fleet, Shape
from battleship.board.squares import each, set_of
from battleship.match.guide import layout
from battleship.match.wire import Layout
from battleship.mechanics.base.fleet_rules import MAX_SHIPS
from battleship.rules import Rules
from battleship.server import wire
from battleship.server.games.keys import CHANCE
from battleship.server.http.bodies import FleetGiven, Sided, read_body, read_rules
from battleship.server.http.responses import language_of
from battleship.server.http.routing import Router
from battleship.server.http.services import in_thread
from battleship.text.refusal import Refusal

router = Router(prefix="/api/fleets")


class Design(Sided):
    lengths: Annotated[list[int], Field(min_length=1, max_length=MAX_SHIPS)] | None = None
    like: Annotated[list[list[str]], Field(min_length=1, max_length=MAX_SHIPS)] | None = None
    """The squares of ships whose shapes are to be kept."""


class Placed(Sided):
    fleet: FleetGiven


class Shelf(Sided):
    fleets: Annotated[list[Annotated[str, Field(max_length=2000)]], Field(max_length=200)]


@router.post("/random")
async def random_fleet(request: Request) -> Layout:
    body = await read_body(request, Design)
    return await in_thread(request, _random, await _side(request, body), body)


@router.post("/check")
async def check(request: Request) -> Layout:
    body = await read_body(request, Placed)
    rules = await _side(request, body)
    typed = language_of(request).in_notation(body.fleet)
    return layout(await in_thread(request, rules.check_fleet, typed), rules.fleet)


@router.post("/fit")
async def fit(request: Request) -> wire.Fitted:
    """Fleets that were kept under other rules, each as it would be deployed under these."""
    body = await read_body(request, Shelf)
    rules = await _side(request, body)
    return {"layouts": await in_thread(request, lambda: [_fit(f, rules) for f in body.fleets])}


async def _side(request: Request, body: Sided) -> Rules:
    return (await read_rules(request, body.rules)).side(body.player)


def _random(rules: Rules, design: Design) -> Layout:
    like = design.like and Fleet.parse(", ".join("+".join(ship) for ship in design.like))
    ships = [Shape.of(ship.squares) for ship in like.ships] if like else design.lengths
    return layout(rules.random_fleet(CHANCE, ships), rules.fleet)


def _fit(text: str, rules: Rules) -> Layout | None:
    """Pieces that the rules have no place for are dropped, and missing ones put down at random."""
    with suppress(Refusal):
        given = Fleet.parse(text)
        fleet, free = Fleet(given.ships), rules.board.water & ~given.squares
        for piece in rules.fleet.pieces:
            spots = sorted(
                each(free), key=lambda s: (not piece.squares(given) >> s & 1, CHANCE.random())
            )
            squares = set_of(spots[: piece.count])
            fleet, free = piece.placed(fleet, squares), free ^ squares
        return layout(rules.check_fleet(fleet), rules.fleet)
    return None
