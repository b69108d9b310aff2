"""Proves forced wins with the plain rules alone. "Within n" counts the winner's own moves."""

from functools import lru_cache

from coverdisk.hexx import Move, Position, Rules
from coverdisk.hexx.grid import only
from coverdisk.hexx.moves import after, captures, moves_in
from coverdisk.hexx.outcome import outcome_of


@lru_cache(maxsize=1 << 16)
def can_win(position: Position, rules: Rules, within: int) -> bool:
    """Whether the side to move wins against any defence. The game must not be over."""
    moves = _last_moves(position) if within == 1 else greediest_first(position)
    return any(wins(position, rules, move, within) for move in moves)


def wins(position: Position, rules: Rules, move: Move, within: int) -> bool:
    reached = after(position, move)
    if outcome := outcome_of(reached, rules):
        return outcome.winner is position.turn
    return within > 1 and not any(
        escapes(reached, rules, reply, within - 1) for reply in greediest_first(reached)
    )


def escapes(position: Position, rules: Rules, reply: Move, within: int) -> bool:
    """Whether `reply` leaves the opponent with no win in the moves that they have left."""
    reached = after(position, reply)
    if outcome := outcome_of(reached, rules):
        return outcome.winner is not reached.turn
    return not (within and can_win(reached, rules, within))


def winning_moves(position: Position, rules: Rules, within: int) -> list[Move]:
    return [move for move in moves_in(position) if wins(position, rules, move, within)]


def greediest_first(position: Position) -> list[Move]:
    taken = {cell: len(captures(position, cell)) for cell in position.targets(position.turn)}
    return sorted(moves_in(position), key=lambda move: -taken[move.target])


def _last_moves(position: Position) -> list[Move]:
    """Every move that might end the game, short of the fiftieth jump.

    It must leave the opponent no cell to land on: so it fills each, or takes all that reach it.
    """
    opposing = position.pieces(position.turn.other)
    landings = position.targets(position.turn)
    for escape in position.targets(position.turn.other):
        taking_all = landings
        for piece in (escape.near | escape.far) & opposing:
            taking_all &= piece.near
        landings = taking_all | landings & only(escape)
        if not landings:
            return []
    return [move for move in moves_in(position) if move.target in landings]
