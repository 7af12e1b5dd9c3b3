"""The page's files, minified and compressed once, and kept in memory."""

import gzip
import hashlib
import re
import time
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from battleship.server.http.minify import minify_script, minify_styles
from battleship.text import t
from battleship.text.refusal import Refusal

WEB = Path(__file__).parents[2] / "web"

# Not from `mimetypes`, which on Windows believes the registry, where .js is often text/plain.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_RESCAN_SECONDS = 1.0
_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)


class _File(NamedTuple):
    sources: dict[Path, int]
    """What it was made from, and when each was last changed."""
    plain: bytes
    packed: bytes
    etag: str


class StaticFiles:
    """A request only ever picks from the files that were found; it never names a path to read."""

    def __init__(self, folder: Path = WEB) -> None:
        self._folder = folder
        self._paths: dict[str, Path] = {}
        self._scanned = -_RESCAN_SECONDS
        self._loaded: dict[Path, _File] = {}

    async def serve(self, request: Request) -> Response:
        try:
            path = self._find(request.scope["path"])
            file = self._load(path)
        except (KeyError, OSError):
            raise Refusal("not-found", t("There is nothing at this address.")) from None
        headers = {"ETag": file.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if file.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        body = file.plain
        if "gzip" in request.headers.get("accept-encoding", "") and len(file.packed) < len(body):
            body, headers["Content-Encoding"] = file.packed, "gzip"
        return Response(body, headers=headers, media_type=_TYPES[path.suffix])

    def _find(self, address: str) -> Path:
        name = address.removeprefix("/") + ("index.html" if address.endswith("/") else "")
        if name not in self._paths and time.monotonic() - self._scanned >= _RESCAN_SECONDS:
            found = (path for path in self._folder.rglob("*") if path.suffix in _TYPES)
            self._paths = {path.relative_to(self._folder).as_posix(): path for path in found}
            self._scanned = time.monotonic()
        return self._paths[name]

    def _load(self, path: Path) -> _File:
        file = self._loaded.get(path)
        if not file or any(each.stat().st_mtime_ns != then for each, then in file.sources.items()):
            file = self._loaded[path] = _prepare(path)
        return file


def _prepare(path: Path) -> _File:
    sources = {path: path.stat().st_mtime_ns}

    def imported(found: re.Match[str]) -> str:
        sheet = path.parent / found[1]
        sources[sheet] = sheet.stat().st_mtime_ns
        return sheet.read_text("utf-8")

    if path.suffix == ".js":
        plain = minify_script(path.read_text("utf-8")).encode()
    elif path.suffix == ".css":
        # A sheet comes with those that it imports: one request, which also compresses better.
        plain = minify_styles(_IMPORT.sub(imported, path.read_text("utf-8"))).encode()
    else:
        plain = path.read_bytes()
    etag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    return _File(sources, plain, gzip.compress(plain, mtime=0), etag)
