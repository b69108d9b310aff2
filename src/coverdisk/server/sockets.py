"""One WebSocket: it reads a client's messages at a limited rate, and never waits to write."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from coverdisk.client.wording import sentence
from coverdisk.protocol.commands import Command, Guess, HideCode, Play, Reason, RefusedError
from coverdisk.protocol.online import SEAT_COMMANDS, Hello, Look, Ping, Pong, Refused
from coverdisk.server import words
from coverdisk.server.errors import UnavailableError
from coverdisk.server.options import (
    MAX_MESSAGE_BYTES,
    MAX_MOVE_LENGTH,
    MESSAGES_PER_SECOND,
    Options,
)
from coverdisk.server.rates import TokenBucket
from coverdisk.server.room import Room

_DECODER: msgspec.json.Decoder[Command] = msgspec.json.Decoder(SEAT_COMMANDS | Hello | Look | Ping)
_ENDED = WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR
_SECONDS_TO_CLOSE = 1


class Socket:
    """Fits `Peer`."""

    def __init__(
        self, request: web.Request, options: Options, *, address: str, server_url: str
    ) -> None:
        self.address, self.server_url = address, server_url
        self._request, self._options = request, options
        self.response = web.WebSocketResponse(
            timeout=_SECONDS_TO_CLOSE,
            autoping=False,
            compress=False,
            max_msg_size=MAX_MESSAGE_BYTES + 1,
        )
        self._rate = TokenBucket(MESSAGES_PER_SECOND, MESSAGES_PER_SECOND)
        self._backlog: deque[tuple[bytes, WSMsgType]] = deque()
        self._backlog_bytes = 0
        self._writer: asyncio.Task[None] | None = None
        self._closer: asyncio.Task[None] | None = None

    async def serve(self, room: Room, allowance: TokenBucket) -> None:
        """Until either end closes it. `allowance` is shared with its address's other sockets."""
        await self.response.prepare(self._request)

        def require_hello() -> None:
            if not room.has_greeted(self):
                self.close(WSCloseCode.POLICY_VIOLATION)

        timer = asyncio.get_running_loop().call_later(self._options.patience_seconds, require_hello)
        try:
            with suppress(ConnectionError):
                while message := await self._receive(allowance):
                    await self._answer(room, message)
        finally:
            timer.cancel()
            room.leave(self)
            self.close(WSCloseCode.GOING_AWAY)
            assert self._closer
            await self._closer

    def send(self, message: msgspec.Struct) -> None:
        self._queue(msgspec.json.encode(message), WSMsgType.TEXT)

    def ask_for_receipt(self, label: bytes) -> None:
        """Every WebSocket answers a ping with its data, so a client need do nothing."""
        self._queue(label, WSMsgType.PING)

    def close(self, code: int) -> None:
        self._closer = self._closer or asyncio.create_task(self._close(code))

    def _queue(self, data: bytes, kind: WSMsgType) -> None:
        if self._closer:
            return
        if self._backlog_bytes > self._options.max_backlog_bytes:
            self._abort()
            return
        self._backlog.append((data, kind))
        self._backlog_bytes += len(data)
        self._writer = self._writer or asyncio.create_task(self._write())

    async def _receive(self, allowance: TokenBucket) -> WSMessage | None:
        """The next message that has data, or None at the end."""
        pinged = False
        while not self._closer:
            # Even with nothing to wait for, the other sockets get a turn between two messages.
            await asyncio.sleep(max(self._rate.reserve(), allowance.reserve()))
            try:
                async with asyncio.timeout(self._options.silence_seconds):
                    if pinged:
                        await self.response.ping()
                    message = await self.response.receive()
                    if message.type is WSMsgType.PING:
                        await self.response.pong(message.data)
            except TimeoutError:
                if pinged:
                    break
                pinged = True
                continue
            if message.type in _ENDED:
                break
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PONG):
                return message
            pinged = False
        return None

    async def _answer(self, room: Room, message: WSMessage) -> None:
        if message.type is WSMsgType.PONG:
            with suppress(UnavailableError):  # The next state asks again.
                await room.take_receipt(self, bytes(message.data))
            return
        try:
            match command := _decode(message.data):
                case Hello():
                    room.greet(self, command)
                case Ping():
                    self.send(Pong())
                case _ if not room.has_greeted(self):
                    raise RefusedError(Reason.NOT_ALLOWED, words.HELLO_FIRST)
                case Look(moves):
                    self.send(room.session.game.look(moves))
                case _:
                    await room.submit(self, command)
        except RefusedError as error:
            self.send(Refused(error.reason, sentence(str(error))))
        except UnavailableError as error:
            self.send(Refused(Reason.UNAVAILABLE, str(error)))

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._backlog:
                data, kind = self._backlog.popleft()
                self._backlog_bytes -= len(data)
                await self.response.send_frame(data, kind)
        self._writer = None

    async def _close(self, code: int) -> None:
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(_SECONDS_TO_CLOSE):
                if self._writer:
                    await self._writer
                await self.response.close(code=code)
        # A transport waits to send what it holds, which a client that never reads will not allow.
        if (transport := self._request.transport) and transport.get_write_buffer_size():
            self._abort()

    def _abort(self) -> None:
        self._backlog.clear()
        self.close(WSCloseCode.POLICY_VIOLATION)
        if transport := self._request.transport:
            transport.abort()


def _decode(data: str | bytes) -> Command:
    try:
        command = _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        cause = str(error)[:200]
        raise RefusedError(Reason.BAD_MESSAGE, words.BAD_MESSAGE.format(cause=cause)) from None
    # A long text is slow to parse, and a long number cannot be written into a refusal.
    match command:
        case Play(text) | HideCode(text) | Guess(text) if len(text) > MAX_MOVE_LENGTH:
            raise RefusedError(Reason.ILLEGAL, words.TOO_LONG.format(most=MAX_MOVE_LENGTH))
        case Play(moves=moves) | Guess(moves=moves) if moves.bit_length() > 64:
            raise RefusedError(Reason.STALE, words.TOO_MANY_MOVES)
    return command
