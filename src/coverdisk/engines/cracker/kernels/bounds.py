"""Looks one guess ahead: a lower bound for a set of codes, and the guesses that are worth a try."""

import numpy as np

from coverdisk.engines.arrays import Shorts
from coverdisk.engines.compiler.intrinsics import count_bits
from coverdisk.engines.compiler.jit import inner
from coverdisk.engines.cracker import costs
from coverdisk.engines.cracker.kernels.lists import sort_by_keys
from coverdisk.engines.cracker.kernels.reply_sets import REPLIES_AT_ONCE, add_sizes, reply_sets
from coverdisk.engines.cracker.kernels.symmetry import is_canonical
from coverdisk.engines.cracker.workspace import GUESSES_AT_ONCE, Workspace

least_cost = inner(costs.least_cost)


@inner
def _count_parts(work: Workspace, codes: Shorts) -> int:
    """Leave in `seen` how many parts each guess makes, a win included, and return the most."""
    seen = work.seen
    for guess in range(len(seen)):
        seen[guess] = 0
    for reply in range(0, work.win + 1, REPLIES_AT_ONCE):
        for guess in range(0, len(seen), GUESSES_AT_ONCE):
            earned = reply_sets(work.replies[codes[0]], guess, reply)
            for code in codes[1:]:  # This is the search's hottest loop.
                earned = earned | reply_sets(work.replies[code], guess, reply)
            add_sizes(earned, seen, guess)
    most = np.uint8(0)
    for parts in seen:
        most = max(most, parts)
    work.budget[0] -= (len(codes) + 2) * len(work.marbles) // 16
    return int(most)


@inner
def _bound_by_parts(codes: int, parts: int, wins: int, guesses_left: int, replies: int) -> int:
    """A lower bound for a guess that makes `parts` parts, of which `wins`, 0 or 1, is the win."""
    return codes + least_cost(codes - wins, guesses_left - 1, replies, parts - wins)


@inner
def first_bound(work: Workspace, codes: Shorts, guesses_left: int) -> tuple[int, bool]:
    """A lower bound for three codes or more, and whether it is the exact cost."""
    count = len(codes)
    if count <= work.win + 1 and guesses_left >= 3:
        # A code that tells all the others apart cannot be beaten. One that confuses just a pair
        # costs one guess more, which is the least that any other guess can.
        most = 0
        for guess in codes:
            seen = 0
            for code in codes:
                seen |= 1 << work.replies[guess, code]
            most = max(most, count_bits(seen))
            if most == count:
                return 2 * count - 1, True
        if most == count - 1:
            return 2 * count, True
    most = _count_parts(work, codes)
    replies, most_by_a_code = min(most, work.win - 1), 0
    for code in codes:
        most_by_a_code = max(most_by_a_code, work.seen[code])
    bound = min(
        _bound_by_parts(count, most, 0, guesses_left, replies),
        _bound_by_parts(count, most_by_a_code, 1, guesses_left, replies),
    )
    return bound, most == count or guesses_left == 2


@inner
def _colours_in(work: Workspace, codes: Shorts) -> int:
    present = 0
    for code in codes:
        for colour in work.marbles[code]:
            present |= 1 << colour
    return present


@inner
def rank_guesses(work: Workspace, level: int, codes: Shorts, guesses_left: int, limit: int) -> int:
    """Fill `ranking` with the distinct guesses that might cost under `limit`, the best first."""
    count, ranking, sizes = len(codes), work.ranking[level], work.sizes
    most = _count_parts(work, codes)
    replies = min(most, work.win - 1)
    # Most guesses make too few parts to be worth a closer look. A code needs fewer, as it may win.
    fewest = 2
    while fewest <= most and _bound_by_parts(count, fewest, 0, guesses_left, replies) >= limit:
        fewest += 1
    for code in codes:
        if _bound_by_parts(count, work.seen[code], 1, guesses_left, replies) < limit:
            work.seen[code] = fewest
    for size in range(count + 1):
        work.least_costs[size] = least_cost(size, guesses_left - 1, replies, 1)

    ranked, present = 0, _colours_in(work, codes)
    for guess in range(len(work.marbles)):
        if work.seen[guess] < fewest:
            continue
        if not is_canonical(work.symmetries, level, present, work.marbles[guess]):
            continue
        for code in codes:
            sizes[work.replies[code, guess]] += 1
        sizes[work.win] = weight = 0
        bound = count
        for reply in range(work.win):
            size = sizes[reply]
            weight += work.weights[size]
            bound += work.least_costs[size]
            sizes[reply] = 0
        work.budget[0] -= count + 30
        if bound < limit:
            ranking[ranked], work.weighed[ranked] = guess, weight
            ranked += 1
    sort_by_keys(ranking[:ranked], work.weighed[:ranked], work.sorting)
    work.budget[0] -= 100 * ranked
    return ranked
