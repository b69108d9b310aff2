"""Fits the order of moves to the search's choices: a softmax over the sums of their traits."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from coverdisk.engines.hexx.kernels.board import list_moves, unpacked
from coverdisk.engines.hexx.kernels.ordering import note_traits, traits_of
from coverdisk.engines.hexx.kernels.shapes import RINGS
from coverdisk.engines.hexx.weights import ROLES, SHAPES
from tools.hexx_training.games import Examples
from tools.hexx_training.records import Weights, Workspace

_NEGLIGIBLE = 1e-4


def start_from_captures(weights: Weights) -> None:
    mine = np.bitwise_count(RINGS & ~(RINGS >> 6) & 63).astype(float)
    yours = np.bitwise_count(RINGS >> 6 & ~RINGS).astype(float)
    # Duplicating (which counts twice), landing and leaving.
    by_role = np.stack([0.75 * yours + 0.15 * mine + 1, 1.5 * yours + 0.3 * mine, -0.3 * mine], 1)
    weights["traits"].reshape(-1, SHAPES, ROLES)[:] = by_role


def fit(
    weights: Weights,
    work: Workspace,
    examples: Examples,
    *,
    steps: int,
    rate: float,
    random: np.random.Generator,
) -> float:
    """Returns how often the move that ranks first was the search's choice."""
    chosen = random.integers(len(examples), size=steps)
    return float(_descend(weights["traits"], work, examples, chosen, rate))


@njit(fastmath=True, error_model="numpy")
def _descend(
    traits: NDArray[np.float32],
    work: Workspace,
    examples: Examples,
    chosen: NDArray[np.intp],
    rate: float,
) -> float:
    moves = work.moves[0]
    odds, agreed = np.empty(len(moves)), 0
    # Adagrad, so that rare shapes learn as fast as common ones.
    squares = np.full(len(traits), 4.0)
    for step, at in enumerate(chosen):
        board, best = unpacked(examples[at].position), examples[at].best_move
        count = list_moves(board, board.empty, moves)
        note_traits(work, board, board.empty)
        for place in range(count):
            arrival, departure = traits_of(work, moves[place])
            odds[place] = np.exp(traits[arrival] + traits[departure])
        agreed += moves[odds[:count].argmax()] == best
        all_odds, pace = odds[:count].sum(), rate * (1 - step / len(chosen))
        for place in range(count):
            slope = odds[place] / all_odds - (moves[place] == best)
            if abs(slope) < _NEGLIGIBLE:
                continue
            for trait in traits_of(work, moves[place]):
                squares[trait] += slope * slope
                traits[trait] -= pace * slope / np.sqrt(squares[trait])
    return agreed / len(chosen)
