"""Positions and games as text, to copy and to paste."""

import re

from coverdisk.errors import BadInputError, Notify, quoted
from coverdisk.hexx import Board, Game, Move, Rules
from coverdisk.saved.hexx import SavedHexx
from coverdisk.storage import files
from coverdisk.storage.reading import check_size

_MOVE_NUMBER = re.compile(r"\b[0-9]+\.")
_MOVES = re.compile(r"(?:[a-z][0-9]+[\s,-]*)+")


def position_text(game: Game) -> str:
    """One line, under a heading for the rules if they are not those of a board with none."""
    heading = "" if game.rules is Rules.WB_HEXX else f"rules: {game.rules.value}\n"
    return f"{heading}{game.position}"


def read_pasted(text: str, game: Game, notify: Notify) -> SavedHexx | Board | list[Move]:
    """A saved game, a board or a position, or some moves that can be played from `game`."""
    check_size(len(text))
    if not text.strip():
        raise BadInputError("there is no text to paste: copy a position, a game or moves first")
    if _MOVES.fullmatch(written := _MOVE_NUMBER.sub(" ", text.lower()).strip()):
        return _read_moves(written.replace(",", " ").split(), game)
    pasted = files.loads(text, default_name="Pasted position", notify=notify)
    if not isinstance(pasted, SavedHexx | Board):
        raise BadInputError("this is a game of Cracker, and only Hexx has a study board")
    return pasted


def _read_moves(words: list[str], game: Game) -> list[Move]:
    moves = []
    for word in words:
        try:
            moves.append(Move.parse(word))
            game, _ = game.play(moves[-1])
        except BadInputError as error:
            raise BadInputError(f"{quoted(word)} cannot be played in its turn: {error}") from None
    return moves
