"""A seat at a game on a server. It keeps the seat stored, and mends a lost connection."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any, Generic, TypeVar

import msgspec

from coverdisk.client import wording
from coverdisk.client.autosaver import Autosaver
from coverdisk.client.context import Context
from coverdisk.client.network import Socket
from coverdisk.client.online import words
from coverdisk.client.online.hosting import Hosting, port_of
from coverdisk.client.online.messages import read_as, read_object
from coverdisk.errors import BadInputError, MachineError
from coverdisk.protocol.commands import Command, Reason, RefusedError
from coverdisk.protocol.cracker import Seat
from coverdisk.protocol.online import Hello, Refused, RoomChanged, link_of, parse_link
from coverdisk.protocol.room import Room
from coverdisk.protocol.updates import Update
from coverdisk.storage import files
from coverdisk.storage.autosave import Autosave
from coverdisk.storage.cracker_games import SavedCracker
from coverdisk.storage.seats import SavedSeat

UpdateT = TypeVar("UpdateT", bound=Update)

# What a date and a QR code can hold, with room to spare.
_LATEST_EXPIRY, _LONGEST_LINK = 1 << 33, 300


class Status(Enum):
    CONNECTING = auto()
    CONNECTED = auto()
    LOST = auto()
    """The connection is being tried again."""
    FAILED = auto()
    """Trying again would not help."""


class RemoteGame(Generic[UpdateT]):
    """A `Connection`, and the `Listener` of its socket.

    It opens on the stored state, and touches the network only once it is started. One command at
    a time is `unanswered`, and is sent again after each reconnection until a state or a refusal
    answers it. A refusal goes to `on_failure`.
    """

    def __init__(
        self, context: Context, seat: SavedSeat, autosave: Autosave, kind: type[UpdateT]
    ) -> None:
        self._context, self._seat, self._autosave, self._kind = context, seat, autosave, kind
        self._server, self._id = parse_link(seat.link)
        self.update, self.room = self._read_state(seat.state)
        """`room` may be newer than the update's own."""
        self.status, self.trouble = Status.CONNECTING, ""
        self.unanswered: Command | None = None
        self.on_presence: Callable[[], None] = lambda: None
        """Called when the status or the room has changed, and the game has not."""
        self._socket: Socket | None = None
        self._hosting: Hosting | None = None
        self._stored, self._recorded_round = True, 0
        self.listen(lambda: None, lambda _: None)

    @property
    def seat(self) -> str:
        """It changes with a rematch of Hexx."""
        return str(self._seat.state["seat"])

    @property
    def hosted(self) -> bool:
        return self._seat.hosted

    @property
    def links(self) -> list[str]:
        """Those that a friend can use, the likeliest first. None while no server is running."""
        if not self.hosted:
            return [self.room.link if len(self.room.link) <= _LONGEST_LINK else self._seat.link]
        servers = self._hosting.shared_urls if self._hosting else []
        return [link_of(server, self._id) for server in servers]

    def listen(self, on_update: Callable[[], None], on_failure: Callable[[str], None]) -> None:
        self._on_update, self._on_refusal = on_update, on_failure

    def start(self) -> None:
        if self._socket or self._hosting:
            return
        if self.hosted:
            network, folder = self._context.network, self._autosave.server_folder
            self._hosting = Hosting(network, folder, self._seat.link, self._on_hosted, self._fail)
        else:
            self._connect(self._server)

    def pause(self) -> None:
        """A friend cannot be kept waiting."""

    def send(self, command: Command) -> None:
        if self.status is Status.FAILED:
            raise RefusedError(Reason.UNAVAILABLE, self.trouble)
        if command == self.unanswered:
            return  # A double click.
        if self.unanswered:
            raise RefusedError(Reason.STALE, words.STILL_SENDING)
        if not self.update.allows(type(command)):
            raise RefusedError(Reason.NOT_ALLOWED, wording.NOT_NOW)
        self.unanswered = command
        if self.status is Status.CONNECTED:
            self._transmit(command)
        else:
            self.on_presence()

    def saved(self) -> files.Saved:
        """A duel is given from this seat's side."""
        if not self.update.file:
            raise BadInputError(words.SAVED_WHEN_OVER)
        saved = files.from_json(self.update.file)
        if isinstance(saved, SavedCracker) and saved.rival and self.seat == Seat.SECOND.value:
            return saved.swapped()
        return saved

    def flush(self) -> bool:
        """The server has the game, and the seat was stored when it was taken."""
        return True

    def close(self) -> None:
        if self._socket:
            self._socket.cancel()
        if self._hosting:
            self._hosting.stop()
        try:
            if self.hosted and self.update.over:
                self._autosave.discard()
        except MachineError as error:
            self._context.notify(str(error))
        self._autosave.close()

    def on_open(self) -> None:
        self._transmit(Hello(self._seat.token, file=True))

    def on_message(self, text: str) -> None:
        try:
            values = read_object(text)
            match values.get("type"):
                case "state":
                    self._take_state(values)
                case "room":
                    self.room = self._checked(read_as(values, RoomChanged).room, self.seat)
                    self.on_presence()
                case "refused":
                    self._take_refusal(read_as(values, Refused))
        except BadInputError:
            self._fail(words.UNREADABLE)

    def on_lost(self, reason: str) -> None:
        self.status, self.trouble = Status.LOST, reason
        self.on_presence()

    def on_missing(self) -> None:
        self._fail(words.GAME_IS_GONE)

    def _on_hosted(self) -> None:
        assert self._hosting
        link, has_friend = self.links[0], all(each.joined for each in self.room.players.values())
        if has_friend and self._seat.link not in self.links:
            self._context.notify(words.LINK_HAS_MOVED.format(link=link))
        # A browser keeps its seat by the link, so a port that a friend has used stays first choice.
        if not has_friend or port_of(link) == port_of(self._seat.link):
            self._seat = replace(self._seat, link=link)
        self._connect(self._hosting.url)

    def _connect(self, server: str) -> None:
        self._socket = self._context.network.connect(f"{server}/api/games/{self._id}/socket", self)

    def _transmit(self, command: Command) -> None:
        if self._socket:
            self._socket.send(msgspec.json.encode(command).decode())

    def _read_state(self, values: dict[str, Any]) -> tuple[UpdateT, Room]:
        update = read_as(values, self._kind)
        return update, self._checked(update.room, str(values.get("seat")))

    def _checked(self, room: Room | None, seat: str) -> Room:
        if not (room and seat in room.players and 0 < room.expires < _LATEST_EXPIRY):
            raise BadInputError(words.UNREADABLE)
        return room

    def _take_state(self, values: dict[str, Any]) -> None:
        before, was_connected = (
            (self.room.round, self.update.moves),
            self.status is Status.CONNECTED,
        )
        self.update, self.room = self._read_state(values)
        self._seat, self.status = replace(self._seat, state=values), Status.CONNECTED
        if command := self.unanswered:
            moved_on = before != (self.room.round, self.update.moves)
            if moved_on or not self.update.allows(type(command)):
                self.unanswered = None
            elif not was_connected:
                self._transmit(command)
        self._on_update()
        self._store()

    def _take_refusal(self, refused: Refused) -> None:
        self.unanswered = None
        if refused.reason is Reason.BAD_TOKEN:
            self._fail(words.SEAT_IS_UNKNOWN)
        else:
            self._on_refusal(wording.sentence(refused.message))

    def _store(self) -> None:
        """The result goes first, since a seat that is stored as finished may be deleted."""
        if self.update.file and self._recorded_round != self.room.round:
            self._recorded_round = self.room.round
            Autosaver(self._context).keep_finished(self.saved())
        try:
            self._autosave.write(self._seat)
        except MachineError as error:
            if self._stored:
                self._context.notify(wording.NO_AUTOSAVE.format(reason=error))
            self._stored = False
        else:
            self._stored = True

    def _fail(self, reason: str) -> None:
        if self._socket:
            self._socket.cancel()
        self.status, self.trouble, self.unanswered = Status.FAILED, reason, None
        self.on_presence()
