"""Cuts a run of steps down to what its end needs."""

from collections.abc import Sequence

from coverdisk.cracker import Size
from coverdisk.engines.cracker.reasons.facts import (
    NOTHING,
    Facts,
    implied_by,
    opposites,
    strongest,
    with_implied,
)
from coverdisk.engines.cracker.reasons.steps import Rule, Step

Argument = tuple[Step, ...]
"""Each step's premises come before it. A supposition runs to the last step, which is a clash."""

# These are plainest when they are told whole.
_NEVER_TRIMMED = {Rule.SUPPOSE, Rule.ONLY_CROSSES, Rule.NO_CROSSES, Rule.ONE_COLOUR}


def proved_by(argument: Argument) -> Facts:
    """What the last step shows."""
    for step in argument:
        if step.rule is Rule.SUPPOSE:
            return opposites(step.conclusions)
    return argument[-1].conclusions


def guesses_of(argument: Argument) -> tuple[int, ...]:
    return tuple(sorted({number for step in argument for number in step.guesses}))


def as_one_step(argument: Argument, size: Size) -> Step:
    """From the premises that the argument does not supply itself, to what it proves."""
    premises, supplied = NOTHING, NOTHING
    for step in argument:
        premises |= step.premises - supplied
        supplied |= with_implied(step.conclusions, size)
    return Step(argument[0].rule, guesses_of(argument), premises, proved_by(argument))


def _reaches(steps: Sequence[Step], known: Facts, goals: Facts, size: Size) -> bool:
    for step in steps:
        if not step.premises <= known:
            return False
        known |= with_implied(step.conclusions, size)
    return goals <= known


def pruned(steps: Sequence[Step], given: Facts, goals: Facts, size: Size) -> list[Step]:
    """Without the steps that can be spared on the way to `goals`."""
    kept = list(steps)
    for step in reversed(steps):
        shorter = [other for other in kept if other is not step]
        if _reaches(shorter, given, goals, size):
            kept = shorter
    return kept


def trimmed(steps: Sequence[Step], given: Facts, goals: Facts, size: Size) -> list[Step]:
    """Each with only those new conclusions that a later step, or a goal, needs."""
    known, result = given, []
    for index, step in enumerate(steps):
        wanted = goals.union(*(later.premises for later in steps[index + 1 :])) - known
        known |= with_implied(step.conclusions, size)
        needed = frozenset(fact for fact in step.conclusions if implied_by(fact, size) & wanted)
        kept = step.conclusions if step.rule in _NEVER_TRIMMED else needed
        result.append(step._replace(conclusions=strongest(kept, size)))
    return result


def tidied(argument: Argument, given: Facts, size: Size) -> Argument:
    """Without spare steps, and with those that need no supposition put before it."""
    steps, last = pruned(argument[:-1], given, argument[-1].premises, size), argument[-1]
    certain: list[Step] = []
    for step in steps:
        if step.rule is not Rule.SUPPOSE and _reaches([*certain, step], given, NOTHING, size):
            certain.append(step)
    return (*certain, *(step for step in steps if step not in certain), last)
