"""How the kernels store cells, positions and moves.

A move is `source << 8 | target`, and a duplicate has its target for a source.
"""

import struct

from coverdisk.hexx import Cells, Move, Position, grid

CELLS = 256
# A cell has twelve far neighbours, and a jump pairs one cell with another.
MAX_MOVES = len(grid.FRAME) * (1 + 12 // 2)
NO_MOVE = 0xFFFF


def words_of(cells: Cells) -> tuple[int, ...]:
    """Four words, for `cellset.load`."""
    return struct.unpack("<4Q", grid.to_bits(cells).to_bytes(32, "little"))


def packed(position: Position) -> tuple[int, ...]:
    """Thirteen words, for `board.unpacked`."""
    mine, yours = position.pieces(position.turn), position.pieces(position.turn.other)
    return *words_of(mine), *words_of(yours), *words_of(position.empty), position.quiet_moves


def encoded(move: Move) -> int:
    return grid.index_of(move.source or move.target) << 8 | grid.index_of(move.target)


def decoded(move: int) -> Move:
    source, target = map(grid.cell_of, divmod(move, CELLS))
    return Move(target, source=None if source == target else source)
