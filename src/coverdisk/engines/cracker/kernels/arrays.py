"""The kinds of array that the kernels pass."""

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Rows = NDArray[np.uint16]
Words = NDArray[np.uint64]
Numbers = NDArray[np.int64]
