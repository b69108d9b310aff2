"""The rules of movement, on bitboards. A test ties them to the plain rules of `coverdisk.hexx`."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numpy.typing import NDArray

from coverdisk.engines.compiler.jit import inlined
from coverdisk.engines.hexx.encoding import CELLS, words_of
from coverdisk.engines.hexx.kernels.cellset import CELL_SET, CellSet, Words, load
from coverdisk.hexx import Cell, Cells, grid
from coverdisk.hexx.grid import STRIDE
from coverdisk.hexx.outcome import NO_PROGRESS_LIMIT


def _for_each_cell(ring: Callable[[Cell], Cells]) -> Words:
    table = np.zeros((CELLS, 4), np.uint64)
    for cell in grid.FRAME:
        table[grid.index_of(cell)] = words_of(ring(cell))
    return table


_ONLY = _for_each_cell(grid.only)
_NEAR = _for_each_cell(lambda cell: cell.near)
_FAR = _for_each_cell(lambda cell: cell.far)
_FRAME = np.array(words_of(grid.FRAME), np.uint64)
_LOW_COLUMNS = np.array(words_of(grid.LOW_COLUMNS), np.uint64)


class Board(NamedTuple):
    """A position, seen by the side to move."""

    mine: CellSet
    yours: CellSet
    empty: CellSet
    quiet_moves: int


BOARD = types.NamedTuple((CELL_SET, CELL_SET, CELL_SET, types.int64), Board)


@inlined
def unpacked(words: Words) -> Board:
    quiet_moves: Any = np.int64(words[12])
    return Board(load(words), load(words[4:]), load(words[8:]), quiet_moves)


@inlined
def only(cell: int) -> CellSet:
    return load(_ONLY[cell])


@inlined
def near(cell: int) -> CellSet:
    return load(_NEAR[cell])


@inlined
def grown(cells: CellSet) -> CellSet:
    """The cells, and every cell of the frame that touches one."""
    low = cells & load(_LOW_COLUMNS)
    sideways = cells | low << 1 | (cells - low) >> 1
    around = cells << 1 | cells >> 1 | sideways << STRIDE | sideways >> STRIDE
    return cells | around & load(_FRAME)


@inlined
def reach(cells: CellSet) -> CellSet:
    """Every cell within a move of `cells`."""
    return grown(grown(cells))


@inlined
def source_of(move: int) -> int:
    return move >> 8 & 255


@inlined
def target_of(move: int) -> int:
    return move & 255


@inlined
def is_jump(move: int) -> bool:
    return source_of(move) != target_of(move)


@inlined
def list_moves(board: Board, landings: CellSet, moves: NDArray[np.uint16]) -> int:
    """Write down every duplicate, and every jump onto one of `landings`. Returns how many."""
    count = np.uint64(0)  # Unsigned, or Numba would test each index for being negative.
    for target in grown(board.mine) & board.empty:
        moves[count] = target << 8 | target
        count += np.uint64(1)
    for target in reach(board.mine) & landings:
        for source in load(_FAR[target]) & board.mine:
            moves[count] = source << 8 | target
            count += np.uint64(1)
    return np.int64(count)  # type: ignore[return-value]


@inlined
def after(board: Board, move: int) -> Board:
    landed, left = only(target_of(move)), only(source_of(move))
    taken = near(target_of(move)) & board.yours
    return Board(
        board.yours - taken,
        board.mine - left | landed | taken,
        (board.empty | left) - landed,
        board.quiet_moves + 1 if is_jump(move) else 0,
    )


@inlined
def is_over(board: Board) -> bool:
    return board.quiet_moves >= NO_PROGRESS_LIMIT or not reach(board.mine) & board.empty


@inlined
def final_margin(board: Board, hexxagon_rules: bool) -> int:
    """Once the game is over: positive if the side to move has won, and zero for a stalemate."""
    lead = len(board.mine) - len(board.yours)
    if not reach(board.mine) & board.empty and reach(board.yours) & board.empty:
        return lead - len(board.empty) if hexxagon_rules else -1
    return lead
