"""Tries a token at an address, so that a seat is stored only with a link that works."""

from collections.abc import Callable
from typing import Any

import msgspec

from coverdisk.client.network import Network
from coverdisk.client.online import words
from coverdisk.client.online.messages import read_object
from coverdisk.client.online.states import StateReader
from coverdisk.errors import BadInputError, MachineError
from coverdisk.protocol.online import Hello, parse_link


class SeatCheck:
    """A `Listener`, and a `Ticket`. One of its callbacks is called, once."""

    def __init__(
        self,
        network: Network,
        link: str,
        token: str,
        on_state: Callable[[dict[str, Any]], None],
        on_failure: Callable[[BadInputError | MachineError], None],
    ) -> None:
        self._server, game_id = parse_link(link)
        self._token, self._on_state, self._on_failure = token, on_state, on_failure
        self._socket = network.connect(f"{self._server}/api/games/{game_id}/socket", self)

    def cancel(self) -> None:
        self._socket.cancel()

    def on_open(self) -> None:
        self._socket.send(msgspec.json.encode(Hello(self._token)).decode())

    def on_message(self, text: str) -> None:
        try:
            values = read_object(text)
            state = StateReader().read(values) if values.get("type") == "state" else None
        except BadInputError:
            self._fail(BadInputError(words.NOT_A_SERVER.format(server=self._server)))
            return
        if state:
            self.cancel()
            self._on_state(msgspec.to_builtins(state))
        elif values.get("type") == "refused":
            self._fail(BadInputError(words.SEAT_IS_UNKNOWN))

    def on_lost(self, reason: str) -> None:
        self._fail(MachineError(words.UNREACHABLE.format(server=self._server, reason=reason)))

    def on_missing(self) -> None:
        self._fail(BadInputError(words.GAME_IS_GONE))

    def _fail(self, error: BadInputError | MachineError) -> None:
        self.cancel()
        self._on_failure(error)
