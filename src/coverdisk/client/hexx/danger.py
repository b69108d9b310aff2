"""Finds the moves after which the opponent could leave the mover with no move at all."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import islice

from coverdisk.hexx import Cell, Cells, Move, Position
from coverdisk.hexx.game import View
from coverdisk.hexx.grid import NO_CELLS, only, within
from coverdisk.hexx.moves import after, moves_in
from coverdisk.hexx.outcome import outcome_of


def risky_moves(view: View) -> frozenset[Move]:
    """Hidden bonuses are left out of it, as they are for the player."""

    def is_risky(move: Move) -> bool:
        position = after(view.position, move)
        return can_be_trapped(position) and not outcome_of(position, view.rules)

    # A move disturbs two cells at most, so it cannot spoil three ways out that share none.
    ways_out = list(islice(_ways_out(view.position), 3))
    if len(ways_out) == 3:
        return frozenset()
    suspects = moves_in(view.position)
    for cells in ways_out:
        suspects = [move for move in suspects if move.target in cells or move.source in cells]
    return frozenset(filter(is_risky, suspects))


def _ways_out(position: Position) -> Iterator[Cells]:
    """Sets of cells, with none in common. A move that leaves all of one set alone is safe.

    Each has escapes that no single reply could cut off, and any piece that alone reaches one.
    """
    own = position.pieces(position.turn)
    replies = within(2, position.pieces(position.turn.other)) & (position.empty | own)
    escapes, used = deque(position.targets(position.turn)), NO_CELLS
    needed, landings = NO_CELLS, replies
    while escapes:
        escapes.reverse()  # Those from opposite ends of the board make the smallest sets.
        escape = escapes.pop()
        reached_by = (escape.near | escape.far) & own
        cells = only(escape) | reached_by if len(reached_by) == 1 else only(escape)
        if cells & used:
            continue
        needed, landings = needed | cells, landings & _around(escape)
        if not landings:
            yield needed
            used, needed, landings = used | needed, NO_CELLS, replies


@cache
def _around(escape: Cell) -> Cells:
    return within(3, only(escape))


def can_be_trapped(position: Position) -> bool:
    """Whether the side to move can leave the other with no move while a cell is still empty."""
    hunter, prey = position.turn, position.turn.other
    # A landing cuts off an escape only by filling it or by converting the pieces that reach it,
    # so it must lie within three steps of every one. Few do, and mostly none.
    landings = position.targets(hunter)
    for escape in position.targets(prey):
        landings &= _around(escape)
        if not landings:
            return False
    own = position.pieces(hunter)
    replies = (
        after(position, Move.between(piece, target))
        for target in landings
        for piece in (target.near | target.far) & own
    )
    return any(reply.empty and not reply.targets(prey) for reply in replies)
