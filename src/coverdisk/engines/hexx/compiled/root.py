"""The top of the search, where a move is judged on more than its score.

Each candidate has an offset for its luck, for idleness and for the level's whim.
"""

import numpy as np
from numba import types

from coverdisk.engines.hexx.compiled.board import (
    Board,
    after,
    grown,
    is_jump,
    list_moves,
    near,
    only,
    reach,
    target_of,
    unpacked,
)
from coverdisk.engines.hexx.compiled.jit import entry, inlined, inner
from coverdisk.engines.hexx.compiled.luck import luck_of
from coverdisk.engines.hexx.compiled.search import reduction, search
from coverdisk.engines.hexx.compiled.table import mixed
from coverdisk.engines.hexx.compiled.workspace import WORKSPACE, Workspace
from coverdisk.engines.hexx.scores import INFINITY, PROVEN, UNIT

_IDLENESS = UNIT // 25
_IDLENESS_PER_QUIET_MOVE = UNIT // 100
_LUCKY_CANDIDATES = 24


@inlined
def _is_idle(board: Board, move: int) -> bool:
    """Whether it is a jump that neither captures nor gets anywhere new."""
    target = target_of(move)
    if not is_jump(move) or near(target) & board.yours:
        return False
    return target in grown(board.mine) or not reach(only(target)) & board.empty - reach(board.mine)


@inlined
def _shifted(score: int, offset: int) -> int:
    return score + offset if abs(score) < PROVEN else score


@inner
def _score(work: Workspace, place: int, depth: int, alpha: int, beta: int) -> int:
    candidate = work.candidates[place]
    child, offset = after(unpacked(work.position), candidate.move), candidate.offset
    low, high = _shifted(alpha, -offset), _shifted(beta, -offset)
    return _shifted(-search(work, child, depth - 1, -high, -low, 1), offset)


@inner
def _promote(work: Workspace, place: int, new_place: int) -> None:
    for upper in range(place - 1, new_place - 1, -1):
        first, second = work.candidates[upper], work.candidates[upper + 1]
        first.move, second.move = second.move, first.move
        first.offset, second.offset = second.offset, first.offset
        first.score, second.score = second.score, first.score


@inner
def _sort_in(work: Workspace, place: int) -> None:
    new_place = place
    while new_place > 0 and work.candidates[new_place - 1].score < work.candidates[place].score:
        new_place -= 1
    _promote(work, place, new_place)


@entry(types.void(WORKSPACE, types.uint64, types.int64, types.int64))
def list_candidates(work: Workspace, seed: np.uint64, whim: int, luck_depth: int) -> None:
    """Every move, scored to a depth of one, with the best first."""
    board = unpacked(work.position)
    work.candidate_count = list_moves(board, board.empty, work.moves[0])
    for place in range(work.candidate_count):
        candidate, move = work.candidates[place], work.moves[0, place]
        candidate.move = move
        candidate.offset = mixed(mixed(seed + np.uint64(move))) % np.uint64(whim + 1)
        candidate.offset -= whim // 2
        if _is_idle(board, move):
            candidate.offset -= _IDLENESS + _IDLENESS_PER_QUIET_MOVE * board.quiet_moves
        candidate.score = _score(work, place, 1, -INFINITY, INFINITY)
        _sort_in(work, place)
    for place in range(min(work.candidate_count, _LUCKY_CANDIDATES if luck_depth == 0 else 999)):
        if luck_depth < 0:
            break
        candidate = work.candidates[place]
        luck = luck_of(work, board, candidate.move, luck_depth if place < _LUCKY_CANDIDATES else 0)
        if work.stopped:
            break
        candidate.offset += luck
        candidate.score = _shifted(candidate.score, luck)
        _sort_in(work, place)


@entry(types.void(WORKSPACE, types.int64))
def deepen(work: Workspace, depth: int) -> None:
    """Search the candidates again. Even if it is stopped, the first of them is the best so far."""
    alpha = -INFINITY
    for place in range(work.candidate_count):
        if place >= work.knobs[13] + depth * depth * work.knobs[14] // 4 and alpha > -PROVEN:
            return
        score = INFINITY
        if place > 0:
            shallow = max(depth - reduction(work, depth, place, 0), 2)
            score = _score(work, place, shallow, alpha, alpha + 1)
            if score > alpha and shallow < depth:
                score = _score(work, place, depth, alpha, alpha + 1)
        if score > alpha and not work.stopped:
            score = _score(work, place, depth, alpha, INFINITY)
        if work.stopped:
            return
        if score > alpha:
            work.candidates[place].score = alpha = score
            _promote(work, place, 0)


@entry(types.int64(WORKSPACE, types.int64, types.int64))
def score_exactly(work: Workspace, place: int, depth: int) -> int:
    """The score of any candidate, where `deepen` only shows that it is not the best."""
    return _score(work, place, depth, -INFINITY, INFINITY)
