"""Holding real answers to the types that the page is told of."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from battleship.server.http.app import ROUTERS
from battleship.server.wire import Refused
from battleship.text import Text

hints_of = cache(get_type_hints)


def check_response(response):
    """A hook for httpx: what a route answers must be what its handler is declared to return."""
    if response.headers.get("content-type") != "application/json":
        return
    if "/api/" not in response.request.url.path:
        return
    response.read()
    told, request = response.json(), response.request
    told.pop("warnings", None)
    if response.is_error or "refusal" in told:
        told, declared = told.get("refusal", told), Refused
    else:
        declared = next(
            hints_of(route.endpoint)["return"]
            for router in ROUTERS
            for route in router.routes
            if route.path_regex.match(request.url.path)
            and request.method in getattr(route, "methods", ())
        )
    assert not (found := list(misfits(told, declared))), f"{request.url.path}: {found[:5]}"


def misfits(value, hint, path=""):
    """The paths at which JSON is not of that type."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        yield from min((list(misfits(value, part, path)) for part in parts), key=len)
    elif is_typeddict(hint) and isinstance(value, dict):
        hints = hints_of(hint)
        for key in hint.__required_keys__ | value.keys():
            fits = key in value and key in hints
            yield from (
                misfits(value[key], hints[key], f"{path}.{key}") if fits else [f"{path}.{key}"]
            )
    elif origin in (dict, Mapping) and isinstance(value, dict):
        for key, item in value.items():
            yield from misfits([key, item], tuple[parts], f"{path}.{key}")
    elif origin is list and isinstance(value, list):
        for item in value:
            yield from misfits(item, parts[0], f"{path}[]")
    elif origin is tuple and isinstance(value, list) and len(value) == len(parts):
        for item, part in zip(value, parts, strict=True):
            yield from misfits(item, part, path)
    elif not _is_plain(value, hint):
        yield path


def _is_plain(value, hint):
    if get_origin(hint) is Literal:
        return value in get_args(hint)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return value in list(hint)
    return hint is Any or type(value) in {float: (int, float), Text: (str,)}.get(hint, (hint,))
