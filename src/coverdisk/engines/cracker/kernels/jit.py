"""The two ways in which a function is compiled, and the types of the arrays that they pass."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])

Bytes = NDArray[np.uint8]
Rows = NDArray[np.uint16]
Words = NDArray[np.uint64]
Numbers = NDArray[np.int64]

# Nothing here allocates, so Numba need not count the references to arrays.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def kernel(signature: Any) -> Callable[[Function], Function]:
    """For a function that Python calls. It is compiled on import, and cached."""
    decorator = numba.njit(signature, cache=True, nogil=True, **_OPTIONS)
    return cast(Callable[[Function], Function], decorator)


def inner(function: Function) -> Function:
    """For a function that only kernels call."""
    return cast(Function, register_jitable(**_OPTIONS)(function))
