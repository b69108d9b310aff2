"""What a match's results say about the difference in strength."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_Z = 1.96  # For 95% confidence.


@dataclass(frozen=True, slots=True)
class Rating:
    """For the first player. The true Elo difference is likely to lie from `low` to `high`.

    After a clean sweep `elo` and one of its bounds are infinite, and the other bound is the news.
    """

    wins: int
    draws: int
    losses: int
    share: float
    elo: float
    low: float
    high: float

    @property
    def error(self) -> float:
        return (self.high - self.low) / 2

    def __str__(self) -> str:
        if math.isfinite(self.elo):
            elo = f"{round(self.elo):+} ± {self.error:.0f}"
        else:
            elo = f"above {self.low:+.0f}" if self.elo > 0 else f"below {self.high:+.0f}"
        return f"+{self.wins} ={self.draws} -{self.losses}, {self.share:.1%}, Elo {elo}"


def rate(points: Sequence[float]) -> Rating:
    """`points` are in the order played, so that each two in a row shared an opening."""
    share = sum(points) / len(points)
    low, high = _wilson_interval(share, _independent_games(points, share))
    wins, draws, losses = map(points.count, (1.0, 0.5, 0.0))
    return Rating(wins, draws, losses, share, _elo(share), _elo(low), _elo(high))


def _independent_games(points: Sequence[float], share: float) -> float:
    """How many unrelated games would say as much. A lopsided opening cancels out within a pair."""
    pairs = [points[at : at + 2] for at in range(0, len(points), 2)]
    spread = sum((sum(pair) - share * len(pair)) ** 2 for pair in pairs)
    # One more pair of unrelated games keeps a short, even match from claiming to be certain.
    unrelated = share * (1 - share)
    if not unrelated:
        return len(points)
    return len(points) * (len(points) + 2) * unrelated / (spread + 2 * unrelated)


def _wilson_interval(share: float, games: float) -> tuple[float, float]:
    pull = _Z**2 / games
    centre = (share + pull / 2) / (1 + pull)
    radius = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return (centre - radius if share > 0 else 0.0), (centre + radius if share < 1 else 1.0)


def _elo(share: float) -> float:
    if share in (0.0, 1.0):
        return math.copysign(math.inf, share - 0.5)
    return 400 * math.log10(share / (1 - share))
