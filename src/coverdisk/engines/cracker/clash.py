"""Finds a smallest set of clues that contradict each other, when no code fits them all."""

from collections.abc import Sequence

from coverdisk.cracker import Clue, Size
from coverdisk.engines.cracker.codesets import CodeSet, CodeSpace, space_of
from coverdisk.errors import BadInputError


def fitting_or_refuse(size: Size, clues: Sequence[Clue]) -> CodeSet:
    """The codes that fit. Raises `BadInputError`, naming the guesses that clash, if none does."""
    space = space_of(size)
    if not (codes := space.fitting(clues)):
        raise BadInputError(_describe(clues, smallest_clash(space, clues)))
    return codes


def smallest_clash(space: CodeSpace, clues: Sequence[Clue]) -> tuple[int, ...]:
    """The indexes of a smallest set of clues that no code fits. Empty if a code fits them all."""
    allowed = {index: space.fitting([clue]) for index, clue in enumerate(clues)}
    for room in range(1, len(clues) + 1):
        if (clash := _rule_out(space.everything, allowed, room)) is not None:
            return tuple(sorted(clash))
    return ()


def _rule_out(codes: CodeSet, allowed: dict[int, CodeSet], room: int) -> list[int] | None:
    """At most `room` of the clues in `allowed` that leave none of `codes`, if there are such."""
    if not codes:
        return []
    if not room:
        return None
    # Take codes that fit as many clues as will go together. A clash has to rule those out too,
    # so it holds one of the few clues that they do not fit.
    survivors, suspects = codes, []
    for index, fitting in allowed.items():
        if both := survivors & fitting:
            survivors = both
        else:
            suspects.append(index)
    untried = dict(allowed)
    for index in suspects:
        if (rest := _rule_out(codes & untried.pop(index), untried, room - 1)) is not None:
            return [index, *rest]
    return None


def _describe(clues: Sequence[Clue], clash: Sequence[int]) -> str:
    *others, last = (
        f"guess {index + 1} ({clues[index].guess}={clues[index].marks.red},"
        f"{clues[index].marks.white})"
        for index in clash
    )
    if not others:
        return f"no code fits these marks: {last} cannot have earned them"
    return f"no code fits these marks: {', '.join(others)} and {last} clash"
