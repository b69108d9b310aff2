"""Finds the moves after which the opponent could leave the mover with no move at all."""

from coverdisk.hexx import Move, Position
from coverdisk.hexx.game import View
from coverdisk.hexx.grid import only, within
from coverdisk.hexx.moves import after, moves_in
from coverdisk.hexx.outcome import outcome_of


def risky_moves(view: View) -> frozenset[Move]:
    """Hidden bonuses are left out of it, as they are for the player."""

    def is_risky(move: Move) -> bool:
        position = after(view.position, move)
        return can_be_trapped(position) and not outcome_of(position, view.rules)

    return frozenset(filter(is_risky, moves_in(view.position)))


def can_be_trapped(position: Position) -> bool:
    """Whether the side to move can leave the other with no move while a cell is still empty."""
    hunter, prey = position.turn, position.turn.other
    # A landing cuts off an escape only by filling it or by converting the pieces that reach it,
    # so it must lie within three steps of every one. Few do, and mostly none.
    landings = position.targets(hunter)
    for escape in position.targets(prey):
        landings &= within(3, only(escape))
        if not landings:
            return False
    own = position.pieces(hunter)
    replies = (
        after(position, Move.between(piece, target))
        for target in landings
        for piece in (target.near | target.far) & own
    )
    return any(reply.empty and not reply.targets(prey) for reply in replies)
