"""Counts move sequences with the search's own generator, to check it and to time it."""

from numba import types

from coverdisk.engines.arrays import ShortTable, Words
from coverdisk.engines.compiler.jit import entry, typed
from coverdisk.engines.hexx.kernels.board import (
    BOARD,
    Board,
    after,
    list_moves,
    unpacked,
)
from coverdisk.hexx.outcome import NO_PROGRESS_LIMIT


@typed(types.int64(BOARD, types.int64, types.uint16[:, ::1]))
def _count(board: Board, depth: int, lists: ShortTable) -> int:
    if board.quiet_moves >= NO_PROGRESS_LIMIT:
        return 0
    count = list_moves(board, board.empty, lists[depth])
    if depth == 1:
        return count
    sequences = 0
    for index in range(count):
        sequences += _count(after(board, lists[depth, index]), depth - 1, lists)
    return sequences


@entry
def perft(position: Words, depth: int, lists: ShortTable) -> int:
    """`depth` is at least 1. Even the last move of each sequence is written down, in `lists`."""
    return _count(unpacked(position), depth, lists)
