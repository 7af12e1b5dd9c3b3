"""The page's files, compressed once and kept in memory."""

import gzip
import hashlib
import re
import time
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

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
_JSDOC = re.compile(rb"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)


class _File(NamedTuple):
    modified: int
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
        modified = path.stat().st_mtime_ns
        if path not in self._loaded or self._loaded[path].modified != modified:
            plain = path.read_bytes()
            if path.suffix == ".js":
                # JSDoc would add 25 KB to the 180 that the page may weigh by the first shot.
                # Its lines stay, for stack traces.
                plain = _JSDOC.sub(lambda found: b"\n" * found[0].count(b"\n"), plain)
            etag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
            self._loaded[path] = _File(modified, plain, gzip.compress(plain, mtime=0), etag)
        return self._loaded[path]
