from numba import njit

from coverdisk.engines.toy.constants import ANSWER


@njit("int64()", cache=True)
def answer():
    return ANSWER
