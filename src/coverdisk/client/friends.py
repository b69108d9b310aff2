"""Taking a seat at a game on a server, by inviting a friend or by joining one."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from http import HTTPStatus
from typing import Any, Literal

import msgspec

from coverdisk.client import destinations as to
from coverdisk.client.context import Context
from coverdisk.client.online import words
from coverdisk.client.online.addresses import Reach, reach_of, read_link, server_url
from coverdisk.client.online.hosting import Hosting
from coverdisk.client.online.messages import read_as, read_object
from coverdisk.cracker import Size
from coverdisk.engines.client import Ticket
from coverdisk.errors import BadInputError, MachineError
from coverdisk.hexx import Board
from coverdisk.hexx.clock import TimeControl
from coverdisk.protocol.online import Join, NewCracker, NewHexx, link_of, parse_link
from coverdisk.storage.autosave import Autosave, StoredGame, stored_games
from coverdisk.storage.board_text import format_board
from coverdisk.storage.names import plain_name
from coverdisk.storage.seats import SavedSeat
from coverdisk.storage.settings import Setting

NAME = Setting("friends.name", "")
SERVER = Setting("friends.server", "")
USE_SERVER = Setting("friends.use_server", False)

SeatChoice = Literal["pink", "blue", "random"]
SEATS: dict[SeatChoice, str] = {"pink": "Pink", "blue": "Blue", "random": "Either"}
PLACES = {False: "This network", True: "A server"}
PLACE_GISTS = {
    False: "This machine serves the game to your local network, while the game is open.",
    True: "The game is kept on a Coverdisk server, so you can both come and go.",
}


@dataclass(frozen=True, slots=True)
class Inviter:
    """Who invites, and where. The `server` is an address as it was typed."""

    name: str
    use_server: bool
    server: str

    @staticmethod
    def last(context: Context) -> "Inviter":
        return Inviter(
            context.settings[NAME], context.settings[USE_SERVER], context.settings[SERVER]
        )


def hexx_game(board: Board, seat: SeatChoice, clock: TimeControl | None) -> NewHexx:
    text = format_board(board)
    return NewHexx(
        board_text=text, rules=board.rules, bonuses=board.bonuses, seat=seat, clock=clock
    )


def cracker_duel(size: Size) -> NewCracker:
    return NewCracker(
        pegs=size.pegs, colours=size.colours, guesses=size.guesses, repeats=size.repeats
    )


class _Seated(msgspec.Struct):
    """As much of the protocol's `Seated` as is stored, with its state already read."""

    id: str
    token: str
    state: dict[str, Any]


class SeatTaker:
    """Gets a seat and stores it. The game then opens like any other that is unfinished.

    `on_failure` is given an error to tell the player, and another try may follow. Either callback
    may be called at once.
    """

    def __init__(
        self,
        context: Context,
        on_seated: Callable[[to.Resume], object],
        on_failure: Callable[[BadInputError | MachineError], object],
    ) -> None:
        self._context, self._on_seated, self._on_failure = context, on_seated, on_failure
        self._autosave = Autosave()
        self._hosting: Hosting | None = None
        self._inviting: Ticket | None = None
        self.busy = False

    def invite(self, game: NewHexx | NewCracker, inviter: Inviter) -> None:
        self._begin(partial(self._invite, game, inviter))

    def join(self, link: str, name: str) -> None:
        """Take the free seat, or go back to the one that is stored for this game."""
        self._begin(partial(self._join, link, name))

    def cancel(self) -> None:
        """A seat that has been asked for by `join` is still stored: it is given only once."""
        self._on_seated, self._on_failure = lambda _: None, lambda _: None
        if self._inviting or self._hosting:
            self._end()

    def _begin(self, step: Callable[[], None]) -> None:
        if not self.busy:
            self.busy = True
            self._attempt(step)

    def _attempt(self, step: Callable[..., None], *details: object) -> None:
        try:
            step(*details)
        except (BadInputError, MachineError) as error:
            self._fail(error)

    def _invite(self, game: NewHexx | NewCracker, inviter: Inviter) -> None:
        context, game = self._context, msgspec.structs.replace(game, name=self._named(inviter.name))

        def create(server: str) -> None:
            self._inviting = self._post(server, "/api/games", game)

        if inviter.use_server:
            create(server := server_url(inviter.server))
            context.remember(SERVER, server)
        else:
            folder = self._autosave.server_folder
            hosting = Hosting(context.network, folder, "", lambda: create(hosting.url), self._fault)
            self._hosting = hosting
        context.remember(USE_SERVER, inviter.use_server)

    def _join(self, link: str, name: str) -> None:
        server, game_id = read_link(link)
        if known := _stored_seat(server, game_id):
            with closing(Autosave()) as autosave:
                seat = autosave.claim(known.id)
                if isinstance(seat, SavedSeat) and not seat.hosted:
                    autosave.write(replace(seat, link=link_of(server, game_id)))
            self.busy = False
            self._on_seated(to.Resume(known.id))
        else:
            self._post(server, f"/api/games/{game_id}/join", Join(self._named(name)))

    def _named(self, name: str) -> str:
        self._context.remember(NAME, plain_name(name))
        return plain_name(name)

    def _post(self, server: str, path: str, body: msgspec.Struct) -> Ticket:
        return self._context.network.fetch(
            server + path,
            msgspec.json.encode(body),
            partial(self._attempt, self._take_reply, server),
            lambda reason: self._fault(words.UNREACHABLE.format(server=server, reason=reason)),
        )

    def _take_reply(self, server: str, status: int, body: bytes) -> None:
        try:
            values = read_object(body)
            if status >= HTTPStatus.BAD_REQUEST and isinstance(values.get("message"), str):
                is_fault = status >= HTTPStatus.TOO_MANY_REQUESTS
                self._fail((MachineError if is_fault else BadInputError)(values["message"]))
                return
            seated, hosting = read_as(values, _Seated), self._hosting
            link = link_of(hosting.shared_urls[0] if hosting else server, seated.id)
            seat = SavedSeat(
                link=link, token=seated.token, hosted=bool(hosting), state=seated.state
            )
            # What cannot be read now could not be opened later.
            parse_link(link)
            seat.board()
        except BadInputError:
            raise BadInputError(words.NOT_A_SERVER.format(server=server)) from None
        self._autosave.write(seat)
        game_id = str(self._autosave.id)
        self._end(keep=True)
        self._on_seated(to.Resume(game_id))

    def _fault(self, message: str) -> None:
        self._fail(MachineError(message))

    def _fail(self, error: BadInputError | MachineError) -> None:
        self._end()
        self._on_failure(error)

    def _end(self, *, keep: bool = False) -> None:
        """The game starts its own server when it opens."""
        if self._inviting:
            self._inviting.cancel()
        if self._hosting:
            self._hosting.stop()
        if not keep:
            with suppress(MachineError):
                self._autosave.discard()
        self._autosave.close()
        self._hosting, self._inviting, self.busy = None, None, False


def _stored_seat(server: str, game_id: str) -> StoredGame | None:
    """A host's address on a local network can change. Elsewhere, a token stays with its server."""
    for game in stored_games():
        with suppress(BadInputError):
            old_server, old_id = parse_link(game.link)
            is_local = Reach.INTERNET not in map(reach_of, (server, old_server))
            if old_id == game_id and (game.hosted or is_local or server == old_server):
                return game
    return None
