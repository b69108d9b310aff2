"""The rules of movement, on bitboards. A test ties them to the plain rules of `coverdisk.hexx`."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numpy.typing import NDArray

from coverdisk.engines.compiler.intrinsics import count_bits, lowest_bit
from coverdisk.engines.compiler.jit import inlined
from coverdisk.engines.hexx.encoding import CELLS
from coverdisk.engines.hexx.kernels.bitmap import Bitmap, bitmap, bits_from
from coverdisk.engines.hexx.kernels.cellset import CELL_SET, CellSet, Words, load
from coverdisk.hexx import Cell, grid
from coverdisk.hexx.grid import STRIDE
from coverdisk.hexx.outcome import NO_PROGRESS_LIMIT

_FARTHEST = 2 * STRIDE + 1  # How many bits a jump can span.
_JUMPS_AT_ONCE = 3


def _words(bits: int) -> Words:
    return np.frombuffer(bits.to_bytes(32, "little"), np.uint64).copy()


def _for_each_cell(bits: Callable[[Cell], int]) -> Words:
    table = np.zeros((CELLS, 4), np.uint64)
    for cell in grid.FRAME:
        table[grid.index_of(cell)] = _words(bits(cell))
    return table


def _far_bits(cell: Cell) -> int:
    return grid.to_bits(cell.far) << _FARTHEST >> grid.index_of(cell)


_ONLY = _for_each_cell(lambda cell: grid.to_bits(grid.only(cell)))
_NEAR = _for_each_cell(lambda cell: grid.to_bits(cell.near))
_FAR = _for_each_cell(_far_bits)[:, 0].copy()
_FRAME = _words(grid.to_bits(grid.FRAME))
_BELOW_LOW_COLUMNS = _words(grid.to_bits(grid.LOW_COLUMNS) << 1)
_ABOVE_HIGH_COLUMNS = _words(grid.to_bits(grid.FRAME - grid.LOW_COLUMNS) >> 1)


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
    below, above = cells << 1, cells >> 1
    sideways = cells | below & load(_BELOW_LOW_COLUMNS) | above & load(_ABOVE_HIGH_COLUMNS)
    return (cells | below | above | sideways << STRIDE | sideways >> STRIDE) & load(_FRAME)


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
def _far_from(cells: Bitmap, cell: int) -> np.uint64:
    """Those of `cells` that are a jump away, in a word that has `cell` at bit `_FARTHEST`."""
    byte, bit = cell - _FARTHEST >> 3, np.uint64(cell - _FARTHEST & 7)
    low, high = np.uint64(bits_from(cells, byte)), np.uint64(bits_from(cells, byte + 1))
    far: np.uint64 = (low >> bit | high << np.uint64(8) - bit) & _FAR[cell]
    return far


@inlined
def list_moves(board: Board, landings: CellSet, moves: NDArray[np.uint16]) -> int:
    """Write down every duplicate, and every jump onto one of `landings`. Returns how many."""
    count = np.uint64(0)  # Unsigned, or Numba would test each index for being negative.
    for target in grown(board.mine) & board.empty:
        moves[count] = target << 8 | target
        count += np.uint64(1)
    mine = bitmap(board.mine)
    for target in reach(board.mine) & landings:
        sources, place = _far_from(mine, target), count
        count += np.uint64(count_bits(sources))
        while place < count:
            # Writing a few too many costs less than a branch that cannot be predicted.
            for _ in range(_JUMPS_AT_ONCE):
                moves[place] = target - _FARTHEST + lowest_bit(sources) << 8 | target
                sources &= sources - np.uint64(1)
                place += np.uint64(1)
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
