"""Offers to keep a board that came from a file, which would otherwise not be listed again."""

from collections.abc import Callable
from dataclasses import replace

from coverdisk.gui.host import Host
from coverdisk.gui.kit.sheets import Answer, Question
from coverdisk.hexx import CLASSIC, HEXXAGON, Board
from coverdisk.storage import boards


def is_kept(board: Board) -> bool:
    """Whether a preset or one of the player's boards has this layout, under any name."""
    if board.position in (CLASSIC.position, HEXXAGON.position):  # No file need be read.
        return True
    return any(
        each.position == board.position for each in boards.presets() + boards.user_boards().boards
    )


def keep(host: Host, board: Board, then: Callable[[], object]) -> None:
    """`then` is called only if the board was saved."""
    with host.explaining("Not kept"):
        kept = boards.save_board(replace(board, name=boards.free_name(board.name)))
        then()
        host.notify(f"“{kept.name}” is now among your boards.")


def offer_to_keep(host: Host, board: Board, then: Callable[[], object]) -> None:
    """Call `then`, after asking if the board would be lost."""
    if is_kept(board):
        then()
        return
    name = f"“{board.name}”" if board.name else "The board that you are leaving"
    text = f"{name} is not among your boards, so Set-up will not offer it again."
    answers = Answer("Let it go", then), Answer("Keep it", lambda: keep(host, board, then))
    host.open_sheet(Question("Keep this board?", text, *answers))
