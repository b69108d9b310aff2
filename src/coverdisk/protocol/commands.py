"""What a seat can ask of a referee. Moves and codes are in the usual notation."""

from enum import Enum

from msgspec import Struct

from coverdisk.errors import BadInputError


class Command(Struct, frozen=True, tag_field="do"):
    """In JSON, `do` names the command, as in `{"do": "resign"}`."""


class Resign(Command, frozen=True, tag="resign"):
    pass


class Abandon(Command, frozen=True, tag="abandon"):
    """Drop the game unfinished."""


class TakeBack(Command, frozen=True, tag="takeback"):
    """Go back to the game after `to` moves or, by default, to this seat's previous turn."""

    to: int | None = None


class Redo(Command, frozen=True, tag="redo"):
    """Replay what was taken back, up to `to` moves or, by default, to this seat's next turn."""

    to: int | None = None


class Rematch(Command, frozen=True, tag="rematch"):
    """On a server, ask for another game like the one that has ended."""


class Accept(Command, frozen=True, tag="accept"):
    """Grant the other seat's request."""


class Decline(Command, frozen=True, tag="decline"):
    """Refuse the other seat's request."""


class Withdraw(Command, frozen=True, tag="withdraw"):
    """Drop this seat's own request."""


class Cancel(Command, frozen=True, tag="cancel"):
    """On a server, delete a game that nobody has joined."""


class Assist(Command, frozen=True, tag="assist"):
    """This seat has had help, such as a hint. A seat that may not send this may have none."""


class Play(Command, frozen=True, tag="move"):
    """`moves` is how many the sender has seen played, so a repeated or late move is harmless."""

    move: str
    moves: int


class PlayOut(Command, frozen=True, tag="play-out"):
    """Have the computer finish a game of Hexx for both sides, or stop it."""

    on: bool = True


class SwitchLine(Command, frozen=True, tag="switch-line"):
    """Return to the line of moves that was dropped last. The present one is kept in its turn."""


class KeepLines(Command, frozen=True, tag="keep-lines"):
    """Keep the lines of a study with a game of Hexx. Each has every move from the start."""

    lines: tuple[tuple[str, ...], ...]


class HideCode(Command, frozen=True, tag="code"):
    code: str


class Guess(Command, frozen=True, tag="guess"):
    """`moves` is how many guesses the sender has made.

    The computer adds its `split`: red pegs, white pegs, and how many codes those would leave.
    """

    guess: str
    moves: int
    split: tuple[tuple[int, int, int], ...] = ()


class GiveMarks(Command, frozen=True, tag="marks"):
    """The red and white pegs of every guess so far, which may correct those given before."""

    marks: tuple[tuple[int, int], ...]


class CheckMarks(Command, frozen=True, tag="check"):
    """The breaker's verdict on marks given by hand: the indexes of any guesses that clash."""

    clash: tuple[int, ...] = ()


class SetClues(Command, frozen=True, tag="clues"):
    """Every guess of a real board, with its red and its white pegs."""

    clues: tuple[tuple[str, int, int], ...]


class StrikeOut(Command, frozen=True, tag="strike-out"):
    """Pencil a colour out of every place or, if it is so already, rub those marks out."""

    colour: str


class Pencil(Command, frozen=True, tag="pencil"):
    """Rule a colour in or out of a place or, with None, rub the mark out."""

    place: int
    colour: str
    ruled_in: bool | None


class GoOn(Command, frozen=True, tag="go-on"):
    """Start the next round, or let the computer guess again after an undo."""


def name_of(command: type[Command]) -> str:
    return str(command.__struct_config__.tag)


class Reason(Enum):
    BAD_MESSAGE = "bad-message"
    BAD_TOKEN = "bad-token"
    NOT_ALLOWED = "not-allowed"
    STALE = "stale"
    ILLEGAL = "illegal"
    UNAVAILABLE = "unavailable"
    """The server could not store the result."""


class RefusedError(BadInputError):
    """The referee has refused a command, and nothing has changed."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason
