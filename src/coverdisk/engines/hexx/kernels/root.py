"""The root of the search, where three offsets are added to each move's score.

They are its `expected_bonus`, a level's `noise`, and an `idle_penalty` for a jump that achieves
nothing. None of them changes a proven score.
"""

import numpy as np

from coverdisk.engines.compiler.jit import entry, inlined, inner
from coverdisk.engines.hexx.encoding import NO_MOVE
from coverdisk.engines.hexx.kernels.board import (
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
from coverdisk.engines.hexx.kernels.bonuses import expected_bonus
from coverdisk.engines.hexx.kernels.evaluation import sheltered
from coverdisk.engines.hexx.kernels.search import reduction, search
from coverdisk.engines.hexx.kernels.table import locate, mixed
from coverdisk.engines.hexx.scores import INFINITY, MAX_ESTIMATE, PROVEN, SHUFFLING, UNIT
from coverdisk.engines.hexx.workspace import Workspace

_WAITING, _MAX_STALLING = UNIT // 20, UNIT // 3
_REPAIR_DEPTH = 5


@inner
def _has_cells_to_spare(board: Board) -> bool:
    """Whether the mover can duplicate in safety, and still keep a hole to move in."""
    holes = sheltered(board, reach(board.mine), reach(board.yours))
    return len(holes) > 1 and bool(holes & grown(board.mine))


@inlined
def _idle_penalty(board: Board, move: int, cells_to_spare: bool) -> int:
    """What a jump that captures nothing must gain to be chosen. It keeps games from dragging."""
    target = target_of(move)
    if not is_jump(move) or near(target) & board.yours:
        return 0
    stalling = min(board.quiet_moves * board.quiet_moves, _MAX_STALLING)
    new_ground = reach(only(target)) & board.empty - reach(board.mine)
    if new_ground and target not in grown(board.mine):
        return stalling
    return stalling + (SHUFFLING if cells_to_spare else _WAITING)


@inlined
def _shifted(score: int, offset: int) -> int:
    return score + offset if abs(score) < PROVEN else score


@inner
def _score(work: Workspace, place: int, depth: int, alpha: int, beta: int) -> int:
    candidate = work.candidates[place]
    child = after(unpacked(work.position), candidate.move)
    offset = candidate.expected_bonus + candidate.noise - candidate.idle_penalty
    low, high = _shifted(alpha, -offset), _shifted(beta, -offset)
    return _shifted(-search(work, child, depth - 1, -high, -low, 1), offset)


@inner
def _promote(work: Workspace, place: int, new_place: int) -> None:
    candidates, spare = work.candidates, work.candidate_count
    candidates[spare] = candidates[place]
    for lower in range(place, new_place, -1):
        candidates[lower] = candidates[lower - 1]
    candidates[new_place] = candidates[spare]


@inner
def _sort_in(work: Workspace, place: int) -> None:
    new_place = place
    while new_place > 0 and work.candidates[new_place - 1].score < work.candidates[place].score:
        new_place -= 1
    _promote(work, place, new_place)


@inner
def take_candidates(work: Workspace, count: int, seed: int, noise: int) -> None:
    """Score the first `count` of `work.moves[0]` to a depth of one, and sort them."""
    board, work.depth, work.candidate_count = unpacked(work.position), 1, count
    cells_to_spare = _has_cells_to_spare(board)
    for place in range(count):
        candidate, move = work.candidates[place], work.moves[0, place]
        draw = mixed(mixed(np.uint64(seed ^ move))) % np.uint64(noise + 1)
        candidate.move, candidate.idle_penalty = move, _idle_penalty(board, move, cells_to_spare)
        candidate.expected_bonus, candidate.noise = 0, np.int64(draw) - noise // 2
        candidate.score = _score(work, place, 1, -INFINITY, INFINITY)
        _sort_in(work, place)


@entry
def list_candidates(work: Workspace, seed: int, noise: int) -> None:
    """Make every move a candidate."""
    board = unpacked(work.position)
    take_candidates(work, list_moves(board, board.empty, work.moves[0]), seed, noise)


@entry
def add_expected_bonuses(work: Workspace, count: int, depth: int) -> None:
    """Estimate the bonus of the first `count` candidates, and sort them again."""
    for place in range(min(count, work.candidate_count)):
        candidate = work.candidates[place]
        bonus = expected_bonus(work, unpacked(work.position), candidate.move, depth)
        if work.stopped:
            return
        candidate.score = _shifted(candidate.score, bonus - candidate.expected_bonus)
        candidate.expected_bonus = bonus
        _sort_in(work, place)


@entry
def deepen(work: Workspace, depth: int, first: int) -> None:
    """Search the candidates from place `first` on, and move the best of them to that place.

    Even if the search is stopped, the best so far is there.
    """
    alpha = -INFINITY
    for place in range(first, work.candidate_count):
        tried = place - first
        if tried >= 4 + 3 * depth * depth // 4 and alpha > -PROVEN:
            return
        score = INFINITY
        if tried > 0:
            shallow = max(depth - reduction(depth, tried, 0), 2)
            score = _score(work, place, shallow, alpha, alpha + 1)
            if score > alpha and shallow < depth:
                score = _score(work, place, depth, alpha, alpha + 1)
        if score > alpha and not work.stopped:
            score = _score(work, place, depth, alpha, INFINITY)
        if work.stopped:
            if tried > 0 and alpha < -PROVEN:  # A move that may lose beats those that must.
                work.candidates[place].score = -MAX_ESTIMATE
                _promote(work, place, first)
            return
        if score > alpha:
            work.candidates[place].score = alpha = score
            work.depth = depth
            _promote(work, place, first)


@entry
def score_exactly(work: Workspace, place: int) -> int:
    """The score of any candidate, where `deepen` only shows that it is not the best."""
    return _score(work, place, work.depth, -INFINITY, INFINITY)


@inlined
def _table_move(work: Workspace, board: Board) -> int:
    slot, key = locate(work, board)
    move: int = work.table[slot].move if work.table[slot].key == key else NO_MOVE
    return move


@entry
def trace_line(work: Workspace, place: int) -> int:
    """Write a candidate and the table's best replies to `work.line`. Returns how many moves."""
    board, move, length = unpacked(work.position), work.candidates[place].move, 0
    while move != NO_MOVE and length < work.depth:
        work.line[length] = move
        board, length = after(board, move), length + 1
        move = _table_move(work, board)
        if move == NO_MOVE and length < work.depth:  # Another position has taken its entry.
            search(
                work, board, min(work.depth - length, _REPAIR_DEPTH), -INFINITY, INFINITY, length
            )
            move = _table_move(work, board)
    return length
