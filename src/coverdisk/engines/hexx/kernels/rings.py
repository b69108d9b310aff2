"""Reads the shape of a cell's neighbours off a board."""

from typing import Any

import numpy as np

from coverdisk.engines.compiler.jit import inlined
from coverdisk.engines.hexx.encoding import CELLS
from coverdisk.engines.hexx.kernels.bitmap import Bitmap, bits_from
from coverdisk.engines.hexx.kernels.shapes import SHAPE_OF_RING
from coverdisk.hexx.grid import STRIDE

# For each neighbour: its bit in a ring of `shapes`, and where one multiplication can gather it to
# with no other product in the way. They are two on the left, above, below, and two on the right.
_GATHERED_TO = 1, 2, 5, 0, 3, 4


def _gatherer(cell: int) -> tuple[int, int]:
    """A mask of the neighbours in what `_ring` loads, and a factor that takes them to the top."""
    centre, low = cell % 8 + 16, 1 - cell // STRIDE % 2
    left, right = centre - STRIDE - 1 + low, centre + STRIDE - 1 + low
    bits = left, left + 1, centre - 1, centre + 1, right, right + 1
    shifts = {58 + place - bit for place, bit in zip(_GATHERED_TO, bits, strict=True)}
    return sum(1 << bit for bit in bits), sum(1 << shift for shift in shifts)


def _as_rings(gathered: Any) -> Any:
    return sum((gathered >> place & 0b1_000001) << bit for bit, place in enumerate(_GATHERED_TO))


_GATHERERS = np.array(list(map(_gatherer, range(CELLS))), np.int64)
_SHAPE_OF_GATHERED = SHAPE_OF_RING[_as_rings(np.arange(1 << 12))]


@inlined
def _ring(cells: Bitmap, cell: int) -> int:
    gathered: int = (bits_from(cells, (cell >> 3) - 2) & _GATHERERS[cell, 0]) * _GATHERERS[cell, 1]
    return gathered >> 58 & 63


@inlined
def shape_around(mine_or_empty: Bitmap, yours_or_empty: Bitmap, cell: int) -> int:
    shape: int = _SHAPE_OF_GATHERED[_ring(mine_or_empty, cell) | _ring(yours_or_empty, cell) << 6]
    return shape
