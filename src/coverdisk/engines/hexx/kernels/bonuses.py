"""The expected value of landing where a bonus may be hidden."""

import math

from coverdisk.engines.compiler.jit import inner
from coverdisk.engines.hexx.kernels.board import Board, after, target_of
from coverdisk.engines.hexx.kernels.cellset import load
from coverdisk.engines.hexx.kernels.effects import BONUS_KINDS, with_bonus
from coverdisk.engines.hexx.kernels.search import search
from coverdisk.engines.hexx.scores import INFINITY, UNIT
from coverdisk.engines.hexx.workspace import Workspace

# Even a won game is worth less than 1 to the network, which also counts the margin.
_MAX_LOGIT = 3.0


@inner
def share_for_mover(work: Workspace, landed: Board, depth: int) -> float:
    """The score of the side that has just moved, from 0 to 1, so that it can be averaged."""
    logit = -search(work, landed, depth, -INFINITY, INFINITY, 1) / UNIT
    return 1 / (1 + math.exp(-min(max(logit, -_MAX_LOGIT), _MAX_LOGIT)))


@inner
def shares_after(work: Workspace, board: Board, move: int, depth: int) -> tuple[float, float]:
    """The mover's share if the move finds no bonus, and averaged over all that it may find."""
    landed = after(board, move)
    plain = expected = share_for_mover(work, landed, depth)
    for kind in range(BONUS_KINDS):
        found = share_for_mover(work, with_bonus(landed, move, kind), depth)
        expected += (found - plain) * work.bonus_odds / BONUS_KINDS
    return plain, expected


@inner
def expected_bonus(work: Workspace, board: Board, move: int, depth: int) -> int:
    """What a possible bonus adds to the move's score, from a search of `depth` for each kind."""
    if target_of(move) not in load(work.unexplored):
        return 0
    plain, expected = shares_after(work, board, move, depth)
    return int(UNIT * math.log(expected * (1 - plain) / (plain * (1 - expected))))
