"""How a review spends its nodes: a few on every move, and then more where a grade is in doubt.

The first pass gives a rough graph of the whole game. `tools/bench_key_moves.py` tests the numbers.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from coverdisk.engines.client import Engines
from coverdisk.engines.hexx.requests import GRADING_NODES, Grade, GradeMove
from coverdisk.learning.analysis import Analysis

LEAST_KEY_LOSS = 0.01

_ROUGH_NODES = GRADING_NODES // 10
_KEY_NODES = 3 * GRADING_NODES
_DEEPER = {_ROUGH_NODES: GRADING_NODES, GRADING_NODES: _KEY_NODES}
_DOUBT = 0.03
_CONTENDERS = 8


def grading(
    engines: Engines,
    moves: Sequence[GradeMove],
    lucky: Collection[int],
    on_change: Callable[[], None],
) -> Analysis[Grade]:
    """`lucky` are the places in `moves` of those that set off a bonus."""
    requests = [replace(move, nodes=_ROUGH_NODES) for move in moves]

    def deepen(
        choose: Callable[[Sequence[Grade]], list[int]], grades: Sequence[Grade]
    ) -> dict[int, GradeMove]:
        places = [place for place in choose(grades) if requests[place].nodes in _DEEPER]
        for place in places:
            requests[place] = replace(requests[place], nodes=_DEEPER[requests[place].nodes])
        return {place: requests[place] for place in places}

    # A closer look clears some contenders, and then others take their places.
    choices = partial(_in_doubt, lucky), _contenders, _contenders, _contenders
    passes = [partial(deepen, choose) for choose in choices]
    return Analysis(engines, requests, on_change, passes, _merged)


def _merged(request: GradeMove, old: Grade, new: Grade) -> Grade:
    """Two full searches each err in their own way, so the mean of their losses beats either."""
    if request.nodes < _KEY_NODES or new.best == request.move:
        return new
    return replace(new, played_chance=max(new.best_chance - (_loss(old) + _loss(new)) / 2, 0))


def _in_doubt(lucky: Collection[int], grades: Sequence[Grade]) -> list[int]:
    """The moves that seem to lose something, and each pair whose grades contradict each other."""
    places = {place for place, grade in enumerate(grades) if _loss(grade) >= _DOUBT}
    for place, (grade, following) in enumerate(pairwise(grades)):
        surprise = grade.played_chance - (1 - following.best_chance)
        if abs(surprise) >= _DOUBT and place not in lucky:
            places |= {place, place + 1}
    return sorted(places)


def _contenders(grades: Sequence[Grade]) -> list[int]:
    """Those that may be key moves."""
    costliest = sorted(range(len(grades)), key=lambda place: -_loss(grades[place]))
    return [place for place in costliest[:_CONTENDERS] if _loss(grades[place]) >= LEAST_KEY_LOSS]


def _loss(grade: Grade) -> float:
    return grade.best_chance - grade.played_chance
