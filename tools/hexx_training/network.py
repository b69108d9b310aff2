"""Fits the evaluation's network to examples, by gradient descent."""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from coverdisk.engines.hexx.kernels.board import unpacked
from coverdisk.engines.hexx.kernels.evaluation import URGENCY, describe
from coverdisk.engines.hexx.kernels.layer import row, store
from coverdisk.engines.hexx.kernels.shapes import RINGS
from coverdisk.engines.hexx.weights import (
    MEASURES,
    NEURONS,
    PATTERN_KINDS,
    PATTERNS,
    SIDE_MEASURES,
)
from tools.hexx_training.games import Examples
from tools.hexx_training.records import Weights, Workspace

Floats = NDArray[np.float32]
Inputs = tuple[Floats, NDArray[np.uint16]]

_BATCH = 1024
_MOST_PATTERNS = 127
_END = PATTERNS  # Ends a list of patterns.
_PATTERN_SCALE = 0.15
_DECAY = {"families": 0.01, "quirks": 0.15, "measures": 0.01, "hidden": 0.01}


def _families() -> NDArray[np.intp]:
    """Patterns that differ only in the order of their neighbours are one family."""
    mine_or_empty, yours_or_empty = RINGS & 63, RINGS >> 6
    counts = np.bitwise_count([mine_or_empty, yours_or_empty, mine_or_empty & yours_or_empty])
    family = np.unique(counts, axis=1, return_inverse=True)[1]
    return (PATTERN_KINDS * family.reshape(-1, 1) + np.arange(PATTERN_KINDS)).ravel()


_FAMILY = _families()
_FAMILY_SIZE = np.bincount(_FAMILY).astype(np.float32)[:, None]


def start_from_piece_count(weights: Weights, random: np.random.Generator) -> None:
    weights["measures"] = random.normal(0, 0.01, (MEASURES, NEURONS))
    weights["hidden"] = random.normal(0, NEURONS**-0.5, (NEURONS, NEURONS))
    weights["output"] = random.normal(0, 0.001, (2, NEURONS))
    weights["measures"][:, :2] = weights["hidden"][:, :2] = 0
    for neuron, sign in enumerate((1, -1)):
        weights["measures"][[0, SIDE_MEASURES], neuron] = 0.1 * sign, -0.1 * sign
        weights["hidden"][neuron, neuron] = 1
        weights["output"][1, neuron] = 0.5 * sign


def fit(
    weights: Weights,
    work: Workspace,
    examples: Examples,
    *,
    samples: int,
    rate: float,
    random: np.random.Generator,
) -> None:
    def batch(size: int) -> tuple[Inputs, Floats]:
        chosen = random.integers(len(examples), size=size)
        return _inputs(work, examples, chosen), examples["worth"][chosen]

    # Many measures rise and fall together, which slows descent, so it works on whitened ones.
    (sample, _), _ = batch(20_000)
    size = np.sqrt(np.mean(np.square(sample, dtype=float), axis=0)) + 1e-3
    spread, axes = np.linalg.eigh((sample / size).T @ (sample / size) / len(sample))
    whiten = ((axes / np.sqrt(spread + 3e-3)) @ axes.T / size[:, None]).astype(np.float32)
    families = _by_family(weights["patterns"]) / _FAMILY_SIZE
    model = {
        "families": families / _PATTERN_SCALE,
        "quirks": (weights["patterns"] - families[_FAMILY]) / _PATTERN_SCALE,
        "measures": np.linalg.solve(whiten.astype(float), weights["measures"]).astype(np.float32),
        **{name: weights[name] for name in ("hidden", "hidden_bias", "output")},
    }
    moments = {name: np.zeros((2, values.size), np.float32) for name, values in model.items()}
    steps = samples // _BATCH
    for step in range(steps):
        slopes = _slopes(weights, *batch(_BATCH))
        patterns = slopes.pop("patterns")
        slopes |= {"families": _by_family(patterns), "quirks": patterns}
        slopes["measures"] = whiten.T @ slopes["measures"]
        pace = rate * min((step + 1) / 50, 1) * (1 - step / steps)
        for name, values in model.items():
            decay = _DECAY.get(name, 0.0)
            _adam(values.reshape(-1), slopes[name].ravel(), moments[name], pace, decay, step + 1)
        weights["measures"] = whiten @ model["measures"]
        weights["patterns"] = _PATTERN_SCALE * (model["families"][_FAMILY] + model["quirks"])


def error(weights: Weights, work: Workspace, examples: Examples) -> float:
    """The root of the mean squared error in the worth."""
    *_, logits = _forward(weights, _inputs(work, examples, np.arange(len(examples))))
    return float(np.sqrt(np.mean((np.tanh(logits / 2) - examples["worth"]) ** 2)))


def _forward(weights: Weights, inputs: Inputs) -> tuple[Floats, Floats, Floats, Floats]:
    measures, patterns = inputs
    first = measures @ weights["measures"]
    _add_patterns(first, weights["patterns"], patterns)
    first = np.maximum(first, 0)
    second = np.maximum(first @ weights["hidden"] + weights["hidden_bias"], 0)
    mix = np.stack([np.ones(len(measures), np.float32), measures[:, URGENCY]], axis=1)
    return first, second, mix, np.einsum("ij,ij->i", second @ weights["output"].T, mix)


def _slopes(weights: Weights, inputs: Inputs, worths: Floats) -> dict[str, Floats]:
    """The gradient of the cross-entropy."""
    first, second, mix, logits = _forward(weights, inputs)
    at_output = mix * (np.tanh(logits / 2) - worths)[:, None]
    at_second = at_output @ weights["output"] * (second > 0)
    at_first = at_second @ weights["hidden"].T * (first > 0)
    return {
        "output": at_output.T @ second,
        "hidden": first.T @ at_second,
        "hidden_bias": at_second.sum(axis=0),
        "measures": inputs[0].T @ at_first,
        "patterns": _spread_over_patterns(at_first, inputs[1]),
    }


@njit
def pose(work: Workspace, example: Any) -> None:
    """Tell the workspace what the player knew."""
    for index in range(4):
        work.unexplored[index] = example.unexplored[index]
    work.bonus_odds, work.hexxagon_rules = example.bonus_odds, example.hexxagon_rules


@njit
def _inputs(work: Workspace, examples: Examples, chosen: NDArray[np.intp]) -> Inputs:
    measures = np.empty((len(chosen), MEASURES), np.float32)
    patterns = np.empty((len(chosen), _MOST_PATTERNS + 1), np.uint16)
    batch = examples[chosen]
    for at in range(len(chosen)):
        pose(work, batch[at])
        count = min(describe(work, unpacked(batch[at].position)), _MOST_PATTERNS)
        for index in range(MEASURES):
            measures[at, index] = work.measures[index]
        for index in range(count):
            patterns[at, index] = work.patterns[index]
        patterns[at, count] = _END
    return measures, patterns


@njit
def _add_patterns(sums: Floats, table: Floats, patterns: NDArray[np.uint16]) -> None:
    for at in range(len(sums)):
        layer = row(sums[at])
        for pattern in patterns[at]:
            if pattern == _END:
                break
            layer += row(table[pattern])
        store(layer, sums[at])


@njit
def _spread_over_patterns(slopes: Floats, patterns: NDArray[np.uint16]) -> Floats:
    table = np.zeros((PATTERNS, NEURONS), np.float32)
    for at in range(len(slopes)):
        for pattern in patterns[at]:
            if pattern == _END:
                break
            store(row(table[pattern]) + row(slopes[at]), table[pattern])
    return table


@njit
def _by_family(table: Floats) -> Floats:
    sums = np.zeros((len(_FAMILY_SIZE), NEURONS), np.float32)
    for pattern, family in enumerate(_FAMILY):
        store(row(sums[family]) + row(table[pattern]), sums[family])
    return sums


@njit(fastmath=True, error_model="numpy")
def _adam(
    values: Floats, slopes: Floats, moments: Floats, pace: float, decay: float, step: int
) -> None:
    one = np.float32
    stride, kept = one(pace * np.sqrt(1 - 0.995**step)), one(1 - pace * decay)
    mean, square = moments[0], moments[1]
    for at in range(len(values)):
        slope = slopes[at] + one(1e-12)  # Keeps idle weights out of the slow denormal range.
        mean[at] += one(0.1) * (slope - mean[at])
        square[at] += one(0.005) * (slope * slope - square[at])
        values[at] = kept * values[at] - stride * mean[at] / (np.sqrt(square[at]) + one(1e-2))
