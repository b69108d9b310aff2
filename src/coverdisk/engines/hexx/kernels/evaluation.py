"""How good a position is for the side to move, by a small network that self-play trained.

Its inputs are the pattern around each empty cell at the front or just behind it, and some measures
of the whole board. Neither names a place, so one network plays every board.
"""

import math

import numpy as np
from numpy.typing import NDArray

from coverdisk.engines.compiler.jit import inlined, inner
from coverdisk.engines.hexx.kernels.bitmap import bitmap, contains
from coverdisk.engines.hexx.kernels.board import Board, grown, reach
from coverdisk.engines.hexx.kernels.cellset import CellSet, load
from coverdisk.engines.hexx.kernels.layer import rectified, row, store, total
from coverdisk.engines.hexx.kernels.rings import shape_around
from coverdisk.engines.hexx.scores import MAX_ESTIMATE, UNIT
from coverdisk.engines.hexx.weights import MEASURES, NEURONS, PATTERN_KINDS, SIDE_MEASURES
from coverdisk.engines.hexx.workspace import Workspace
from coverdisk.hexx.outcome import NO_PROGRESS_LIMIT

URGENCY = MEASURES - 1
"""The measure that grows as the board fills, and with it the worth of every advantage."""

_RACE_STEPS = 6
# The other kinds of pattern are of contested cells, and say which sides can jump there safely.
_BEHIND_THE_FRONT = PATTERN_KINDS - 1


@inlined
def _territories(board: Board, my_reach: CellSet, your_reach: CellSet) -> tuple[CellSet, CellSet]:
    """The empty cells that each side would get to first."""
    mine, yours = my_reach & board.empty, your_reach & board.empty
    unclaimed = board.empty - mine - yours
    mine, yours = mine - yours, yours - mine
    for _ in range(_RACE_STEPS):
        if not unclaimed:
            break
        my_step, your_step = grown(mine) & unclaimed, grown(yours) & unclaimed
        mine, yours = mine | my_step - your_step, yours | your_step - my_step
        unclaimed = unclaimed - my_step - your_step
    return mine, yours


@inlined
def _threatened(board: Board, your_reach: CellSet) -> CellSet:
    """The cells that the other side could have in reach after one move."""
    your_targets = your_reach & board.empty
    return your_reach | reach(your_targets | board.mine & grown(your_targets))


@inlined
def sheltered(board: Board, my_reach: CellSet, your_reach: CellSet) -> CellSet:
    """The mover's targets that no single move can bring within the other side's reach."""
    return my_reach & board.empty - _threatened(board, your_reach)


@inlined
def _bonuses_to_find(work: Workspace, cells: CellSet) -> float:
    expected: float = len(cells & load(work.unexplored)) * work.bonus_odds
    return expected


@inlined
def _measure_side(
    work: Workspace,
    board: Board,
    own_reach: CellSet,
    other_reach: CellSet,
    territory: CellSet,
    out: NDArray[np.float32],
) -> CellSet:
    """Measure the side that `board` calls mine. Returns the holes just behind its front."""
    own, empty = board.mine, board.empty
    targets = own_reach & empty
    exposed = own & grown(other_reach & empty)
    private = targets - other_reach
    threatened = _threatened(board, other_reach)
    safe = targets - threatened
    # The other side can advance only from one empty cell to the next, so a wall stops it.
    two_moves_off = reach(threatened & empty)
    sealed = territory - threatened - two_moves_off - reach(two_moves_off & empty)
    near_front = reach(other_reach)
    bonuses = math.sqrt(_bonuses_to_find(work, empty))
    surrounding_wins = not work.hexxagon_rules

    out[0] = len(own)
    out[1] = 1 / (1 + len(own))
    out[2] = len(exposed)
    out[3] = len(own & grown(empty))
    out[4] = len(own - other_reach)
    out[5] = len(grown(own) & empty)
    out[6] = len(grown(own) & private)
    out[7] = len(private)
    out[8] = len(territory)
    out[9] = len(safe)
    out[10] = 1 / (1 + len(targets))
    out[11] = min(len(private), 1) * surrounding_wins
    out[12] = min(len(private), 5) * surrounding_wins
    out[13] = min(len(safe), 2) * surrounding_wins
    out[14] = _bonuses_to_find(work, territory)
    out[15] = _bonuses_to_find(work, targets)
    out[16] = len(territory - threatened)
    out[17] = len(territory - threatened - two_moves_off)
    out[18] = len(sealed)
    out[19] = min(len(sealed), 3) * surrounding_wins
    out[20] = len(own - near_front)
    out[21] = len(territory - near_front)
    out[22] = len(own) * bonuses
    out[23] = len(territory) * bonuses
    out[24] = 1 / (1 + len(grown(own) & empty))
    return grown(own) & private & threatened


@inlined
def describe(work: Workspace, board: Board) -> int:
    """Fill in the network's inputs. Returns the number of patterns."""
    my_reach, your_reach = reach(board.mine), reach(board.yours)
    my_land, your_land = _territories(board, my_reach, your_reach)
    turned = Board(board.yours, board.mine, board.empty, board.quiet_moves)
    holes = _measure_side(work, board, my_reach, your_reach, my_land, work.measures)
    yours = work.measures[SIDE_MEASURES:]
    holes = holes | _measure_side(work, turned, your_reach, my_reach, your_land, yours)

    contested = board.empty & my_reach & your_reach
    empties, lead = len(board.empty), len(board.mine) - len(board.yours)
    stalling = board.quiet_moves / NO_PROGRESS_LIMIT
    out = work.measures[2 * SIDE_MEASURES :]
    out[0] = 1
    out[1] = work.hexxagon_rules
    out[2] = empties
    out[3] = (empties & 1) / empties
    out[4] = (len(contested) & 1) / (1 + len(contested))
    out[5] = min(max(lead, -6), 6)
    out[6] = stalling
    out[7] = stalling * stalling * min(max(lead, -3), 3)
    out[8] = math.sqrt(_bonuses_to_find(work, board.empty))
    work.measures[URGENCY] = 3 / math.sqrt(empties + 4)

    # A jump from the rear leaves no hole that the other side can use.
    my_free_jumps = bitmap(reach(board.mine - your_reach))
    your_free_jumps = bitmap(reach(board.yours - my_reach))
    mine, theirs = bitmap(board.mine | board.empty), bitmap(board.yours | board.empty)
    count = 0
    for cell in contested:
        jumps = 2 * contains(my_free_jumps, cell) + contains(your_free_jumps, cell)
        work.patterns[count] = PATTERN_KINDS * shape_around(mine, theirs, cell) + jumps
        count += 1
    for cell in holes:
        work.patterns[count] = PATTERN_KINDS * shape_around(mine, theirs, cell) + _BEHIND_THE_FRONT
        count += 1
    return count


@inner
def evaluate(work: Workspace, board: Board) -> int:
    """The game must not be over."""
    weights, pattern_count = work.weights, describe(work, board)
    first = row(weights.measures[0]) * work.measures[0]
    for index in range(1, MEASURES):
        first += row(weights.measures[index]) * work.measures[index]
    for index in range(pattern_count):
        first += row(weights.patterns[work.patterns[index]])
    store(rectified(first), work.neurons)

    second = row(weights.hidden_bias)
    for index in range(NEURONS):
        second += row(weights.hidden[index]) * work.neurons[index]
    output = row(weights.output[0]) + row(weights.output[1]) * work.measures[URGENCY]
    score = int(UNIT * total(rectified(second) * output))
    return min(max(score, -MAX_ESTIMATE), MAX_ESTIMATE)
