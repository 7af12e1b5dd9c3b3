"""What the page needs that belongs to no one game."""

from typing import Annotated

import segno
from pydantic import Field
from starlette.requests import Request

from battleship import __version__
from battleship.computer import LEVELS
from battleship.match.guide import guide
from battleship.rules import DEFAULT_PRESET, PRESETS, Rules
from battleship.rules.head_start import STEPS, benefit
from battleship.rules.library import preset_group
from battleship.server import wire
from battleship.server.hosting.data_folder import fingerprint
from battleship.server.http.bodies import Agreed, Body, read_body, read_rules
from battleship.server.http.routing import Router
from battleship.server.http.services import in_thread, services
from battleship.server.limits import MAX_CHAT, MAX_NAME
from battleship.text import of_rules

router = Router(prefix="/api")


class Link(Body):
    text: Annotated[str, Field(min_length=1, max_length=500)]


@router.get("/about")
async def about(request: Request) -> wire.About:
    """A health check, and how a second start knows that a copy is running on its games."""
    games = fingerprint(services(request).games.database.store.name)
    return {"name": "battleship", "version": __version__, "database": games}


@router.get("/setup")
async def setup(request: Request) -> wire.Setup:
    return {
        "version": __version__,
        "default": DEFAULT_PRESET,
        "presets": [
            {
                "key": key,
                "name": rules.name,
                "description": of_rules(rules.description),
                "even": rules.even,
                "group": preset_group(key),
            }
            for key, rules in zip(PRESETS, map(Rules.preset, PRESETS), strict=True)
        ],
        "levels": list(LEVELS),
        "limits": {"name": MAX_NAME, "chat": MAX_CHAT},
        "lobby": services(request).lobby is not None,
    }


@router.post("/guide")
async def explain(request: Request) -> wire.Guided:
    body = await read_body(request, Agreed)
    return await in_thread(request, _explain, await read_rules(request, body.rules), body)


@router.post("/qr")
async def qr_code(request: Request) -> wire.QrCode:
    code = await in_thread(request, segno.make_qr, (await read_body(request, Link)).text)
    return {"rows": ["".join(map(str, row)) for row in code.matrix]}


def _explain(given: Rules, agreed: Agreed) -> wire.Guided:
    rules = agreed.applied(given)
    return {
        "rules": rules.to_dict(),
        "guide": guide(rules, agreed.player),
        "head_starts": [benefit(given, step) for step in STEPS if given.even],
    }
