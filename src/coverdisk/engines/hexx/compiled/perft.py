"""Counts move sequences with the search's own generator, to check it and to time it."""

import numpy as np
from numba import types
from numpy.typing import NDArray

from coverdisk.engines.hexx.compiled.board import (
    BOARD,
    MAX_MOVES,
    Board,
    after,
    list_moves,
    packed,
    unpacked,
)
from coverdisk.engines.hexx.compiled.cellset import Words
from coverdisk.engines.jit import entry
from coverdisk.hexx import Position
from coverdisk.hexx.outcome import NO_PROGRESS_LIMIT


def perft(position: Position, depth: int) -> int:
    """`depth` is at least 1. Even the last move of each sequence is written down."""
    return _from_words(packed(position), depth, np.empty((depth + 1, MAX_MOVES), np.uint16))


@entry(types.int64(BOARD, types.int64, types.uint16[:, ::1]))
def _count(board: Board, depth: int, lists: NDArray[np.uint16]) -> int:
    if board.quiet_moves >= NO_PROGRESS_LIMIT:
        return 0
    count = list_moves(board, board.empty, lists[depth])
    if depth == 1:
        return count
    sequences = 0
    for index in range(count):
        sequences += _count(after(board, lists[depth, index]), depth - 1, lists)
    return sequences


@entry(types.int64(types.uint64[::1], types.int64, types.uint16[:, ::1]))
def _from_words(words: Words, depth: int, lists: NDArray[np.uint16]) -> int:
    return _count(unpacked(words), depth, lists)
