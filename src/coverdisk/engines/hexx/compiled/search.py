"""A principal variation search.

It skips and shortens unlikely lines, but never in a way that could fake a win or a loss: a score
beyond `PROVEN` is a proof. Every limit widens with the depth, so no line stays hidden for ever.
"""

import numpy as np
from numba import types

from coverdisk.engines.hexx.compiled.board import (
    BOARD,
    NO_MOVE,
    Board,
    after,
    final_margin,
    grown,
    is_over,
    list_moves,
)
from coverdisk.engines.hexx.compiled.cellset import CellSet
from coverdisk.engines.hexx.compiled.evaluation import evaluate
from coverdisk.engines.hexx.compiled.jit import entry, inlined
from coverdisk.engines.hexx.compiled.limits import check_limits
from coverdisk.engines.hexx.compiled.ordering import RANK_UNIT, credit, rank_moves, take_best
from coverdisk.engines.hexx.compiled.table import AT_LEAST, AT_MOST, EXACTLY, locate, moved_by
from coverdisk.engines.hexx.compiled.workspace import WORKSPACE, Workspace
from coverdisk.engines.hexx.scores import INFINITY, MAX_ESTIMATE, PROVEN, WIN

_LOGARITHM = np.round(16 * np.log(np.arange(1, 2049))).astype(np.int16)


@inlined
def _landings(work: Workspace, board: Board, depth: int) -> CellSet:
    """Near the horizon, a jump must capture, unless there is little else to do."""
    if (
        depth > work.knobs[1]
        or len(board.empty) <= work.knobs[2]
        or not grown(board.mine) & board.empty
    ):
        return board.empty
    return board.empty & grown(board.yours)


@inlined
def _margin(work: Workspace, board: Board, depth: int) -> int:
    """More than `depth` moves are likely to change the evaluation by."""
    return work.knobs[3] * depth * 32 // (len(board.empty) + 16)


@inlined
def reduction(work: Workspace, depth: int, tried: int, shortfall: int) -> int:
    """How much less deeply to search a late move, which ranks `shortfall` below the first."""
    return (
        _LOGARITHM[depth - 1] * _LOGARITHM[tried] * work.knobs[4] // 100
        + shortfall * work.knobs[5] // 100
    ) // RANK_UNIT


@entry(types.int64(WORKSPACE, BOARD, types.int64, types.int64, types.int64, types.int64))
def search(work: Workspace, board: Board, depth: int, alpha: int, beta: int, ply: int) -> int:
    """The score of `board`, which means nothing once `work.stopped` is set."""
    work.nodes += 1
    if is_over(board):
        margin = final_margin(board, work.hexxagon_rules)
        return WIN - ply if margin > 0 else ply - WIN if margin < 0 else 0
    if depth <= 0:
        return evaluate(work, board)
    if work.nodes >= work.next_check:
        check_limits(work)
    if work.stopped or alpha >= WIN - ply - 1:
        return alpha

    slot, key = locate(work, board)
    known, remembered = work.table[slot], NO_MOVE
    if known.key == key:
        remembered, standing, score = known.move, known.standing, moved_by(known.score, -ply)
        if known.depth >= depth and (
            known.bound == EXACTLY or (score >= beta if known.bound == AT_LEAST else score <= alpha)
        ):
            return score
    else:
        standing = evaluate(work, board)
    scouting = beta == alpha + 1
    if (
        scouting
        and abs(beta) < PROVEN
        and depth <= work.knobs[6]
        and standing - _margin(work, board, depth) >= beta
    ):
        return standing

    landings = _landings(work, board, depth)
    patience = work.knobs[7] + depth * depth * work.knobs[8] // 4
    if not scouting:
        patience += work.knobs[11]
    if len(board.empty) <= work.knobs[9]:
        patience = 9999
    best, best_move, bound = -INFINITY, NO_MOVE, AT_MOST
    listed, tried, top_rank = 0, 0, 0
    while tried < patience or best < -PROVEN:
        # The remembered move often settles the matter before any other is even listed.
        if tried == 0 and remembered != NO_MOVE:
            move, shortfall = remembered, 0
        else:
            fresh = listed == 0
            if fresh:
                listed = list_moves(board, landings, work.moves[ply])
                rank_moves(work, board, landings, ply, listed)
            move, rank = take_best(work, ply, listed)
            if move == NO_MOVE:
                break
            top_rank = rank if fresh else top_rank
            shortfall = top_rank - rank
            if move == remembered:
                continue
            if best > -PROVEN and shortfall > work.knobs[10] * (depth + 1):
                break

        child, score = after(board, move), INFINITY
        if tried > 0:
            shallow = max(depth - 1 - reduction(work, depth, tried, shortfall), 0)
            score = -search(work, child, shallow, -alpha - 1, -alpha, ply + 1)
            if score > alpha and shallow < depth - 1:
                score = -search(work, child, depth - 1, -alpha - 1, -alpha, ply + 1)
        if tried == 0 or (alpha < score < beta and depth > 1):
            score = -search(work, child, depth - 1, -beta, -alpha, ply + 1)
        if work.stopped:
            return alpha

        tried += 1
        best = max(best, score)
        if score >= beta:
            best_move, bound = move, AT_LEAST
            credit(work, ply, move, min(128 * depth * depth, 4096))
            break
        if score > alpha:
            alpha, best_move, bound = score, move, EXACTLY
        else:
            credit(work, ply, move, -min(work.knobs[12] * depth * depth, 2048))

    if best < -PROVEN and board.empty - landings:
        best = -MAX_ESTIMATE  # Some moves were never listed, so nothing is proven.
    known.key, known.move = key, best_move if best_move != NO_MOVE else remembered
    known.score, known.standing = moved_by(best, ply), standing
    known.depth, known.bound = depth, bound
    return best
