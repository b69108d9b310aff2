"""Spares evaluating a position again, as a search that deepens keeps wanting to."""

import numpy as np

from coverdisk.engines.compiler.jit import inlined, inner
from coverdisk.engines.hexx.kernels.board import Board
from coverdisk.engines.hexx.kernels.cellset import word
from coverdisk.engines.hexx.kernels.evaluation import evaluate
from coverdisk.engines.hexx.kernels.table import mixed
from coverdisk.engines.hexx.scores import MAX_ESTIMATE
from coverdisk.engines.hexx.workspace import CACHED_EVALUATIONS, Workspace
from coverdisk.seeding import Dice

_FACTORS = np.array([Dice("hexx-hash", n).below(1 << 64) | 1 for n in range(13)], np.uint64)
_SCORE_BITS = 16


@inlined
def _scrambled(bits: np.uint64, index: int) -> np.uint64:
    scrambled: np.uint64 = mixed(bits) * _FACTORS[index]
    return scrambled


@inlined
def _key(work: Workspace, board: Board) -> int:
    """A hit must never change a score, so this is a stronger hash than the table's."""
    key = _scrambled(work.table_salt << np.uint64(8) | np.uint64(board.quiet_moves), 12)
    for index in range(4):
        key += _scrambled(word(board.mine, index), index)
        key += _scrambled(word(board.yours, index), 4 + index)
        key += _scrambled(word(board.empty, index), 8 + index)
    return int(np.int64(mixed(key)))


@inner
def cached_evaluation(work: Workspace, board: Board) -> int:
    """An entry is a key, whose lowest bits are its place and so can give way to the score."""
    key = _key(work, board)
    place, check = key & CACHED_EVALUATIONS - 1, key >> _SCORE_BITS
    if work.evaluations[place] >> _SCORE_BITS != check:
        work.evaluations[place] = check << _SCORE_BITS | evaluate(work, board) + MAX_ESTIMATE
    score: int = (work.evaluations[place] & (1 << _SCORE_BITS) - 1) - MAX_ESTIMATE
    return score
