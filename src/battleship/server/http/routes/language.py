"""The languages on offer, and the page's messages in one of them."""

import gzip
import hashlib
from functools import cache

from starlette.requests import Request
from starlette.responses import Response

from battleship.server import wire
from battleship.server.encoding import to_json
from battleship.server.http.responses import language_of
from battleship.server.http.routing import Router
from battleship.server.http.services import in_thread
from battleship.text import catalogue, languages, t
from battleship.text.names import NAME, RULES

router = Router()

_SENT_AS_DATA = (NAME, RULES, "colour")
"""The contexts of names that reach the page in English, for it to look up."""


@router.get("/api/languages")
async def offered(request: Request) -> wire.Languages:
    return await in_thread(request, _offered)


@router.get("/api/old-browser")
async def old_browser(request: Request) -> wire.Notice:
    """Worded here, since such a browser cannot run the page's own translations."""
    return {
        "language": language_of(request).code,
        "title": t("This browser is too old for the game"),
        "text": t(
            "Update it, or open the same link on another device. "
            "The game needs iOS or Safari 15, Chrome 93, Firefox 91, or anything newer."
        ),
    }


@router.get("/messages.json")
async def messages(request: Request) -> Response:
    """For `?language=de-AT,en`. It is outside the API so that a browser may keep it."""
    wishes = request.query_params.get("language", "")
    body, etag = await in_thread(request, lambda: _packed(languages.accepted(wishes).code))
    headers = {"ETag": etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(body, 200, headers | {"Content-Encoding": "gzip"}, "application/json")
    return Response(gzip.decompress(body), 200, headers, "application/json")


def _offered() -> wire.Languages:
    codes = languages.available()
    return {"languages": [{"code": code, "name": languages.own_name(code)} for code in codes]}


@cache
def _packed(code: str) -> tuple[bytes, str]:
    language = languages.load(code)
    told: wire.Catalogue = {
        "code": code,
        "translations": {
            key: list(forms) for key, forms in language.translations.items() if key in _in_page()
        },
        "plurals": [language.plural(count) for count in range(200)],
        "alphabet": languages.alphabet(language),
    }
    body = gzip.compress(to_json(told).encode(), mtime=0)
    return body, f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'


@cache
def _in_page() -> set[str]:
    return {
        catalogue.key(entry)
        for entry in catalogue.template()
        if entry.context in _SENT_AS_DATA
        or any(path.startswith("web/") for path, _ in entry.locations)
    }
