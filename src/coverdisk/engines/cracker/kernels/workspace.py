"""All the memory of an exact search, which itself allocates none."""

from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from coverdisk.engines.cracker.kernels.arrays import Bytes, Numbers, Rows
from coverdisk.engines.cracker.kernels.marking import REPLY_SLOTS
from coverdisk.engines.cracker.kernels.symmetry import Symmetries, all_symmetries

LEVELS = 20
"""How deep a search may go. Nothing that is worth trying comes near it."""


class Workspace(NamedTuple):
    """A code is a row of `replies` and a guess is a column; the first guesses are the codes."""

    replies: Bytes
    win: int
    marbles: Bytes
    """By guess: its colours, counted from 0."""
    weights: Numbers
    """By size: the likely cost of a part, to try the best guesses first."""
    width: int
    """How many guesses to try for one set. The search is exact if that is all of them."""
    symmetries: Symmetries
    keys: Numbers
    """By code: a random number. Those of a set add up to its key in `transpositions`."""
    transpositions: Numbers
    budget: Numbers
    """The work left, in roughly nanoseconds. Below zero, the search gives up."""
    stop: Bytes
    progress: Numbers
    """At level 0: the guesses to try, those done with, and the codes done with for the next."""

    # By level: the codes sorted by their replies to the guess being tried, where each part starts,
    # a lower bound for each part, and the guesses to try.
    parts: Rows
    edges: Numbers
    bounds: Numbers
    ranking: Numbers

    # Scratch: the replies that each guess can earn, each part's size, and the least cost by size.
    seen: NDArray[np.uint32]
    sizes: Numbers
    least_costs: Numbers


def make_workspace(
    replies: Bytes,
    win: int,
    marbles: Bytes,
    weights: Numbers,
    width: int,
    symmetries: Symmetries,
    stop: Bytes,
) -> Workspace:
    codes, guesses = replies.shape
    return Workspace(
        replies,
        win,
        marbles,
        weights,
        width,
        symmetries,
        keys=np.random.default_rng(0).integers(-(1 << 63), 1 << 63, (codes,)),
        transpositions=np.zeros((1 << 16 if codes < 1500 else 1 << 21, 2), np.int64),
        budget=np.zeros(1, np.int64),
        stop=stop,
        progress=np.zeros(3, np.int64),
        parts=np.empty((LEVELS, codes), np.uint16),
        edges=np.empty((LEVELS, REPLY_SLOTS), np.int64),
        bounds=np.empty((LEVELS, REPLY_SLOTS), np.int64),
        ranking=np.empty((LEVELS, guesses), np.int64),
        seen=np.empty(guesses, np.uint32),
        sizes=np.zeros(REPLY_SLOTS, np.int64),
        least_costs=np.empty(codes + 1, np.int64),
    )


def _sample() -> Workspace:
    table, flag = np.zeros((2, 2), np.uint8), np.zeros(1, np.uint8)
    return make_workspace(table, 0, table, np.arange(2), 0, all_symmetries(2, 2, True, 2), flag)


WORKSPACE = numba.typeof(_sample())
