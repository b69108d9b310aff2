"""Picks out the guesses that split a set of codes best, when there are too many to search."""

from itertools import count

from coverdisk.engines.arrays import Bytes, Numbers, copy_of, zeros
from coverdisk.engines.cracker.costs import SearchAbortedError
from coverdisk.engines.cracker.tables import CodeTables
from coverdisk.engines.cracker.workspace import REPLY_SLOTS, room_to_sort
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
    seeds = count()

    def sample(numbers: Numbers, most: int) -> Numbers:
        if len(numbers) > most:
            tables.kernels.shuffle_first(numbers := copy_of(numbers), most, next(seeds))
        return numbers[:most]

    size = min(len(codes), _FIRST_SAMPLE)
    if len(guesses) > (room := effort // size):
        # The codes themselves are often the best guesses, so the sample must include some.
        guesses = tables.union(sample(codes, room // 4), sample(guesses, room))
    while True:
        size = min(len(codes), _LAST_SAMPLE, max(size, effort // len(guesses)))
        weights = tables.weights(size, guesses_left - 1, len(codes) / size)
        totals = _weigh(tables, guesses, sample(codes, size), weights, stop)
        guesses = _sorted(tables, guesses, totals)
        if size == min(len(codes), _LAST_SAMPLE) or len(guesses) <= keep:
            return guesses[:keep]
        guesses = guesses[: max(keep, len(guesses) // _REDUCTION_PER_ROUND)]


def _weigh(
    tables: CodeTables, guesses: Numbers, codes: Numbers, weights: Numbers, stop: StopFlag
) -> Numbers:
    totals = zeros(Numbers, len(guesses))
    tables.kernels.weigh_guesses(
        tables.packed(guesses),
        tables.packed(codes),
        tables.win,
        weights,
        zeros(Bytes, len(codes)),
        zeros(Numbers, REPLY_SLOTS),
        totals,
        memoryview(stop.buffer),
    )
    if stop:
        raise SearchAbortedError
    return totals


def _sorted(tables: CodeTables, guesses: Numbers, keys: Numbers) -> Numbers:
    tables.kernels.sort_by_keys(guesses := copy_of(guesses), keys, room_to_sort(len(keys)))
    return guesses
