"""Which moves to try first: those whose traits the search favoured in self-play.

A move's traits are the shapes around the cell that it lands on and around the cell that it leaves.
"""

from typing import Any

import numpy as np

from coverdisk.engines.compiler.jit import inlined, inner
from coverdisk.engines.hexx.encoding import NO_MOVE
from coverdisk.engines.hexx.kernels.bitmap import bitmap, contains, list_cells
from coverdisk.engines.hexx.kernels.board import (
    Board,
    grown,
    is_jump,
    list_moves,
    reach,
    source_of,
    target_of,
)
from coverdisk.engines.hexx.kernels.cellset import CellSet
from coverdisk.engines.hexx.kernels.rings import shape_around
from coverdisk.engines.hexx.weights import ROLES, SHAPES, ZONES
from coverdisk.engines.hexx.workspace import Workspace

_DUPLICATING, _LANDING, _LEAVING = range(ROLES)
_ENDGAME, _MIDDLE_GAME = 6, 24  # The most empty cells in each.

RANK_UNIT = 256
"""A move that ranks this much lower is e times less likely to be the best."""
_HIGHEST_RANK = 1 << 19
# A rank carries its move's place in the list, so that finding the best is finding a maximum.
PLACE_BITS = 11
_TAKEN = np.int32(-(1 << 31))


@inlined
def note_traits(work: Workspace, board: Board, landings: CellSet) -> None:
    """Prepare `traits_of` for the moves that `list_moves` gives."""
    empties = len(board.empty)
    phase = (empties > _ENDGAME) + (empties > _MIDDLE_GAME)
    front = reach(board.yours)
    at_front, near_front = bitmap(front), bitmap(reach(front))
    mine, yours = bitmap(board.mine | board.empty), bitmap(board.yours | board.empty)
    targets = grown(board.mine) & board.empty | reach(board.mine) & landings
    count = list_cells(targets | board.mine & reach(landings & targets), work.cells)
    for cell in work.cells[:count]:
        zone = contains(at_front, cell) + contains(near_front, cell)
        setting = (phase * ZONES + zone) * SHAPES + shape_around(mine, yours, cell)
        work.traits[cell] = setting * ROLES


@inlined
def traits_of(work: Workspace, move: int) -> tuple[int, int]:
    """A duplicate has one trait twice."""
    jump = is_jump(move)
    arrival = work.traits[target_of(move)] + (_LANDING if jump else _DUPLICATING)
    return arrival, work.traits[source_of(move)] + (_LEAVING if jump else _DUPLICATING)


@inner
def rank_moves(work: Workspace, board: Board, landings: CellSet, ply: int, tried: int) -> int:
    """List the moves for `take_best`, but for one already `tried`. Returns the list's length."""
    count = list_moves(board, landings, work.moves[ply])
    note_traits(work, board, landings)
    top = -_HIGHEST_RANK
    for place in range(count):
        move = work.moves[ply, place]
        arrival, departure = traits_of(work, move)
        rank = int(
            np.float32(RANK_UNIT) * (work.weights.traits[arrival] + work.weights.traits[departure])
        )
        work.ranks[ply, place] = _TAKEN if move == tried else rank << PLACE_BITS | place
        top = max(top, rank)
    work.top_ranks[ply] = top
    return count


@inlined
def take_best(work: Workspace, ply: int, count: int) -> tuple[int, int]:
    """The best move not yet taken, or `NO_MOVE`; and how far it ranks below the best of all."""
    best: Any = _TAKEN
    for place in range(count):
        best = max(best, work.ranks[ply, place])
    if best == _TAKEN:
        return NO_MOVE, 0
    place = best & (1 << PLACE_BITS) - 1
    work.ranks[ply, place] = _TAKEN
    return work.moves[ply, place], work.top_ranks[ply] - (best >> PLACE_BITS)
