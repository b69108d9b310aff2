"""A hint in plain Python, for when the compiled code is not ready or not worth loading.

It is the exact search at its simplest, and is quick enough for a game of the original size.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import permutations

from coverdisk.cracker import Code, Colour
from coverdisk.engines.cracker.codesets import CodeSet, member
from coverdisk.engines.cracker.costs import (
    INFINITE,
    ScoredGuess,
    SearchAbortedError,
    count_replies,
    least_cost,
)
from coverdisk.engines.cracker.state import State
from coverdisk.engines.jobs import StopFlag

LARGEST_SPACE = 625
_SAMPLED_GUESSES = 40
# How many times a set may be split, which comes to about a second.
_BUDGET = 800_000

# The parts that a guess leaves, without the code that it would find.
Split = tuple[CodeSet, ...]


def best_guess(state: State, stop: StopFlag) -> ScoredGuess:
    space, left = state.space, state.left
    if space.count > LARGEST_SPACE:
        ranks = range(0, left, -(-left // _SAMPLED_GUESSES))
        return state.best_estimated(member(state.codes, rank) for rank in ranks)

    # A tie goes to a guess that could be the code, and then to the first.
    guesses = (member(space.everything, rank) for rank in range(space.count))
    preferred = sorted(guesses, key=lambda guess: not state.codes >> guess & 1)
    splits = {guess: tuple(state.parts(guess)) for guess in preferred}
    distinct: dict[tuple[int, ...], int] = {}
    for guess in preferred:
        distinct.setdefault(_canonical_form([*state.played, space.code(guess)]), guess)

    with suppress(SearchAbortedError):
        search, every = _Search(splits, count_replies(space.pegs), stop), list(set(splits.values()))
        best = ScoredGuess(preferred[0], INFINITE, exact=True)
        for guess in sorted(distinct.values(), key=lambda guess: _sum_of_squares(splits[guess])):
            limit = int(best.cost) + (preferred.index(guess) < preferred.index(best.guess))
            cost = search.cost_of_split(left, splits[guess], every, state.guesses_left, limit)
            if cost < limit:
                best = ScoredGuess(guess, cost, exact=True)
        return best
    return state.best_estimated(distinct.values())


def _canonical_form(guesses: Sequence[Code]) -> tuple[int, ...]:
    """A key shared by sequences of guesses that differ only by renaming places and colours."""

    def relabelled(columns: Iterable[tuple[Colour, ...]]) -> tuple[int, ...]:
        marbles = sum(columns, ())
        return tuple(map(marbles.index, marbles))

    return min(map(relabelled, permutations(zip(*guesses, strict=True))))


def _sum_of_squares(split: Split) -> int:
    return sum(part.bit_count() ** 2 for part in split)


class _Search:
    """A cost is exact if it is under `limit`, and is otherwise `limit` or more."""

    def __init__(self, splits: dict[int, Split], replies: int, stop: StopFlag) -> None:
        self._split_by = splits
        self._replies = replies
        self._stop = stop
        self._budget = _BUDGET
        self._known: dict[tuple[CodeSet, int], tuple[int, bool]] = {}

    def cost_of_split(
        self, count: int, split: Split, splits: list[Split], guesses_left: int, limit: int
    ) -> int:
        guesses_left -= 1
        bounds = {part: least_cost(part.bit_count(), guesses_left, self._replies) for part in split}
        cost = count + sum(bounds.values())
        unsolved = [part for part in split if part.bit_count() > 2 and guesses_left > 1]
        # Bound every part first, which often rejects the guess. Only then search them.
        for bound_only in (True, False):
            for part in unsolved:
                if cost >= limit:
                    return cost
                allowed = 0 if bound_only else limit - cost + bounds[part]
                bound = self._cost_of_set(part, splits, guesses_left, allowed)
                cost += bound - bounds[part]
                bounds[part] = bound
        return cost

    def _cost_of_set(
        self, codes: CodeSet, splits: list[Split], guesses_left: int, limit: int
    ) -> int:
        count = codes.bit_count()
        bound, exact = self._known.get((codes, guesses_left), (0, False))
        if exact or (bound and bound >= limit):
            return bound
        if not bound and count <= self._replies and guesses_left >= 3:
            # A code that tells the others apart, or confuses only a pair, cannot be beaten.
            own = (self._split_by[member(codes, rank)] for rank in range(count))
            most = max(sum(1 for part in split if part & codes) for split in own)
            if most >= count - 2:
                self._known[codes, guesses_left] = 3 * count - 2 - most, True
                return 3 * count - 2 - most
        self._budget -= len(splits)
        if self._budget < 0 or self._stop:
            raise SearchAbortedError
        splits = list({tuple(filter(None, map(codes.__and__, split))) for split in splits})
        if not bound:
            replies = max(map(len, splits))
            shapes = {(sum(split).bit_count(), len(split)) for split in splits}
            bound = count + min(least_cost(n, guesses_left - 1, replies, k) for n, k in shapes)
            exact = bound <= 2 * count
        if not exact and bound < limit:
            best = limit
            for split in sorted(splits, key=_sum_of_squares):
                if best > bound and split != (codes,):
                    best = min(best, self.cost_of_split(count, split, splits, guesses_left, best))
            bound, exact = best, best < limit
        self._known[codes, guesses_left] = bound, exact
        return bound
