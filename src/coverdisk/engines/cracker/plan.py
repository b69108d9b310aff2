"""A whole strategy: a guess, and what to do after each reply."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from coverdisk.cracker import Marks

# In the order of the numbers that the kernels give them.
_MARKS = [Marks(red, matched - red) for matched in range(7) for red in range(matched + 1)]


class Plan(NamedTuple):
    """`total` is the number of guesses summed over its codes, and `worst` the most for any one."""

    guess: int
    replies: Mapping[int, Plan]
    """By the number of the reply. The winning one has no entry."""
    total: int
    worst: int

    def by_marks(self) -> list[tuple[Marks, Plan]]:
        return sorted((_MARKS[reply], plan) for reply, plan in self.replies.items())


_NO_REPLIES: Mapping[int, Plan] = {}


def make_plan(guess: int, codes: int, replies: Mapping[int, Plan] = _NO_REPLIES) -> Plan:
    total = codes + sum(plan.total for plan in replies.values())
    worst = 1 + max((plan.worst for plan in replies.values()), default=0)
    return Plan(guess, replies, total, worst)
