"""The rule editor's routes. They keep nothing: rules live in the browser, a file or a link."""

import base64
import zlib
from random import Random
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import Base64Bytes

from battleship.rules import BadRules, Rules
from battleship.rules.colours import COLOURS
from battleship.rules.toml_text import MAX_BYTES, read_toml
from battleship.server.answers import Route
from battleship.server.bodies import Body, read_body, read_rules
from battleship.server.guide import Json, guide, layout
from battleship.server.routes.aids import Ruled
from battleship.server.services import client_of, services
from battleship.text import t
from battleship.text.refusal import Refusal

router = APIRouter(prefix="/api/workshop", route_class=Route)


class Upload(Body):
    file: Base64Bytes
    """Bytes and not text, since a browser would read UTF-16 as UTF-8."""


class Shared(Body):
    code: str


class Sheet(Ruled):
    paper: str = "a4"


@router.get("/colours")
async def colours(_: Request) -> object:
    return COLOURS


@router.post("/check")
async def check(request: Request) -> object:
    """Faulty rules are what it is there to find, so they are an answer and not a refusal."""
    body = await read_body(request, Ruled)
    try:
        rules = await read_rules(request, body.rules)
    except BadRules as bad:
        return {"problems": bad.to_dict()["problems"]}
    return await services(request).work.quick(client_of(request), _describe, rules)


@router.post("/file")
async def open_file(request: Request) -> object:
    body = await read_body(request, Upload)
    rules = await services(request).work.quick(client_of(request), _open, body.file)
    return {"rules": rules.to_dict()}


@router.post("/link")
async def open_link(request: Request) -> object:
    body = await read_body(request, Shared)
    rules = await services(request).work.quick(client_of(request), _unpack, body.code)
    return {"rules": rules.to_dict()}


@router.post("/sheet")
async def print_sheet(request: Request) -> Response:
    body = await read_body(request, Sheet)
    rules = await read_rules(request, body.rules)
    return await services(request).work.quick(client_of(request), _print, rules, body.paper)


def _describe(rules: Rules) -> Json:
    from battleship import paper  # Loaded on first use, to keep the server's start quick.

    toml = rules.to_toml()
    return {
        "problems": [],
        "rules": rules.to_dict(),
        "guide": guide(rules),
        "sample": layout(rules.random_fleet(Random(0))),
        "toml": toml,
        "code": base64.urlsafe_b64encode(zlib.compress(toml.encode(), 9)).decode().rstrip("="),
        "stem": paper.file_stem(rules),
        "unprintable": paper.unprintable(rules),
    }


def _open(file: bytes) -> Rules:
    """An empty file is Classic to the referee, but nobody opens one to get that."""
    if tables := read_toml(file):
        return Rules.from_dict(tables)
    raise Refusal("bad-rules", t("This file is empty: it has no rules in it."))


def _unpack(code: str) -> Rules:
    """A link's code is a whole rule file, deflated, so that any server can open it for ever."""
    damaged = Refusal("bad-link", "This link is cut short or damaged. Ask for it again.")
    inflater = zlib.decompressobj()
    try:
        toml = inflater.decompress(base64.urlsafe_b64decode(code + "=="), MAX_BYTES)
    except (ValueError, zlib.error):
        raise damaged from None
    if not inflater.eof:
        raise damaged
    return Rules.from_toml(toml)


def _print(rules: Rules, size: str) -> Response:
    from battleship import paper

    saved_as = f"attachment; filename*=UTF-8''{quote(paper.file_stem(rules))}.pdf"
    headers = {"Content-Disposition": saved_as}
    return Response(paper.sheet(rules, size), headers=headers, media_type="application/pdf")
