"""A hint in plain Python, for the one time in an installation's life that the compiler is at work.

It is the exact search at its simplest, and mostly finishes in a game of the original size.
"""

from collections.abc import Iterable
from contextlib import suppress

from coverdisk.engines.cracker.codesets import CodeSet, member
from coverdisk.engines.cracker.costs import INFINITE, Verdict, count_replies, least_cost
from coverdisk.engines.cracker.question import Question
from coverdisk.engines.jobs import StopFlag

_LARGEST_SPACE = 1296
_SAMPLED_GUESSES = 40
# How many times a set may be split, which comes to about half a second.
_BUDGET = 400_000

# The parts that a guess leaves, without the code that it would find.
Split = tuple[CodeSet, ...]


def best_guess(question: Question, stop: StopFlag) -> Verdict:
    space, left = question.space, question.left
    if space.count > _LARGEST_SPACE:
        ranks = range(0, left, -(-left // _SAMPLED_GUESSES))
        return _likeliest(question, (member(question.codes, rank) for rank in ranks))

    # Of the guesses that split the codes alike, keep the one that a tie would go to.
    guesses: dict[Split, int] = {}
    for guess in sorted(range(space.count), key=lambda guess: not question.codes >> guess & 1):
        parts = space.split(question.codes, space.code(guess))
        parts.pop(space.win, None)
        guesses.setdefault(tuple(sorted(parts.values())), guess)

    likeliest = _likeliest(question, guesses.values())
    with suppress(_OutOfTimeError):
        search, splits = _Search(count_replies(space.pegs), stop), list(guesses)
        cost = search.cost_of_set(question.codes, splits, question.guesses_left, INFINITE)
        for split, guess in guesses.items():
            if search.cost_of_split(left, split, splits, question.guesses_left, cost + 1) == cost:
                return Verdict(guess, cost, exact=True)
    return likeliest


def _likeliest(question: Question, guesses: Iterable[int]) -> Verdict:
    return min(map(question.estimate, guesses), key=lambda verdict: verdict.cost)


class _OutOfTimeError(Exception):
    pass


class _Search:
    """Each cost is exact if it is under `limit`, and is otherwise a lower bound of at least that."""

    def __init__(self, replies: int, stop: StopFlag) -> None:
        self._replies = replies
        self._stop = stop
        self._budget = _BUDGET
        self._bounds: dict[tuple[CodeSet, int], int] = {}
        self._solved: set[tuple[CodeSet, int]] = set()

    def cost_of_set(
        self, codes: CodeSet, splits: list[Split], guesses_left: int, limit: int
    ) -> int:
        count, bound = codes.bit_count(), self._bound(codes, guesses_left)
        if (
            count <= 2
            or guesses_left <= 1
            or bound >= limit
            or (codes, guesses_left) in self._solved
        ):
            return bound
        self._budget -= len(splits)
        if self._budget < 0 or self._stop:
            raise _OutOfTimeError
        narrowed = {tuple(sorted(filter(None, map(codes.__and__, split)))) for split in splits}
        splits = sorted(narrowed - {(codes,)}, key=len, reverse=True)
        best = limit
        for split in splits:
            # No part of a split can do better than to find one code at once and the rest next.
            if 3 * count - 2 - len(split) >= best:
                break
            best = min(best, self.cost_of_split(count, split, splits, guesses_left, best))
        self._bounds[codes, guesses_left] = best
        if best < limit:
            self._solved.add((codes, guesses_left))
        return best

    def cost_of_split(
        self, count: int, split: Split, splits: list[Split], guesses_left: int, limit: int
    ) -> int:
        bounds = {part: self._bound(part, guesses_left - 1) for part in split}
        cost = count + sum(bounds.values())
        for part, bound in bounds.items():
            if cost >= limit:
                break
            cost += self.cost_of_set(part, splits, guesses_left - 1, limit - cost + bound) - bound
        return cost

    def _bound(self, codes: CodeSet, guesses_left: int) -> int:
        known = self._bounds.get((codes, guesses_left))
        return known or least_cost(codes.bit_count(), guesses_left, self._replies)
