"""The gentle levels. They need only the plain rules, so they never wait for the compiler."""

from coverdisk.engines.hexx.levels import Instinct
from coverdisk.hexx import Cell, Move, Position
from coverdisk.hexx.game import View
from coverdisk.hexx.grid import within
from coverdisk.hexx.moves import after, captures
from coverdisk.hexx.outcome import outcome_of
from coverdisk.seeding import Dice

SHARPEST = Instinct(notices=1.0, wary=1.0, whim=0.0)

_DECISIVE = 1000.0
_USUAL_CHOICE = 16
_MOVES_WEIGHED = 12
_IMPATIENCE = 0.25  # What each jump in a row adds to the appeal of a duplicate, in pieces.


def choose(view: View, instinct: Instinct, dice: Dice) -> Move:
    position = view.position
    moves = _natural_moves(position)
    # The more there is to look at, the more is missed.
    attention = instinct.notices ** ((len(moves) + 2 * _USUAL_CHOICE) / (3 * _USUAL_CHOICE))
    noticed = [move for move in moves if dice.fraction() < attention] or moves
    # Nobody, however careless, jumps for nothing when there is a cell to fill.
    if not any(_gain(position, move) for move in noticed):
        noticed = [move for move in moves if not move.is_jump] or noticed
    useful = [move for move in noticed if _gain(position, move)] or noticed

    appeal = {move: _appeal(position, move) + instinct.whim * dice.fraction() for move in useful}
    shortlist = sorted(useful, key=appeal.__getitem__, reverse=True)[:_MOVES_WEIGHED]
    wary = dice.fraction() < instinct.wary
    return max(shortlist, key=lambda move: appeal[move] + _consequence(view, move, wary=wary))


def _natural_moves(position: Position) -> list[Move]:
    """One move to each target: a duplicate, or else a jump by the piece least missed."""
    own = position.pieces(position.turn)
    exposed = within(2, position.pieces(position.turn.other))

    def missed(piece: Cell) -> tuple[bool, int]:
        return piece in exposed, len(piece.near & own)

    return [
        Move(target, source=None if target.near & own else min(target.far & own, key=missed))
        for target in position.targets(position.turn)
    ]


def _gain(position: Position, move: Move) -> int:
    """What the move adds to the mover's lead."""
    return 2 * len(captures(position, move.target)) + (not move.is_jump)


def _appeal(position: Position, move: Move) -> float:
    return _gain(position, move) + (0 if move.is_jump else _IMPATIENCE * position.quiet_moves)


def _consequence(view: View, move: Move, *, wary: bool) -> float:
    """The end of the game, which anyone sees; or the best reply, which only the wary do."""
    position = after(view.position, move)
    if outcome := outcome_of(position, view.rules):
        if outcome.winner is None:
            return 0.0
        return _DECISIVE if outcome.winner is view.position.turn else -_DECISIVE
    if not wary:
        return 0.0
    theirs, ours = position.pieces(position.turn), position.pieces(position.turn.other)
    return -max(
        2 * len(target.near & ours) + bool(target.near & theirs)
        for target in position.targets(position.turn)
    )
