"""The list of what mattered most in a game: its key moves, and any turning point."""

from dataclasses import dataclass

from coverdisk.client.wording import percent
from coverdisk.hexx import Move, Side
from coverdisk.learning.hexx import commentary
from coverdisk.learning.hexx.review import Judged, Quality, Review
from coverdisk.learning.hexx.turning import TurningPoint, turning_point


@dataclass(frozen=True, slots=True, kw_only=True)
class Moment:
    """It starts from the position after `shown` moves. `badge` marks it on the graph too."""

    badge: str
    shown: int
    side: Side
    title: str
    change: str
    details: tuple[str, str]
    spoken: str
    better: Move | None = None


def moments_of(review: Review) -> list[Moment]:
    """A turning point comes after the blunders, and before everything else."""
    key_moves = review.key_moves()
    moments = [_of_move(review, rank, judged) for rank, judged in enumerate(key_moves, start=1)]
    if turn := turning_point(review):
        blunders = sum(judged.quality is Quality.BLUNDER for judged in key_moves)
        moments.insert(blunders, _of_turn(review, turn))
    return moments


def _of_move(review: Review, rank: int, judged: Judged) -> Moment:
    return Moment(
        badge=str(rank),
        shown=judged.number - 1,
        side=judged.side,
        title=commentary.quality_of(judged).capitalize(),
        change=_change(judged.best_chance, judged.played_chance),
        details=(f"{judged.number}. {judged.move}", f"better {judged.best}"),
        spoken=f"Key move {rank}: {commentary.comment_on(review, judged.number)}",
        better=judged.best,
    )


def _of_turn(review: Review, turn: TurningPoint) -> Moment:
    return Moment(
        badge="T",
        shown=turn.first - 1,
        side=turn.side,
        title="Turning point",
        change=_change(turn.before, turn.after),
        details=(commentary.span_of(turn), ""),
        spoken=f"Turning point: {commentary.describe_turn(review, turn)}",
    )


def _change(before: float, after: float) -> str:
    return f"{percent(before)} → {percent(after)}"
