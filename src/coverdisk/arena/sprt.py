"""The sequential probability ratio test, which ends a match as soon as its result is clear."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

_ERROR_RATE = 0.05
BOUND = math.log((1 - _ERROR_RATE) / _ERROR_RATE)
"""The test ends when the log-likelihood ratio passes this, or its negative."""

_PAIR_SHARES = 0.0, 0.25, 0.5, 0.75, 1.0
# Every result of a pair counts as seen this often, so that each hypothesis can be fitted.
_PRIOR = 1e-3


@dataclass(frozen=True, slots=True)
class Sprt:
    """Is the first player `high` Elo stronger (it passes), or only `low` (it fails)?"""

    low: float
    high: float

    def ratio(self, points: Sequence[float]) -> float:
        """The log-likelihood ratio of the whole pairs of games. Positive favours `high`."""
        seen = Counter(sum(pair) / 2 for pair in zip(points[::2], points[1::2], strict=False))
        counts = [seen[share] + _PRIOR for share in _PAIR_SHARES]
        return _log_likelihood(counts, self.high) - _log_likelihood(counts, self.low)

    def verdict(self, points: Sequence[float]) -> bool | None:
        """Whether it has passed, or None while more games are needed."""
        ratio = self.ratio(points)
        return ratio > 0 if abs(ratio) >= BOUND else None


def _log_likelihood(counts: list[float], elo: float) -> float:
    """Of the likeliest distribution with the mean that `elo` gives, less a constant.

    That gives each result the odds `frequency / (1 + tilt * gap)`, where `gap` is its distance
    from the mean. Bisection finds the `tilt` at which the gaps average zero.
    """
    mean = 1 / (1 + 10 ** (-elo / 400))
    terms = [(count, share - mean) for count, share in zip(counts, _PAIR_SHARES, strict=True)]
    low, high = -1 / (1 - mean), 1 / mean
    for _ in range(45):
        tilt = (low + high) / 2
        if sum(count * gap / (1 + tilt * gap) for count, gap in terms) > 0:
            low = tilt
        else:
            high = tilt
    return -sum(count * math.log(1 + tilt * gap) for count, gap in terms)
