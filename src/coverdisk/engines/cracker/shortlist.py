"""Picks out the guesses that split a set of codes best, when there are too many to search."""

import numpy as np

from coverdisk.engines.cracker.costs import SearchAbortedError
from coverdisk.engines.cracker.kernels import marking
from coverdisk.engines.cracker.kernels.arrays import Numbers
from coverdisk.engines.cracker.tables import CodeTables
from coverdisk.engines.jobs import StopFlag

# The narrow search: the largest set, the guesses that it has, and how many it tries for a set.
MOST_CODES_TO_SEARCH = 1500
SHORTLIST = 2000
WIDTH = 12

_FIRST_SAMPLE = 256
_LAST_SAMPLE = 1 << 14
_REDUCTION_PER_ROUND = 8


def shortlist(
    tables: CodeTables,
    codes: Numbers,
    guesses: Numbers,
    guesses_left: int,
    stop: StopFlag,
    *,
    keep: int,
    effort: int,
) -> Numbers:
    """The `keep` most promising of `codes` and `guesses`, best first.

    Each round weighs fewer guesses against a larger sample of the codes, and marks about `effort`
    pairs.
    """
    random = np.random.default_rng(0)

    def sample(numbers: Numbers, most: int) -> Numbers:
        return numbers if len(numbers) <= most else random.choice(numbers, most, replace=False)

    size = min(len(codes), _FIRST_SAMPLE)
    if len(guesses) > (room := effort // size):
        # The codes themselves are often the best guesses, so the sample must include some.
        guesses = np.union1d(sample(codes, room // 4), sample(guesses, room))
    while True:
        size = min(len(codes), _LAST_SAMPLE, max(size, effort // len(guesses)))
        weights = tables.weights(size, guesses_left - 1, len(codes) / size)
        totals = _weigh(tables, guesses, sample(codes, size), weights, stop)
        guesses = guesses[np.argsort(totals, kind="stable")]
        if size == min(len(codes), _LAST_SAMPLE) or len(guesses) <= keep:
            return guesses[:keep]
        guesses = guesses[: max(keep, len(guesses) // _REDUCTION_PER_ROUND)]


def _weigh(
    tables: CodeTables, guesses: Numbers, codes: Numbers, weights: Numbers, stop: StopFlag
) -> Numbers:
    totals = np.empty(len(guesses), np.int64)
    marking.weigh_guesses(
        tables.packed.select(guesses),
        tables.packed.select(codes),
        tables.win,
        weights,
        np.empty(len(codes), np.uint8),
        np.zeros(marking.REPLY_SLOTS, np.int64),
        totals,
        np.frombuffer(stop.buffer, np.uint8),
    )
    if stop:
        raise SearchAbortedError
    return totals
