"""Perft: the number of move sequences of a given length, by which move generators are compared."""

from collections.abc import Callable

from coverdisk.engines.arrays import ShortTable, Words, array_of, zeros
from coverdisk.engines.hexx.encoding import MAX_MOVES, packed
from coverdisk.engines.loading import kernels_of
from coverdisk.hexx import Position
from coverdisk.hexx.moves import after, moves_in
from coverdisk.hexx.outcome import NO_PROGRESS_LIMIT

# The plain rules get this far before the compiled ones would have loaded.
_PLAIN_DEPTH = 3
# Ctrl-C cannot interrupt compiled code, so each call counts only a small subtree.
_COMPILED_DEPTH = 4


def count_sequences(position: Position, depth: int) -> int:
    if depth <= _PLAIN_DEPTH:
        return _split(position, depth, 1, lambda last, _: len(moves_in(last)))
    return _split(position, depth, _COMPILED_DEPTH, perft)


def perft(position: Position, depth: int) -> int:
    """By the kernels alone. `depth` is at least 1."""
    lists = zeros(ShortTable, depth + 1, MAX_MOVES)
    return kernels_of("hexx").perft(array_of(Words, packed(position)), depth, lists)


def _split(position: Position, depth: int, tail: int, count: Callable[[Position, int], int]) -> int:
    """Walk the tree with the plain rules, and leave its last `tail` moves to `count`."""
    if depth == 0:
        return 1
    if position.quiet_moves >= NO_PROGRESS_LIMIT:
        return 0
    if depth == tail:
        return count(position, depth)
    return sum(_split(after(position, move), depth - 1, tail, count) for move in moves_in(position))
