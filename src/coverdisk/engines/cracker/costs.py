"""What every search minimises, and what can be said of it from the number of codes alone.

The cost of a set of codes is the number of guesses summed over them all. A code that is not found
in time costs one guess more and `LOSS` besides, which is more than any saving in guesses.
"""

import math
from typing import NamedTuple

LOSS = 1 << 25
NO_LIMIT = 1 << 20
"""A number of guesses left that no search will use up."""
INFINITE = 1 << 60


class Verdict(NamedTuple):
    """A guess, by its number, and its cost: proven if `exact`, and otherwise an estimate."""

    guess: int
    cost: float
    exact: bool


def count_replies(pegs: int) -> int:
    """How many different marks a guess can earn without winning."""
    return (pegs + 1) * (pegs + 2) // 2 - 2


def least_cost(codes: int, guesses_left: int, replies: int, sets: int = 1) -> int:
    """A lower bound for `codes` in `sets` separate sets, if no guess has over `replies` replies.

    Each set can lose one code to the first guess, `replies` to the second, its square to the third.
    """
    cost = 0
    while codes > 0 and guesses_left > 0:
        cost += codes
        codes -= sets
        sets *= replies
        guesses_left -= 1
    return cost + max(codes, 0) * (LOSS + 1)


def likely_cost(codes: float, guesses_left: int, pegs: int, colours: int) -> float:
    """An estimate, for when there is no time to search."""
    if codes < 1:
        return 0.0
    mean = max(2 - 1 / codes, 1 + math.log(codes) / math.log(2 * pegs))
    certain_losses = least_cost(round(codes), guesses_left, count_replies(pegs)) // LOSS
    return codes * min(mean, guesses_left + 1) + certain_losses * LOSS
