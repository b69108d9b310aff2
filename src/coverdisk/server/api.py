"""The HTTP side of the protocol: its routes, its refusals and its headers."""

import asyncio
import io
import logging
import math
from typing import Any, TypeVar

import msgspec
from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler
from msgspec.structs import replace

from coverdisk.client.wording import sentence
from coverdisk.errors import BadInputError, quoted
from coverdisk.protocol.online import Join, NewCracker, NewHexx, link_of
from coverdisk.server import words
from coverdisk.server.catalogue import catalogue
from coverdisk.server.errors import RequestError, TooLargeError, TooManyError, TooSlowError
from coverdisk.server.guard import Guard
from coverdisk.server.lobby import Lobby
from coverdisk.server.options import MAX_MESSAGE_BYTES, Options
from coverdisk.server.page_files import PageFiles
from coverdisk.server.sockets import Socket
from coverdisk.storage.json_text import convert
from coverdisk.storage.names import MAX_NAME_LENGTH, plain_name

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; font-src 'self'; manifest-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
    "Server": "Coverdisk",
}

Body = TypeVar("Body", Join, NewHexx, NewCracker)
_log = logging.getLogger(__name__)


class Api:
    def __init__(self, lobby: Lobby, guard: Guard, options: Options) -> None:
        self._lobby, self._guard, self._options = lobby, guard, options
        self._sockets: set[Socket] = set()

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guarded], client_max_size=MAX_MESSAGE_BYTES)
        page = PageFiles()
        app.add_routes(
            [
                web.get("/", page.index),
                web.get("/g/{id}", page.index),
                web.get("/page/{name:.+}", page.named),
                web.get("/api/catalogue", _catalogue),
                web.post("/api/games", self._start),
                web.get("/api/games/{id}", self._invitation),
                web.post("/api/games/{id}/join", self._join),
                web.get("/api/games/{id}/file", self._file),
                web.get("/api/games/{id}/qr.svg", self._qr_code),
                web.get("/api/games/{id}/socket", self._socket),
            ]
        )
        app.on_response_prepare.append(_add_headers)
        app.on_shutdown.append(self._close_sockets)
        return app

    @web.middleware
    async def _guarded(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            self._guard.check(request)
            return await handler(request)
        except BadInputError as error:
            return _refusal(400, sentence(str(error)))
        except RequestError as error:
            response = _refusal(error.status, str(error))
            if isinstance(error, TooManyError):
                response.headers["Retry-After"] = str(math.ceil(error.retry_seconds))
            return response
        except web.HTTPMethodNotAllowed as error:
            response = _refusal(error.status, words.WRONG_METHOD)
            response.headers["Allow"] = error.headers["Allow"]
            return response
        except web.HTTPNotFound as error:
            return _refusal(error.status, words.NO_SUCH_PAGE)
        except Exception:
            _log.exception("A request failed.")
            return _refusal(500, words.FAULT)

    async def _start(self, request: web.Request) -> web.Response:
        values = await self._read(request)
        wanted: NewHexx | NewCracker
        match values.get("game"):
            case "hexx":
                wanted = _checked(values, NewHexx)
            case "cracker":
                wanted = _checked(values, NewCracker)
            case _:
                raise BadInputError('"game" must be "hexx" or "cracker"')
        with self._guard.starting_game(request):
            return _json(await self._lobby.start_game(wanted, self._guard.url_for(request)), 201)

    async def _invitation(self, request: web.Request) -> web.Response:
        async with self._lobby.room(request.match_info["id"]) as room:
            return _json(room.invitation(self._guard.url_for(request)))

    async def _join(self, request: web.Request) -> web.Response:
        async with self._lobby.room(request.match_info["id"]) as room:
            name = _checked(await self._read(request), Join).name
            return _json(await room.join(name, self._guard.url_for(request)))

    async def _file(self, request: web.Request) -> web.Response:
        text = request.query.get("round")
        if text is not None and not (text.isascii() and text.isdigit() and len(text) < 10):
            raise BadInputError(f"{quoted(text)} is not the number of a round")
        async with self._lobby.room(request.match_info["id"]) as room:
            facts, number = room.session.facts, int(text) if text else None
            response = _json(msgspec.Raw(room.file(number)))
            game = room.session.game.particulars()["game"]
        name = f"{game}-{facts.id[:6]}-{number or facts.round}"
        response.headers["Content-Disposition"] = f'attachment; filename="{name}.json"'
        return response

    async def _qr_code(self, request: web.Request) -> web.Response:
        import segno  # Slow to import, and seldom wanted.

        async with self._lobby.room(request.match_info["id"]) as room:
            code = segno.make_qr(
                link_of(self._guard.url_for(request), room.session.facts.id), mask=0
            )
        code.save(picture := io.BytesIO(), kind="svg", light="white", omitsize=True)
        return web.Response(body=picture.getvalue(), content_type="image/svg+xml")

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        address = self._guard.address_of(request)
        socket = Socket(
            request, self._options, address=address, server_url=self._guard.url_for(request)
        )
        with self._guard.holding_socket(request) as allowance:
            async with self._lobby.room(request.match_info["id"]) as room:
                if not socket.response.can_prepare(request):
                    raise BadInputError(words.NOT_A_SOCKET)
                self._sockets.add(socket)
                try:
                    await socket.serve(room, allowance)
                finally:
                    self._sockets.remove(socket)
        return socket.response

    async def _close_sockets(self, _: web.Application) -> None:
        for socket in self._sockets:
            socket.close(WSCloseCode.GOING_AWAY)

    async def _read(self, request: web.Request) -> dict[str, Any]:
        """The body's JSON object. No body at all counts as an empty one."""
        if (request.content_length or 0) > MAX_MESSAGE_BYTES:
            raise TooLargeError(words.TOO_LARGE)
        try:
            async with asyncio.timeout(self._options.patience_seconds):
                body = await request.read()
            return msgspec.json.decode(body or b"{}", type=dict[str, Any])
        except web.HTTPRequestEntityTooLarge:
            raise TooLargeError(words.TOO_LARGE) from None
        except (TimeoutError, ConnectionError):
            raise TooSlowError(words.TOO_SLOW) from None
        except (
            msgspec.DecodeError,
            UnicodeError,
            RecursionError,
            web.RequestPayloadError,
        ) as error:
            raise BadInputError(f"the body is not a JSON object: {error}") from None


def _checked(values: dict[str, Any], kind: type[Body]) -> Body:
    body = convert(values, kind)
    return replace(body, name=plain_name(body.name[: 10 * MAX_NAME_LENGTH]))


async def _catalogue(_: web.Request) -> web.Response:
    return _json(msgspec.Raw(catalogue()))


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


def _json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")


def _refusal(status: int, message: str) -> web.Response:
    return _json({"message": message}, status)
