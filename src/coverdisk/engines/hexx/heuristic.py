"""Levels 1 to 3, which do not search. They use only the plain rules, so need no compiled code."""

from coverdisk.engines.hexx.levels import HeuristicLevel
from coverdisk.hexx import Cell, Move, Position
from coverdisk.hexx.game import View
from coverdisk.hexx.grid import within
from coverdisk.hexx.moves import after, captures
from coverdisk.hexx.outcome import outcome_of
from coverdisk.seeding import Dice

FLAWLESS = HeuristicLevel(notices=1.0, checks_reply=1.0, noise=0.0)

_DECISIVE = 1000.0
_USUAL_MOVE_COUNT = 16
_MOVES_WEIGHED = 12
_STALLING_COST = 0.25  # What each jump in a row adds to the score of a duplicate, in pieces.


def choose(view: View, style: HeuristicLevel, dice: Dice) -> Move:
    position = view.position
    moves = _one_move_per_target(position)
    # With more moves to choose from, a larger share is overlooked.
    attention = style.notices ** ((len(moves) + 2 * _USUAL_MOVE_COUNT) / (3 * _USUAL_MOVE_COUNT))
    noticed = [move for move in moves if dice.fraction() < attention] or moves
    # Never jump without a capture while a duplicate is possible.
    if not any(_gain(position, move) for move in noticed):
        noticed = [move for move in moves if not move.is_jump] or noticed
    useful = [move for move in noticed if _gain(position, move)] or noticed

    scores = {move: _score(position, move) + style.noise * dice.fraction() for move in useful}
    shortlist = sorted(useful, key=scores.__getitem__, reverse=True)[:_MOVES_WEIGHED]
    checks_reply = dice.fraction() < style.checks_reply
    return max(
        shortlist,
        key=lambda move: scores[move] + _look_ahead(view, move, checks_reply=checks_reply),
    )


def _one_move_per_target(position: Position) -> list[Move]:
    """A duplicate where possible, or else the jump that leaves the safest hole."""
    own = position.pieces(position.turn)
    exposed = within(2, position.pieces(position.turn.other))

    def cost_of_leaving(piece: Cell) -> tuple[bool, int]:
        return piece in exposed, len(piece.near & own)

    return [
        Move(
            target, source=None if target.near & own else min(target.far & own, key=cost_of_leaving)
        )
        for target in position.targets(position.turn)
    ]


def _gain(position: Position, move: Move) -> int:
    """What the move adds to the mover's lead."""
    return 2 * len(captures(position, move.target)) + (not move.is_jump)


def _score(position: Position, move: Move) -> float:
    return _gain(position, move) + (0 if move.is_jump else _STALLING_COST * position.quiet_moves)


def _look_ahead(view: View, move: Move, *, checks_reply: bool) -> float:
    """Score the end of the game if the move ends it, or else the best reply if `checks_reply`."""
    position = after(view.position, move)
    if outcome := outcome_of(position, view.rules):
        if outcome.winner is None:
            return 0.0
        return _DECISIVE if outcome.winner is view.position.turn else -_DECISIVE
    if not checks_reply:
        return 0.0
    theirs, ours = position.pieces(position.turn), position.pieces(position.turn.other)
    return -max(
        2 * len(target.near & ours) + bool(target.near & theirs)
        for target in position.targets(position.turn)
    )
