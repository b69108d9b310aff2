"""What a seat is told of a game of Cracker."""

import datetime
from enum import Enum

from msgspec import Struct

from coverdisk.cracker import Clue, Code, Game, Marks, Outcome, Size
from coverdisk.cracker.game import View
from coverdisk.protocol.commands import Pencil
from coverdisk.protocol.updates import Update
from coverdisk.saved.cracker import Mode, SavedCracker, cost_of


class Seat(Enum):
    FIRST = "first"
    SECOND = "second"

    @property
    def other(self) -> "Seat":
        return Seat.SECOND if self is Seat.FIRST else Seat.FIRST


class Phase(Enum):
    """What the game is waiting for."""

    CODE = "code"
    """The maker is to hide a code."""
    GUESS = "guess"
    REPLY = "reply"
    """The devious maker is to choose the code by which the pending guess is marked."""
    MARKS = "marks"
    """A maker whose code is in their head is to mark the pending guess."""
    CHECK = "check"
    """The breaker is to check that some code fits those marks."""
    CLASH = "clash"
    """None does, so the maker is to correct them."""
    PAUSED = "paused"
    """A guess of the computer's was taken back, and it is to be told to go on."""
    RIVAL = "rival"
    """This seat has finished its board of a duel, and the other has not."""
    ROUND_OVER = "round-over"
    OVER = "over"


class Duellist(Struct, frozen=True):
    """`code` is the one that this player hid, and `marks` are those that their guesses earned."""

    name: str
    hidden: bool
    code: str | None
    marks: tuple[tuple[int, int], ...]
    guesses: tuple[str, ...] | None
    score: int | None
    """The guesses that they needed, once their board is finished."""


class Duel(Struct, frozen=True):
    """Until it is over, only a player's own code and guesses are given.

    The `winner` is set as soon as that is certain. A draw has none.
    """

    players: dict[Seat, Duellist]
    winner: Seat | None
    resigned: Seat | None


class Shown(Struct, frozen=True, omit_defaults=True, tag_field="game", tag="cracker"):
    """The board as `coverdisk show --json` prints it."""

    marks: tuple[tuple[int, int], ...]
    outcome: Outcome | None
    guesses: tuple[str, ...]
    mode: Mode = Mode.ORIGINAL
    code: str | None = None
    repeats: bool = True
    given_up: bool = False
    duel: Duel | None = None
    """Of a file. An update has a `duel` of its own."""


class Marked(Struct, frozen=True, tag="marked"):
    number: int
    guess: str
    marks: tuple[int, int]


class Ended(Struct, frozen=True, tag="ended"):
    outcome: Outcome


Event = Marked | Ended


class Standings(Struct, frozen=True):
    """A match between two people. `scores` are the guesses that each has needed so far."""

    names: dict[Seat, str]
    scores: dict[Seat, int]
    round: int
    rounds: int
    costs: tuple[int, ...] = ()
    """The guesses that each finished round cost its breaker. The second seat breaks first."""


class CrackerUpdate(Update, frozen=True, kw_only=True, tag="state"):
    seat: Seat | None
    """None is a watcher."""
    shown: Shown
    events: tuple[Event, ...]
    size: Size
    phase: Phase
    breaker: Seat
    pending: str | None = None
    """A guess that has no marks yet."""
    left: int | None = None
    """How many codes fit, if the computer is the breaker and has counted them."""
    clash: tuple[int, ...] = ()
    pencil: tuple[Pencil, ...] = ()
    date: datetime.date | None = None
    """Of a daily code."""
    late: bool = False
    challenge: bool = False
    hard: bool = False
    standings: Standings | None = None
    settled: bool = False
    """Whether the game has had its result already, and has been taken back since."""
    duel: Duel | None = None
    duel_id: str = ""
    """The id that the duel's file will have, under which an early result is recorded."""

    @property
    def view(self) -> View:
        pairs = zip(self.shown.guesses, self.shown.marks, strict=True)
        return View(self.size, tuple(Clue(Code.parse(g), Marks(*marks)) for g, marks in pairs))


def shown_of(saved: SavedCracker) -> Shown:
    clues, code = saved.game.clues, saved.revealed_code
    return Shown(
        marks=tuple((clue.marks.red, clue.marks.white) for clue in clues),
        outcome=saved.outcome,
        guesses=tuple(str(clue.guess) for clue in clues),
        mode=saved.mode,
        code=str(code) if code else None,
        repeats=saved.game.size.repeats,
        given_up=saved.given_up,
        duel=duel_of(saved, None) if saved.rival else None,
    )


def duel_of(saved: SavedCracker, seat: Seat | None) -> Duel:
    """As `seat` may know it."""
    sides = {Seat.FIRST: saved, Seat.SECOND: saved.swapped()}

    def duellist(player: Seat) -> Duellist:
        side, made = sides[player], sides[player.other].game
        known = saved.finished or player is seat
        return Duellist(
            name=side.match.names[0],
            hidden=isinstance(made, Game),
            code=str(made.code) if known and isinstance(made, Game) else None,
            marks=tuple((clue.marks.red, clue.marks.white) for clue in side.game.clues),
            guesses=tuple(str(clue.guess) for clue in side.game.clues) if known else None,
            score=cost_of(side.view) if side.game.outcome else None,
        )

    return Duel(
        players={player: duellist(player) for player in Seat},
        winner=next((player for player in Seat if sides[player].wins_duel), None),
        resigned=next((player for player in Seat if sides[player].given_up), None),
    )
