"""A connection that may stay idle for long, but must send each request promptly."""

import asyncio
import logging

from aiohttp import web
from aiohttp.typedefs import Handler

# Longer than a proxy keeps an idle connection, or it would send a request down one that is closing.
_KEEP_ALIVE_SECONDS = 130
# aiohttp would log each malformed request with its text, which may hold a token.
_SILENT = logging.Logger(__name__, logging.CRITICAL)


class Connection(web.RequestHandler):
    """It closes unless a request's headers come within `patience` seconds of its first byte.

    The first request's time runs from the opening. The application needs `note_request`.
    """

    def __init__(self, server: web.Server, patience: float) -> None:
        super().__init__(
            server,
            loop=asyncio.get_running_loop(),
            keepalive_timeout=_KEEP_ALIVE_SECONDS,
            access_log=None,  # type: ignore[arg-type]
            logger=_SILENT,
        )
        self.is_answering, self._patience = False, patience
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._set_deadline()
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if data and not (self.is_answering or self._deadline):
            self._set_deadline()
        super().data_received(data)

    def connection_lost(self, exc: BaseException | None) -> None:
        self.cancel_deadline()
        super().connection_lost(exc)

    def cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None

    def _set_deadline(self) -> None:
        self._deadline = asyncio.get_running_loop().call_later(self._patience, self.force_close)


@web.middleware
async def note_request(request: web.Request, handler: Handler) -> web.StreamResponse:
    connection = request.protocol
    assert isinstance(connection, Connection)
    connection.cancel_deadline()
    connection.is_answering = True
    try:
        return await handler(request)
    finally:
        connection.is_answering = False
