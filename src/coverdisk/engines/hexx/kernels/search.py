"""A principal variation search.

It skips and shortens unlikely lines, but never in a way that could fake a win or a loss: a score
beyond `PROVEN` is a proof. Every limit widens with the depth, so no line stays hidden for ever.
The numbers in those limits were chosen by matches.
"""

import numpy as np
from numba import types

from coverdisk.engines.compiler.intrinsics import prefetch
from coverdisk.engines.compiler.jit import inlined, typed
from coverdisk.engines.compiler.layouts import numba_type
from coverdisk.engines.hexx.encoding import MAX_MOVES, NO_MOVE
from coverdisk.engines.hexx.kernels.board import (
    BOARD,
    Board,
    after,
    final_margin,
    grown,
    is_over,
)
from coverdisk.engines.hexx.kernels.cellset import CellSet
from coverdisk.engines.hexx.kernels.evaluation_cache import cached_evaluation
from coverdisk.engines.hexx.kernels.limits import check_limits
from coverdisk.engines.hexx.kernels.ordering import RANK_UNIT, rank_moves, take_best
from coverdisk.engines.hexx.kernels.table import (
    AT_LEAST,
    AT_MOST,
    EXACTLY,
    gives_cutoff,
    locate,
    shift_proof,
)
from coverdisk.engines.hexx.scores import INFINITY, MAX_ESTIMATE, PROVEN, UNIT, WIN
from coverdisk.engines.hexx.workspace import Workspace

# With no more cells empty than this, every jump is listed; and then every move is searched.
_LATE_GAME, _ENDGAME = 12, 3
_NEAR_HORIZON = 3
_FUTILITY_DEPTH = 6
_LOGARITHM = np.round(11.5 * np.log(np.arange(1, MAX_MOVES + 1))).astype(np.int16)


@inlined
def _landings(board: Board, depth: int) -> CellSet:
    """Near the horizon a jump must capture, unless there is little else to do."""
    can_duplicate = grown(board.mine) & board.empty
    if depth <= _NEAR_HORIZON and len(board.empty) > _LATE_GAME and can_duplicate:
        return board.empty & grown(board.yours)
    return board.empty


@inlined
def _is_futile(board: Board, static_eval: int, beta: int, depth: int) -> bool:
    """Whether the evaluation beats `beta` by more than `depth` moves are likely to change."""
    margin = 4 * UNIT * depth // (len(board.empty) + 16)
    return depth <= _FUTILITY_DEPTH and abs(beta) < PROVEN and static_eval - margin >= beta


@inlined
def _late_move_limits(board: Board, depth: int, null_window: bool) -> tuple[int, int]:
    """How many moves are worth trying, and how far below the first one of them may rank."""
    if len(board.empty) <= _ENDGAME:
        return MAX_MOVES, INFINITY
    return (2 if null_window else 5) + depth * depth // 2, RANK_UNIT * (depth + 1)


@inlined
def reduction(depth: int, tried: int, shortfall: int) -> int:
    """How much less deeply to search a late move, which ranks `shortfall` below the first."""
    lateness: int = _LOGARITHM[depth - 1] * _LOGARITHM[tried]
    return (lateness + shortfall // 2) // RANK_UNIT


@typed(types.int64(numba_type(Workspace), BOARD, *[types.int64] * 4))
def search(work: Workspace, board: Board, depth: int, alpha: int, beta: int, ply: int) -> int:
    """The score of `board`, which means nothing once `work.stopped` is set."""
    work.nodes += 1
    if is_over(board):
        margin = final_margin(board, work.hexxagon_rules)
        return WIN - ply if margin > 0 else ply - WIN if margin < 0 else 0
    if depth <= 0:
        return cached_evaluation(work, board)
    if work.nodes >= work.next_check:
        check_limits(work)
    if work.stopped or alpha >= WIN - ply - 1:
        return alpha

    slot, key = locate(work, board)
    known = work.table[slot]
    prefetch(known)  # It arrives while the position is being evaluated.
    static_eval = cached_evaluation(work, board)
    if known.key == key and known.depth >= depth:
        score = shift_proof(known.score, -ply)
        if gives_cutoff(known.bound, score, alpha, beta):
            return score
    table_move = NO_MOVE
    if known.key == key:
        table_move, static_eval = known.move, known.static_eval
    null_window = beta == alpha + 1
    if null_window and _is_futile(board, static_eval, beta, depth):
        return static_eval

    landings = _landings(board, depth)
    most_tried, most_shortfall = _late_move_limits(board, depth, null_window)
    best, best_move, bound, listed, tried = -INFINITY, table_move, AT_MOST, 0, 0
    while bound != AT_LEAST and (tried < most_tried or best < -PROVEN):
        # The table's move often causes a cut-off before the others are listed.
        move, shortfall = table_move, 0
        if tried > 0 or table_move == NO_MOVE:
            listed = listed or rank_moves(work, board, landings, ply, table_move)
            move, shortfall = take_best(work, ply, listed)
        if move == NO_MOVE or (shortfall > most_shortfall and best > -PROVEN):
            break

        child, score = after(board, move), INFINITY
        if tried > 0:
            shallow = max(depth - 1 - reduction(depth, tried, shortfall), 0)
            score = -search(work, child, shallow, -alpha - 1, -alpha, ply + 1)
            if score > alpha and shallow < depth - 1:
                score = -search(work, child, depth - 1, -alpha - 1, -alpha, ply + 1)
        if tried == 0 or (alpha < score < beta and depth > 1):
            score = -search(work, child, depth - 1, -beta, -alpha, ply + 1)
        if work.stopped:
            return alpha

        best, tried = max(best, score), tried + 1
        if score > alpha:
            alpha, best_move, bound = score, move, AT_LEAST if score >= beta else EXACTLY

    if best < -PROVEN and board.empty - landings and bound != AT_LEAST:
        best = -MAX_ESTIMATE  # Some moves were never listed, so nothing is proven.
    known.key, known.move, known.static_eval = key, best_move, static_eval
    known.score, known.depth, known.bound = shift_proof(best, ply), depth, bound
    return best
