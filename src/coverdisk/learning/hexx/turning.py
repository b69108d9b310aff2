"""Finds where a game swung by more than its moves and bonuses explain."""

from dataclasses import dataclass
from itertools import accumulate

from coverdisk.hexx import Side
from coverdisk.learning.hexx.review import Review

_LEAST_SWING = 0.3
_LEAST_UNFORESEEN = 0.75
_LONGEST = 14
_PRICE_OF_A_MOVE = 0.01  # Keeps a turning point as short as it can be.


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """Over moves `first` to `last`, the chance of `side` rose from `before` to `after`."""

    first: int
    last: int
    side: Side
    before: float
    after: float


def turning_point(review: Review) -> TurningPoint | None:
    """The largest, if the review is complete. It is where something deep came into sight."""
    if not review.analysis.complete:
        return None
    chances = [review.chance(Side.PINK, number) or 0 for number in range(review.last + 1)]
    surprises = []
    for judged in review.all_judged():
        foreseen = judged.played_chance if judged.side is Side.PINK else 1 - judged.played_chance
        surprises.append(
            0 if judged.number in review.bonus_moves else chances[judged.number] - foreseen
        )
    drift = list(accumulate(surprises, initial=0.0))

    def swing(start: int, end: int) -> float:
        """For pink, or nothing if moves and bonuses explain much of it."""
        unforeseen, real = drift[end] - drift[start], chances[end] - chances[start]
        if not real or unforeseen / real < _LEAST_UNFORESEEN:
            return 0
        return min(unforeseen, real, key=abs)

    spans = [
        (start, end)
        for end in range(1, review.last + 1)
        for start in range(max(0, end - _LONGEST), end)
        if abs(drift[end] - drift[start]) >= _LEAST_SWING and abs(swing(start, end)) >= _LEAST_SWING
    ]
    if not spans:
        return None
    start, end = max(spans, key=lambda s: abs(swing(*s)) - _PRICE_OF_A_MOVE * (s[1] - s[0]))
    if swing(start, end) > 0:
        return TurningPoint(start + 1, end, Side.PINK, chances[start], chances[end])
    return TurningPoint(start + 1, end, Side.BLUE, 1 - chances[start], 1 - chances[end])
