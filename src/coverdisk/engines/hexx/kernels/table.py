"""The transposition table: what the search has already found out about a position."""

import numpy as np

from coverdisk.engines.compiler.jit import inlined
from coverdisk.engines.hexx.kernels.board import Board
from coverdisk.engines.hexx.kernels.cellset import CellSet, word
from coverdisk.engines.hexx.scores import PROVEN
from coverdisk.engines.hexx.workspace import Workspace

AT_MOST, EXACTLY, AT_LEAST = -1, 0, 1

_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


@inlined
def mixed(bits: np.uint64) -> np.uint64:
    bits *= _GOLDEN_RATIO
    return bits ^ bits >> np.uint64(32)


@inlined
def _digest(cells: CellSet, start: int) -> np.uint64:
    digest = mixed(np.uint64(start))
    for index in range(4):
        digest = mixed(digest ^ word(cells, index))
    return digest


@inlined
def locate(work: Workspace, board: Board) -> tuple[np.uint64, np.uint64]:
    """A position's place in the table, and the key that shows that this search wrote it there.

    Each search salts its keys, which is as good as an empty table and takes no time.
    """
    key = mixed(
        _digest(board.mine, -1) ^ _digest(board.yours, -2) ^ _digest(board.empty, board.quiet_moves)
    )
    return key & work.table_mask, key + work.table_salt


@inlined
def shift_proof(score: int, plies: int) -> int:
    """A score counted from `plies` further down the line. The table counts from the position."""
    return score + plies if score > PROVEN else score - plies if score < -PROVEN else score


@inlined
def gives_cutoff(bound: int, score: int, alpha: int, beta: int) -> bool:
    """Whether a stored score says all that a search between `alpha` and `beta` would."""
    return bound == EXACTLY or (score >= beta if bound == AT_LEAST else score <= alpha)
