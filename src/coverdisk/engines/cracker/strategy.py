"""A whole strategy: a guess, and what to do after each reply."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from coverdisk.cracker import Marks

# In the order of the numbers that the kernels give them.
_MARKS = [Marks(red, matched - red) for matched in range(7) for red in range(matched + 1)]


class Strategy(NamedTuple):
    """`total` is the number of guesses summed over its codes, and `worst` the most for any one."""

    guess: int
    replies: Mapping[int, Strategy]
    """By the number of the reply. The winning one has no entry."""
    total: int
    worst: int

    def by_marks(self) -> list[tuple[Marks, Strategy]]:
        return sorted((_MARKS[reply], strategy) for reply, strategy in self.replies.items())


_NO_REPLIES: Mapping[int, Strategy] = {}


def make_strategy(
    guess: int, codes: int, replies: Mapping[int, Strategy] = _NO_REPLIES
) -> Strategy:
    total = codes + sum(strategy.total for strategy in replies.values())
    worst = 1 + max((strategy.worst for strategy in replies.values()), default=0)
    return Strategy(guess, replies, total, worst)
