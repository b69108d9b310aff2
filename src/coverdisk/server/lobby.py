"""Every room of a server. One that nobody is using is dropped from memory, and read back later."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, suppress
from hashlib import sha256
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from coverdisk.protocol.online import Join, NewCracker, NewHexx, Seated, new_token
from coverdisk.server import words
from coverdisk.server.database import Claim, Database
from coverdisk.server.errors import ConflictError, NotFoundError, TooManyError, UnavailableError
from coverdisk.server.fair_queue import FairQueue
from coverdisk.server.options import KEEP_DAYS, Options
from coverdisk.server.room import Room
from coverdisk.server.session import Session, digest_of

_IDLE_ROOMS_KEPT = 100

_log = logging.getLogger(__name__)


class Lobby:
    def __init__(self, database: Database, queue: FairQueue, options: Options) -> None:
        self._database, self._queue, self._options = database, queue, options
        self._rooms: dict[str, Room] = {}
        self._users: Counter[str] = Counter()
        self._idle: dict[str, Room] = {}
        """The rooms in memory that have no user, from the longest idle."""
        self._claiming: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def start_game(
        self, wanted: NewHexx | NewCracker, server_url: str, allowance: AbstractContextManager[None]
    ) -> Seated:
        """`allowance` is entered only if the game is not one that this request has started."""
        token = wanted.token or new_token()
        request = sha256(msgspec.json.encode(replace(wanted, token=None))).hexdigest()
        async with self._earlier_claim(token, request) as claim:
            if not claim:
                with allowance:
                    claim = await self._add_game(wanted, token, request)
        async with self.room(claim.id) as room:
            return room.seated(token, server_url)

    async def join(self, room: Room, wanted: Join, server_url: str) -> Seated:
        token, room_id = wanted.token or new_token(), room.session.facts.id
        request = f"join {room_id}"
        async with self._earlier_claim(token, request) as claim:
            if not claim:
                await room.join(wanted.name, token, Claim(digest_of(token), room_id, request))
        return room.seated(token, server_url)

    @asynccontextmanager
    async def room(self, room_id: str) -> AsyncIterator[Room]:
        """The room stays in memory meanwhile. Raises `NotFoundError`."""
        room = self._rooms.get(room_id) or self._read(room_id)
        if not room or room.is_gone:
            raise NotFoundError(words.NO_SUCH_GAME.format(days=KEEP_DAYS))
        with self._using(room):
            with suppress(UnavailableError):  # The room itself will try again.
                await room.check_clock()
            yield room

    async def expire(self) -> None:
        for room_id, room in list(self._rooms.items()):
            if room.is_gone:
                self._drop(room_id)
        await self._database.delete_expired()

    def say_host_has_left(self) -> None:
        for room in self._rooms.values():
            room.say_host_has_left()

    def close(self) -> None:
        for room_id in list(self._rooms):
            self._drop(room_id)

    @asynccontextmanager
    async def _earlier_claim(self, token: str, request: str) -> AsyncIterator[Claim | None]:
        """Other requests with this token wait meanwhile. Raises `ConflictError`."""
        async with self._claiming.setdefault(digest := digest_of(token), asyncio.Lock()):
            if (claim := self._database.read_claim(digest)) and claim.request != request:
                raise ConflictError(words.TOKEN_IN_USE)
            yield claim

    async def _add_game(self, wanted: NewHexx | NewCracker, token: str, request: str) -> Claim:
        if self._database.count() >= self._options.max_games:
            raise TooManyError(words.SERVER_FULL, 3600)
        session = Session.start(wanted, token, self._database.uptime)
        claim = Claim(digest_of(token), session.facts.id, request)
        await self._database.write(session.to_row(self._database.uptime), claim=claim)
        self._open(session)
        return claim

    def _read(self, room_id: str) -> Room | None:
        if not (row := self._database.read(room_id)):
            return None
        try:
            return self._open(Session.from_row(row, self._database.uptime))
        except ValueError as error:
            _log.error("A stored game cannot be read, and is left as it is: %s", error)
            raise UnavailableError(words.DAMAGED) from error

    def _open(self, session: Session) -> Room:
        room = Room(session, self._database, self._queue, self._options)
        self._rooms[session.facts.id] = room
        return room

    @contextmanager
    def _using(self, room: Room) -> Iterator[Room]:
        room_id = room.session.facts.id
        self._idle.pop(room_id, None)
        self._users[room_id] += 1
        try:
            yield room
        finally:
            self._users[room_id] -= 1
            if not self._users[room_id]:
                del self._users[room_id]
                self._rest(room_id)

    def _rest(self, room_id: str) -> None:
        if room := self._rooms.get(room_id):
            self._idle[room_id] = room
        for oldest in list(self._idle)[:-_IDLE_ROOMS_KEPT]:
            if not self._idle[oldest].busy:
                self._drop(oldest)

    def _drop(self, room_id: str) -> None:
        self._idle.pop(room_id, None)
        self._rooms.pop(room_id).close()
