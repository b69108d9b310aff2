"""What a set-up offers, and which of its options apply."""

from dataclasses import replace

from coverdisk.client.hexx.setup import Setup
from coverdisk.errors import Notify
from coverdisk.hexx import Board
from coverdisk.hexx.head_start import has_room
from coverdisk.storage.boards import presets, user_boards


def boards_to_offer(last: Board, notify: Notify) -> tuple[list[Board], Board]:
    """Every board that can be played, the player's own first, and which of them is the `last`."""
    mine = user_boards()
    for problem in mine.problems:
        notify(problem)
    boards = mine.playable + presets()
    known = [each for each in boards if (each.name, each.position) == (last.name, last.position)]
    return (boards, known[0]) if known else ([last, *boards], last)


def applicable(setup: Setup) -> Setup:
    """Without a head start where there is no room for one, or a clock where the computer plays."""
    return replace(
        setup,
        head_start=setup.head_start and has_room(setup.board.position),
        clock=None if setup.computer else setup.clock,
    )
