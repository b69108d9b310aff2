"""What is wrong with a board that somebody has drawn."""

from coverdisk.errors import BadInputError
from coverdisk.hexx import Board, Cells, Ending, Position, Side
from coverdisk.hexx.grid import within
from coverdisk.hexx.outcome import NO_PROGRESS_LIMIT, outcome_of


def board_faults(board: Board) -> list[str]:
    """Everything that makes a board unplayable, a sentence for each."""
    position, first = board.position, board.position.turn
    faults = [f"There is no {side} piece." for side in Side if not position.pieces(side)]
    if not position.empty:
        faults.append("There is no empty cell.")
    elif position.pieces(first) and (outcome := outcome_of(position, board.rules)):
        faults.append(
            f"The game is already over: {NO_PROGRESS_LIMIT} moves have made no progress."
            if outcome.reason is Ending.NO_PROGRESS
            else f"{first.value.title()} moves first, and has no empty cell within two steps."
        )
    return faults


def require_playable(board: Board) -> Board:
    if faults := board_faults(board):
        raise BadInputError(f"this board cannot be played. {' '.join(faults)}")
    return board


def unreachable_cells(position: Position) -> Cells:
    """The empty cells that no series of moves could ever land on."""
    reached = position.pink | position.blue
    while further := within(2, reached) & position.empty - reached:
        reached |= further
    return position.empty - reached
