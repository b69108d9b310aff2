"""Reads the shape of a cell's neighbours off a board."""

import numpy as np

from coverdisk.engines.compiler.jit import inlined
from coverdisk.engines.hexx.encoding import CELLS
from coverdisk.engines.hexx.kernels.board import Board
from coverdisk.engines.hexx.kernels.cellset import CellSet, window
from coverdisk.engines.hexx.kernels.shapes import SHAPE_OF_RING
from coverdisk.hexx.grid import STRIDE

_SITS_LOW = (1 - np.arange(CELLS) // STRIDE % 2).astype(np.uint8)


@inlined
def _ring(cells: CellSet, cell: int) -> int:
    """A bit for each neighbour: two on the left, the one above, the one below, two on the right."""
    column = window(cells, cell)
    sides: int = column >> _SITS_LOW[cell]
    return sides & 0b11 | column >> 13 & 0b100 | column >> 14 & 0b1000 | sides >> 26 & 0b110000


@inlined
def shape_around(board: Board, cell: int) -> int:
    ring = _ring(board.mine | board.empty, cell) | _ring(board.yours | board.empty, cell) << 6
    shape: int = SHAPE_OF_RING[ring]
    return shape
