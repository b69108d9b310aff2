from numba import njit

from .constants import ANSWER


@njit("int64()", cache=True)
def answer():
    return ANSWER
