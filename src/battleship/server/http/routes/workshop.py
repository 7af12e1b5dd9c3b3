"""The rule editor's routes. They keep nothing: rules live in the browser, a file or a link."""

from collections.abc import Mapping
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from battleship.mechanics.base.colours import COLOURS
from battleship.rules import BadRules
from battleship.server import wire
from battleship.server.http.bodies import Body, Ruled, Upload, read_body, read_rules
from battleship.server.http.responses import language_of
from battleship.server.http.routing import Router
from battleship.server.http.services import in_thread
from battleship.server.jobs import workshop
from battleship.text.languages import accepted

router = Router(prefix="/api/workshop")


class Shared(Body):
    code: str


class Sheet(Ruled):
    paper: str = "a4"


@router.get("/colours")
async def colours(_: Request) -> Mapping[str, str]:
    return COLOURS


@router.get("/examples")
async def examples(request: Request) -> wire.Examples:
    return await in_thread(request, workshop.examples)


@router.post("/check")
async def check(request: Request) -> wire.Checked | wire.Faulty:
    """Faulty rules are what it is there to find, so they are an answer and not a refusal."""
    body = await read_body(request, Ruled)
    try:
        rules = await read_rules(request, body.rules)
    except BadRules as bad:
        return {"problems": [{"key": key, "reason": reason} for key, reason in bad.problems]}
    return await in_thread(request, workshop.describe, rules)


@router.post("/file")
async def open_file(request: Request) -> wire.OpenedFile:
    body = await read_body(request, Upload)
    rules = await in_thread(request, workshop.open_file, body.file)
    opened: wire.OpenedFile = {"rules": rules.to_dict()}
    if rules.warnings:
        opened["cautions"] = workshop.cautions(rules)
    return opened


@router.post("/link")
async def open_link(request: Request) -> wire.Opened:
    body = await read_body(request, Shared)
    return {"rules": (await in_thread(request, workshop.open_link, body.code)).to_dict()}


@router.post("/sheet")
async def print_sheet(request: Request) -> Response:
    body = await read_body(request, Sheet)
    rules = await read_rules(request, body.rules)
    asked = request.query_params.get("language")
    language = accepted(asked) if asked else language_of(request)
    stem, pdf = await in_thread(request, workshop.print_sheet, rules, body.paper, language)
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.pdf"}
    return Response(pdf, headers=headers, media_type="application/pdf")
