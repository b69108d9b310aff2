"""Finds where a finished game turned, for its result card."""

from collections.abc import Callable
from dataclasses import dataclass

from coverdisk.engines.client import Engines
from coverdisk.hexx import Side
from coverdisk.learning.hexx.review import Review
from coverdisk.learning.hexx.turning import turning_point
from coverdisk.storage.files import Saved
from coverdisk.storage.hexx_games import SavedHexx

FINDING = "Finding the turn…"


@dataclass(frozen=True, slots=True)
class DecisiveMoment:
    """It starts from the position after `shown` moves."""

    shown: int
    description: str


def review_of(engines: Engines, saved: Saved, on_change: Callable[[], None]) -> Review:
    assert isinstance(saved, SavedHexx)
    return Review(engines, saved, on_change)


def decisive_moment(review: Review) -> DecisiveMoment | None:
    """The review's turning point if it went the winner's way, or else their biggest gain."""
    if not (review.analysis.complete and review.last):
        return None
    turn = turning_point(review)
    if turn and turn.side is review.winner:
        return DecisiveMoment(turn.first - 1, f"Turned at move {turn.first}")
    chances = [review.chance(review.winner or Side.PINK, n) or 0 for n in range(review.last + 1)]
    gains = {n: chances[n] - chances[n - 1] for n in range(1, len(chances))}
    number = max(gains, key=lambda n: gains[n] if review.winner else abs(gains[n]))
    return DecisiveMoment(number - 1, f"Turned at move {number}")
