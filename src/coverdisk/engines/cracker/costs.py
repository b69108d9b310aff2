"""The cost that every search minimises, with a bound and an estimate from the number of codes.

The cost of a set of codes is the number of guesses summed over them all. A code that is not found
in time costs one guess more and `LOSS` besides, which is more than any saving in guesses.
"""

import math
from typing import NamedTuple

from coverdisk.engines.cracker.codesets import CodeSpace

LOSS = 1 << 25
NO_LIMIT = 1 << 20
"""A number of guesses left that no search will use up."""
INFINITE = 1 << 60


class ScoredGuess(NamedTuple):
    """A guess, by its number, and its cost: proven if `exact`, and otherwise an estimate."""

    guess: int
    cost: float
    exact: bool


class SearchAbortedError(Exception):
    """A search was stopped, or it spent its budget."""


def count_replies(pegs: int) -> int:
    """How many different marks a guess can earn without winning."""
    return (pegs + 1) * (pegs + 2) // 2 - 2


def least_cost(codes: int, guesses_left: int, replies: int, sets: int = 1) -> int:
    """A lower bound for `codes` in `sets` separate sets, if no guess has over `replies` replies.

    In each set, at most one code is found by the first guess, `replies` by the second, and so on.
    """
    cost = 0
    while codes > 0 and guesses_left > 0:
        cost += codes
        codes -= sets
        sets *= replies
        guesses_left -= 1
    return cost + max(codes, 0) * (LOSS + 1)


def estimated_cost(codes: float, guesses_left: int, space: CodeSpace) -> float:
    """An estimate, for when there is no time to search.

    In searched strategies the mean number of guesses grows in step with the logarithm of the number
    of codes, and the faster the more colours there are to each reply. With no repeats and few
    colours to spare it grows faster still, as the number of pegs then tells little.
    """
    if codes < 1:
        return 0.0
    replies, mean = count_replies(space.pegs), 2 - 1 / codes
    losses = least_cost(round(codes), guesses_left, replies) // LOSS
    if codes > 2:
        slope = 0.32 + 0.2 * space.colours / replies
        if not space.repeats:
            slope += 0.33 / 2 ** (space.colours - space.pegs)
        mean = max(mean, 1.15 + slope * math.log(codes))
        if 1 < guesses_left < mean + 1:
            # Most codes take within one guess of the mean, as on this logistic curve.
            late = 1 / (1 + math.exp(3 * (guesses_left + 0.5 - mean)))
            losses = max(losses, int(codes * late))
    return codes * min(mean, guesses_left + losses / codes) + losses * LOSS
