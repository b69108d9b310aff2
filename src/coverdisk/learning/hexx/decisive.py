"""Finds where a finished game turned, for its result card."""

from coverdisk.hexx import Side
from coverdisk.learning.hexx.review import Review
from coverdisk.learning.hexx.turning import turning_point


def decisive_move(review: Review) -> int | None:
    """The review's turning point if it went the winner's way, or else their biggest gain."""
    if not (review.analysis.complete and review.last):
        return None
    turn = turning_point(review)
    if turn and turn.side is review.winner:
        return turn.first
    chances = [review.chance(review.winner or Side.PINK, n) or 0 for n in range(review.last + 1)]
    gains = {n: chances[n] - chances[n - 1] for n in range(1, len(chances))}
    return max(gains, key=lambda n: gains[n] if review.winner else abs(gains[n]))


def describe_decisive(number: int | None) -> str:
    return f"Turning point: move {number}" if number else "Reviewing the game…"
