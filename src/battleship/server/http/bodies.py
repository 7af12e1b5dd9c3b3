"""Reading what a request says."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args

from pydantic import (
    AfterValidator,
    Base64Bytes,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
)
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails, from_json
from starlette.requests import HTTPConnection, Request

from battleship.board import Fleet
from battleship.match.wire import SideName
from battleship.rules import Rules
from battleship.rules.head_start import STEPS, head_start
from battleship.server.http.services import in_thread
from battleship.server.limits import MAX_CHAT, MAX_NAME
from battleship.text import Text, did_you_mean, quote, sentences, t
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line

BODY = "battleship.body"
"""Where in a request's scope the middleware leaves it."""
_WARNINGS = "battleship.warnings"
_MOST_WARNINGS = 10


class Body(BaseModel):
    """Types are strict, and keys that the route does not know are ignored with a warning."""

    model_config = ConfigDict(strict=True)


B = TypeVar("B", bound=Body)


def _line(longest: int, *, needed: bool = False) -> Callable[[str], str]:
    def check(text: str) -> str:
        line = one_line(text[: 4 * longest])
        if len(line) > longest or len(text) > 4 * longest:
            raise Refusal("bad-request", t("Use at most {most} characters.", most=longest))
        if needed and not line:
            raise Refusal("bad-request", t("Type something first."))
        return line

    return check


class _Ship(Body):
    squares: list[str]


class _Piece(Body):
    kind: str
    square: str


class _Layout(Body):
    ships: list[_Ship]
    pieces: list[_Piece] = []


def _notation(given: object) -> object:
    if not isinstance(given, dict):
        return given
    layout = _Layout.model_validate(given)
    ships = ["+".join(ship.squares) for ship in layout.ships]
    text = ", ".join([*ships, *(f"{piece.kind} {piece.square}" for piece in layout.pieces)])
    try:
        return str(Fleet.parse(text))
    except Refusal:  # The route says why, or keeps it as a draft.
        return text


FleetGiven: TypeAlias = Annotated[str, BeforeValidator(_notation)]
"""Notation, or the page's `Layout`."""
RulesGiven: TypeAlias = Any
"""A preset's key or the tables of a rule file; `read_rules` says what is wrong with all else."""
Name: TypeAlias = Annotated[str, AfterValidator(_line(MAX_NAME))]
ChatLine: TypeAlias = Annotated[str, AfterValidator(_line(MAX_CHAT, needed=True))]


class Ruled(Body):
    rules: RulesGiven


class Sided(Ruled):
    side: SideName = "first"

    @property
    def player(self) -> int:
        return int(self.side == "second")


class Agreed(Sided):
    """The rules of a game to be, from the side of the one who makes it."""

    head_start: Annotated[int, Field(ge=0, le=len(STEPS))] | None = None
    head_start_for: Literal["me", "other"] = "me"

    @property
    def player(self) -> int:
        """A head start is the first side's."""
        return int(self.head_start_for == "other") if self.head_start else super().player

    def applied(self, rules: Rules) -> Rules:
        return head_start(rules, self.head_start) if self.head_start else rules


class Held(Body):
    id: str
    token: str


class Upload(Body):
    file: Base64Bytes
    """Bytes and not text, since a browser would read UTF-16 as UTF-8."""


async def read_body(request: Request, model: type[B]) -> B:
    return parse_body(_note_unknown_keys(request, model), model)


def parse_body(body: bytes, model: type[B]) -> B:
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        raise Refusal("bad-request", _fault(error.errors()[0])) from None


def check_unread_body(request: Request) -> None:
    """Every key is unknown to a route that takes no body."""
    if _WARNINGS not in request.scope and request.method != "GET":
        _note_unknown_keys(request, Body)


def warnings(request: HTTPConnection) -> list[Text]:
    return list(request.scope.get(_WARNINGS, ()))


def _note_unknown_keys(request: Request, model: type[Body]) -> bytes:
    body: bytes = request.scope.get(BODY, b"").removeprefix(BOM_UTF8) or b"{}"
    with suppress(ValueError):
        request.scope[_WARNINGS] = list(islice(_unknown(from_json(body), model), _MOST_WARNINGS))
    return body


@cache
def _fields(model: type[Body]) -> dict[str, FieldInfo]:
    return model.model_fields


def _unknown(said: object, model: type[Body], path: str = "") -> Iterator[Text]:
    for key, value in said.items() if isinstance(said, dict) else ():
        field = _fields(model).get(key)
        if field is None:
            ignored = t("The key {key} is not known here, and was ignored.", key=quote(path + key))
            yield sentences(ignored, did_you_mean(key.lower(), model.model_fields))
        elif isinstance(value, list):
            for inner in get_args(field.annotation):
                if isinstance(inner, type) and issubclass(inner, Body):
                    for index, item in enumerate(value):
                        yield from _unknown(item, inner, f"{path}{key}.{index}.")


async def read_rules(request: HTTPConnection, given: RulesGiven) -> Rules:
    """Text is a preset's key, and never a path."""
    if isinstance(given, str):
        return Rules.preset(given[:200])
    return await in_thread(request, Rules.from_dict, given)


def _fault(error: ErrorDetails) -> Text:
    """It never repeats what was sent. What only a program could get wrong is left to pydantic."""
    if not error["loc"]:
        return t("The body must be a JSON object, in UTF-8.")
    key = quote(".".join(map(str, error["loc"])))
    if error["type"] == "missing":
        return t("The body needs {key}.", key=key)
    own = error.get("ctx", {}).get("error")
    reason = own.words if isinstance(own, Refusal) else f"{error['msg']}."
    return t("{key}: {reason}", key=key, reason=reason)
