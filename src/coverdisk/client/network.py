"""What a game on a server needs of the network. `coverdisk.network` provides it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from coverdisk.engines.client import Ticket


class Listener(Protocol):
    def on_open(self) -> None:
        """The socket has opened, for the first time or again."""

    def on_message(self, text: str) -> None: ...

    def on_lost(self, reason: str) -> None:
        """The socket has closed, or did not open."""

    def on_missing(self) -> None:
        """The server says that it has no such socket."""


class Socket(Ticket, Protocol):
    def send(self, text: str) -> None:
        """While the socket is not open, the text is dropped."""


class ServerListener(Protocol):
    def on_ready(self, port: int) -> None: ...

    def on_failure(self, reason: str) -> None:
        """The server did not start."""

    def on_offered(self, token: str) -> None:
        """The guest's seat has this token now."""

    def on_not_offered(self, reason: str) -> None: ...


class Server(NamedTuple):
    """One that runs in this process."""

    stop: Callable[[], None]
    """It waits for the server to stop."""
    offer_seat: Callable[[str], None]
    """Give a new token to the guest's seat in the game with this id. No request can do that."""


class Network(Protocol):
    """Callbacks run on the caller's own thread, and never before the call has returned.

    The reason for a failure is a clause, such as "nothing answers there".
    """

    def fetch(
        self,
        url: str,
        body: bytes | None,
        on_reply: Callable[[int, bytes], None],
        on_failure: Callable[[str], None],
    ) -> Ticket:
        """GET or, with a body of JSON, POST. `on_reply` gets the status and the body."""

    def connect(self, url: str, listener: Listener) -> Socket:
        """A WebSocket, which is opened again whenever it closes, until it is cancelled."""

    def serve(self, folder: Path, ports: Sequence[int], listener: ServerListener) -> Server:
        """Run a server on the first of `ports` that is free."""

    @property
    def own_address(self) -> str:
        """The address by which this machine reaches such a server."""

    def addresses(self) -> list[str]:
        """Those by which a friend may reach it, the likeliest first. There is at least one."""
