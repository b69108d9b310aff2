"""The shapes that the six neighbours of a cell can make, counting turns and mirror images as one.

A ring is written as twelve bits: six for the neighbours that are mine or empty, then six for those
that are yours or empty. A neighbour with neither bit is a black hole, or no cell at all.
"""

import numpy as np
from numpy.typing import NDArray

from coverdisk.engines.hexx.weights import SHAPES

# The bit of each neighbour, going clockwise from the top.
_CLOCKWISE = np.array([2, 4, 5, 3, 1, 0])


def _least_of_its_symmetries(rings: NDArray[np.int64]) -> NDArray[np.int64]:
    around = rings[:, None] >> _CLOCKWISE & 0b1_000001
    images = [np.roll(side, turn, 1) for side in (around, around[:, ::-1]) for turn in range(6)]
    least: NDArray[np.int64] = (np.array(images) << _CLOCKWISE).sum(axis=2).min(axis=0)
    return least


RINGS, _numbers = np.unique(_least_of_its_symmetries(np.arange(1 << 12)), return_inverse=True)
SHAPE_OF_RING = _numbers.astype(np.uint16)
assert len(RINGS) == SHAPES
