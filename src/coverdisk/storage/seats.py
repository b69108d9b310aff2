"""A seat at a game on a server: the link, the token that proves whose it is, and the last state."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any

from coverdisk import hexx
from coverdisk.cracker import Clue, Code, Marks, Size
from coverdisk.cracker.game import View
from coverdisk.errors import BadInputError
from coverdisk.saved import Saved
from coverdisk.saved.cracker import Mode, SavedCracker
from coverdisk.saved.hexx import Player, SavedHexx
from coverdisk.storage.errors import at
from coverdisk.storage.json_text import checked_version, convert
from coverdisk.storage.names import plain_name

FORMAT = "coverdisk-seat"
VERSION = 1


class Waiting(Enum):
    OWN_ANSWER = auto()
    THEIR_ANSWER = auto()
    """To a request for a rematch."""
    RESULT = auto()
    """For the result to reach the friend."""
    LOSER = auto()
    """For the loser of a duel to finish their board."""


@dataclass(eq=False, repr=False)
class _Shown:
    game: str
    position: str = ""
    guesses: tuple[str, ...] = ()
    marks: tuple[tuple[int, int], ...] = ()


@dataclass(eq=False, repr=False)
class _Member:
    name: str
    joined: bool


@dataclass(eq=False, repr=False)
class _Request:
    seat: str


@dataclass(eq=False, repr=False)
class _Room:
    players: dict[str, _Member]
    expires: int
    request: _Request | None = None
    all_told: bool = False


@dataclass(eq=False, repr=False)
class _Duel:
    winner: str | None = None


@dataclass(eq=False, repr=False)
class StateKeys:
    """As much of a server's state as a list of games needs."""

    seat: str
    moves: int
    over: bool
    shown: _Shown
    room: _Room
    board: str = ""
    size: Size | None = None
    duel: _Duel | None = None


@dataclass(frozen=True, kw_only=True)
class SavedSeat:
    """`state` is the server's last message of that type. A `hosted` game's server is this one."""

    link: str
    token: str = field(repr=False)
    hosted: bool = False
    state: dict[str, Any] = field(repr=False)
    unsent: dict[str, Any] | None = field(default=None, repr=False)
    """A command that was given at that state, and that the server has not answered."""

    @cached_property
    def summary(self) -> StateKeys:
        with at('"state"'):
            keys = convert(self.state, StateKeys)
            if keys.shown.game != ("cracker" if keys.size else "hexx"):
                raise BadInputError("this is neither Hexx nor Cracker")
            return keys

    @property
    def finished(self) -> bool:
        """Whether nothing is left to do. A host still has to give their friend the result."""
        keys = self.summary
        if keys.room.request or self.unsent:
            return False
        if self.hosted:
            return keys.room.all_told
        return keys.over or bool(keys.duel and keys.duel.winner == keys.seat)

    @property
    def waits_for(self) -> Waiting | None:
        """Why a game that has had its result is still unfinished."""
        keys, request = self.summary, self.summary.room.request
        if not (keys.over or (keys.duel and keys.duel.winner)):
            return None
        if request:
            return Waiting.THEIR_ANSWER if request.seat == keys.seat else Waiting.OWN_ANSWER
        return Waiting.RESULT if keys.over else Waiting.LOSER

    @property
    def players(self) -> tuple[Player, ...]:
        """A seat that is still free has no name."""
        members = self.summary.room.players.values()
        return tuple(Player(plain_name(each.name) if each.joined else "") for each in members)

    def board(self) -> Saved:
        """The board as this seat last saw it, for a picture. It has no history and no secret."""
        shown, size = self.summary.shown, self.summary.size
        if not size:
            return SavedHexx(game=hexx.Game.from_position(hexx.Position.parse(shown.position)))
        pairs = zip(shown.guesses, shown.marks, strict=False)
        clues = tuple(Clue(Code.parse(guess), Marks(*marks)) for guess, marks in pairs)
        return SavedCracker(game=View(size, clues), mode=Mode.DUEL)

    def to_json(self) -> dict[str, Any]:
        keys = {"link": self.link, "token": self.token, "hosted": self.hosted, "state": self.state}
        unsent = {"unsent": self.unsent} if self.unsent else {}
        return {"format": FORMAT, "version": VERSION} | keys | unsent


def from_json(values: dict[str, Any]) -> SavedSeat:
    checked_version(values, VERSION)
    return convert(values, SavedSeat)
