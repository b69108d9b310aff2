"""The other player of a duel, as a front end shows them beside the board."""

from dataclasses import dataclass

from coverdisk.client.cracker import duel_words, words
from coverdisk.client.cracker.pegs import Peg, pegs_of
from coverdisk.cracker import Code, Marks, Size
from coverdisk.protocol.cracker import CrackerUpdate


@dataclass(frozen=True, slots=True)
class RivalGuess:
    """The marbles are known only once the duel is over."""

    pegs: tuple[Peg, ...]
    marbles: Code | None
    told: str
    """In words, for whoever cannot see it."""


@dataclass(frozen=True, slots=True)
class RivalBoard:
    """`code` is the one that they are breaking, once this player has hidden it."""

    name: str
    status: str
    size: Size
    guesses: tuple[RivalGuess, ...]
    code: Code | None


def rival_board(update: CrackerUpdate) -> RivalBoard | None:
    if not (update.duel and update.seat):
        return None
    own, rival, size = update.duel.players[update.seat], update.seat.other, update.size
    name, theirs = duel_words.names_in(update.duel)[rival], update.duel.players[rival]
    if update.room and not update.room.players[rival.value].joined:
        name, status = "Your friend", "has not joined"
    elif update.duel.resigned is rival:
        status = "resigned"
    elif theirs.score:
        status = f"cracked it in {theirs.score}" if theirs.score <= size.guesses else "ran out"
    elif theirs.marks or update.over:
        status = words.guesses(len(theirs.marks))
    else:
        status = "has hidden a code" if theirs.hidden else "is hiding a code"
    guesses = []
    for number, pair in enumerate(theirs.marks, start=1):
        marks, known = Marks(*pair), (theirs.guesses or ())[number - 1 : number]
        told = duel_words.RIVALS_GUESS.format(name=name, number=number, marks=words.marks(marks))
        marbles = Code.parse(known[0]) if known else None
        guesses.append(RivalGuess(pegs_of(marks, size.pegs), marbles, told))
    return RivalBoard(
        name, status, size, tuple(guesses), Code.parse(own.code) if own.code else None
    )
