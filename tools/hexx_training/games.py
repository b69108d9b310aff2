"""Plays one training game in compiled code, and labels each of its positions with a worth.

A worth runs from -1 to 1, for the side to move. The label is the search's worth, corrected by
TD(λ) for what came later. Two things are taken out of each correction, since they say nothing
about the search: the cost of a move that it did not choose, and the luck of a bonus.
"""

import math
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from coverdisk.engines.hexx.encoding import NO_MOVE
from coverdisk.engines.hexx.kernels import root
from coverdisk.engines.hexx.kernels.board import (
    Board,
    after,
    final_margin,
    is_jump,
    is_over,
    only,
    reach,
    target_of,
    unpacked,
)
from coverdisk.engines.hexx.kernels.bonuses import share_for_mover, shares_after
from coverdisk.engines.hexx.kernels.cellset import CellSet, Words, load, word
from coverdisk.engines.hexx.kernels.effects import with_bonus
from coverdisk.engines.hexx.kernels.ordering import PLACE_BITS, RANK_UNIT, rank_moves, take_best
from coverdisk.engines.hexx.kernels.search import search
from coverdisk.engines.hexx.scores import INFINITY, PROVEN, UNIT
from tools.hexx_training.records import Workspace

Examples = NDArray[np.void]
EXAMPLE = np.dtype(
    [
        ("position", np.uint64, 13),
        ("unexplored", np.uint64, 4),
        ("bonus_odds", np.float32),
        ("hexxagon_rules", np.bool_),
        ("best_move", np.uint16),
        ("worth", np.float32),
    ],
    align=True,
)
NO_BONUS = -1

# A finished game's worth counts its margin too, which says more than a bare result.
_RESULT_WEIGHT, _MARGIN_WEIGHT = 0.62, 0.33
_LAMBDA = 0.92  # How much a surprise one move later still counts.
_HIGHEST_WORTH = 0.97
_DEEPEST = 12
_BONUS_CANDIDATES = 6
_COUNTER_NODES = 100
# Adding these to the ranks and taking the highest samples the moves by their odds of being best.
_GUMBEL = (-RANK_UNIT * np.log(-np.log((np.arange(1024) + 0.5) / 1024))).astype(np.int32)


class Style(NamedTuple):
    """How one side departs from the search's choice, so that the games are varied.

    Its first `random_moves` are random, and until move `counter_moves` it only counts pieces.
    Later it plays its best duplicate with odds of `duplicates`, and a lesser move with `slips`.
    """

    random_moves: int
    counter_moves: int
    duplicates: float
    slips: float


@njit
def play(
    work: Workspace,
    counter: Workspace,
    hidden: NDArray[np.int8],
    styles: tuple[Style, Style],
    nodes: int,
    examples: Examples,
    random: np.random.Generator,
) -> int:
    """Play from the position in `work`, and fill `examples`. Returns how many moves it took.

    `counter` has weights that count pieces. `hidden` is the kind of bonus on each cell.
    """
    board, moves = unpacked(work.position), 0
    bonuses_left = (hidden != NO_BONUS).sum()
    # What each move was expected to lead to, once its bonus was known.
    forecasts = np.empty(len(examples))
    while not is_over(board) and moves < len(examples):
        unexplored, example = load(work.unexplored), examples[moves]
        work.bonus_odds = min(bonuses_left / max(len(unexplored), 1), 1.0)
        best = _think(work, board, nodes, random)
        forecast = _worth_of_move(work, board, best)
        _record(work, example)
        example.best_move, example.worth = best, forecast
        if work.bonus_odds and target_of(best) in unexplored:
            plain, expected = shares_after(work, board, best, 0)
            example.worth += 2 * (expected - plain)

        move = _choose(work, counter, board, styles[moves % 2], moves, random)
        if move != best:
            forecast = _worth_of_move(work, board, move)
        board, target = after(board, move), target_of(move)
        if hidden[target] != NO_BONUS:
            forecast -= 2 * share_for_mover(work, board, 0)
            board = with_bonus(board, move, hidden[target])
            forecast += 2 * share_for_mover(work, board, 0)
            unexplored = unexplored & (board.mine | board.yours | board.empty)
            hidden[target], bonuses_left = NO_BONUS, bonuses_left - 1
        _store(unexplored - only(target), work.unexplored)
        forecasts[moves] = forecast
        moves += 1

    later, correction = _final_worth(board, work.hexxagon_rules), 0.0
    for at in range(moves - 1, -1, -1):
        correction = _LAMBDA * (-later - forecasts[at] - correction)
        later = examples[at].worth
        examples[at].worth = min(max(later + correction, -_HIGHEST_WORTH), _HIGHEST_WORTH)
    return moves


@njit
def _think(work: Workspace, board: Board, nodes: int, random: np.random.Generator) -> int:
    """Search a sample of the likely moves, finishing the depth in which `nodes` run out."""
    _store(board.mine, work.position)
    _store(board.yours, work.position[4:])
    _store(board.empty, work.position[8:])
    work.position[12], work.nodes = board.quiet_moves, 0
    work.table_salt += np.uint64(1)

    count = rank_moves(work, board, board.empty, 0, NO_MOVE)
    for place in range(count):
        work.ranks[0, place] += _GUMBEL[int(random.random() * len(_GUMBEL))] << PLACE_BITS
    sampled = min(count, 16 + nodes // 8)
    for place in range(sampled):
        work.moves[1, place] = take_best(work, 0, count)[0]
    for place in range(sampled):
        work.moves[0, place] = work.moves[1, place]
    root.take_candidates(work, sampled, 0, 0)
    if work.bonus_odds:
        root.add_expected_bonuses(work, _BONUS_CANDIDATES, 0)
    work.nodes = 0
    for depth in range(2, _DEEPEST):
        if work.nodes >= nodes or abs(work.candidates[0].score) > PROVEN:
            break
        root.deepen(work, depth, 0)
    return np.int64(work.candidates[0].move)


@njit
def _choose(
    work: Workspace,
    counter: Workspace,
    board: Board,
    style: Style,
    moves: int,
    random: np.random.Generator,
) -> int:
    """The move to play, once `work` has searched the position."""
    place = 0
    if moves < style.random_moves:
        place = int(random.random() * work.candidate_count)
    elif moves < style.counter_moves:
        return _think(counter, board, _COUNTER_NODES, random)
    elif random.random() < style.slips:
        place = int(random.random() ** 2 * work.candidate_count)
    elif random.random() < style.duplicates:
        for other in range(work.candidate_count):
            if not is_jump(work.candidates[other].move):
                place = other
                break
    return np.int64(work.candidates[place].move)


@njit
def _worth_of_move(work: Workspace, board: Board, move: int) -> float:
    """Its worth to the mover if it finds no bonus, to the depth of the last search."""
    landed = after(board, move)
    score = -search(work, landed, work.depth - 1, -INFINITY, INFINITY, 1)
    if abs(score) < PROVEN:
        return math.tanh(score / UNIT / 2)
    return _worth_of_result(board, np.sign(score), len(landed.yours) - len(landed.mine))


@njit
def _final_worth(board: Board, hexxagon_rules: bool) -> float:
    margin = len(board.mine) - len(board.yours)
    if not reach(board.mine) & board.empty and reach(board.yours) & board.empty:
        margin -= len(board.empty)
    return _worth_of_result(board, np.sign(final_margin(board, hexxagon_rules)), margin)


@njit
def _worth_of_result(board: Board, result: int, margin: int) -> float:
    cells = len(board.mine | board.yours | board.empty)
    return _RESULT_WEIGHT * result + _MARGIN_WEIGHT * math.tanh(3 * margin / max(cells, 1))


@njit
def _record(work: Workspace, example: np.void) -> None:
    for index in range(len(work.position)):
        example.position[index] = work.position[index]
    _store(load(work.unexplored), example.unexplored)
    example.bonus_odds, example.hexxagon_rules = work.bonus_odds, work.hexxagon_rules


@njit
def _store(cells: CellSet, words: Words) -> None:
    for index in range(4):
        words[index] = word(cells, index)
