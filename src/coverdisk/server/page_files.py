"""Serves the files of the page from memory. No request ever names a path on the disk."""

import gzip
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from coverdisk.server import words
from coverdisk.server.errors import NotFoundError

_FOLDER = Path(__file__).parent / "page"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


class _File(NamedTuple):
    plain: bytes
    compressed: bytes
    headers: dict[str, str]


class PageFiles:
    async def index(self, request: web.Request) -> web.Response:
        return self._respond(request, "index.html")

    async def named(self, request: web.Request) -> web.Response:
        return self._respond(request, request.match_info["name"])

    @cached_property
    def _files(self) -> dict[str, _File]:
        paths = (path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
        return {path.relative_to(_FOLDER).as_posix(): _read(path) for path in paths}

    def _respond(self, request: web.Request, name: str) -> web.Response:
        if not (file := self._files.get(name)):
            raise NotFoundError(words.NO_SUCH_PAGE)
        if request.headers.get("If-None-Match") == file.headers["ETag"]:
            return web.Response(status=304, headers=file.headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers = file.headers | {"Content-Encoding": "gzip"}
            return web.Response(body=file.compressed, headers=headers)
        return web.Response(body=file.plain, headers=file.headers)


def _read(path: Path) -> _File:
    data = path.read_bytes()
    headers = {
        "Content-Type": _TYPES[path.suffix],
        "ETag": f'W/"{sha256(data).hexdigest()[:16]}"',
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
    }
    return _File(data, gzip.compress(data), headers)
