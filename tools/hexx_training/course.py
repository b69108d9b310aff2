"""The whole course of training, one generation after another, with a checkpoint after each.

A generation plays games with the latest weights, then fits them to the most recent games. Its
random numbers come from the seed and its own number, so a run that resumes gives the same weights.
"""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.hexx_training import move_order, network
from tools.hexx_training.boards import EARLY_MIX, LAST_MIX, LATE_MIX, Mix
from tools.hexx_training.games import EXAMPLE
from tools.hexx_training.records import (
    Weights,
    blank_weights,
    new_workspace,
    read_weights,
    write_weights,
)
from tools.hexx_training.self_play import SelfPlay


class Generation(NamedTuple):
    """It plays `positions` at `nodes` a move, and learns from `samples` at the learning `rate`.

    `counters` is the share of its games in which one side only counts pieces for a while.
    """

    mix: Mix
    positions: int
    nodes: int
    samples: int
    rate: float
    counters: float = 0.2


COURSE = [
    *[Generation(EARLY_MIX, 50_000, 20, 500_000, 0.003)] * 40,
    *[Generation(EARLY_MIX, 100_000, 20, 1_200_000, 0.002)] * 50,
    *[Generation(LATE_MIX, 100_000, 60, 1_500_000, 0.0012)] * 26,
    *[Generation(LATE_MIX, 80_000, 150, 1_500_000, 0.0005)] * 6,
    *[Generation(LAST_MIX, 250_000, 60, 3_000_000, 0.0008, counters=0.35)] * 14,
    *[Generation(LAST_MIX, 250_000, 60, 5_000_000, 0.0003, counters=0.35)] * 2,
]
_GENERATIONS_REMEMBERED = 20
_SAMPLES_PER_ORDERING_STEP = 8
_ORDERING_RATE = 40  # Times the network's.


def train(course: Sequence[Generation], seed: int, folder: Path) -> Iterator[str]:
    """Run the generations that `folder` lacks, and give a line of news after each."""
    folder.mkdir(parents=True, exist_ok=True)
    weights, work = _piece_count(seed), new_workspace()
    self_play = SelfPlay(weights)
    for number, generation in enumerate(course, 1):
        if checkpoint(folder, number).exists():
            weights = read_weights(checkpoint(folder, number))
            continue
        mix, positions, nodes, samples, rate, counters = generation
        began, random = time.process_time(), np.random.default_rng([seed, number])
        fresh = self_play.play(weights, mix, positions, nodes, counters, random)
        error = network.error(weights, work, fresh[::4])
        np.save(_games_file(folder, number), fresh)
        remembered = [np.load(_games_file(folder, one)) for one in _remembered(number)]
        examples = np.concatenate(remembered, dtype=EXAMPLE)

        network.fit(weights, work, examples, samples=samples, rate=rate, random=random)
        steps = samples // _SAMPLES_PER_ORDERING_STEP
        agreement = move_order.fit(
            weights, work, examples, steps=steps, rate=_ORDERING_RATE * rate, random=random
        )
        write_weights(weights, unfinished := folder / "unfinished.npz")
        unfinished.replace(checkpoint(folder, number))
        for forgotten in range(1, _remembered(number + 1).start):
            _games_file(folder, forgotten).unlink(missing_ok=True)
        yield (
            f"Generation {number} of {len(course)}: error {error:.4f} on new games, "
            f"first move right {agreement:.1%}, {time.process_time() - began:.0f} s"
        )


def checkpoint(folder: Path, number: int) -> Path:
    """The weights after a generation."""
    return folder / f"weights-{number:03}.npz"


def _games_file(folder: Path, number: int) -> Path:
    return folder / f"games-{number:03}.npy"


def _remembered(number: int) -> range:
    """The generations to learn from. The first games are the worst, so they go soonest."""
    return range(number - min(number // 4, _GENERATIONS_REMEMBERED - 1), number + 1)


def _piece_count(seed: int) -> Weights:
    weights = blank_weights()
    network.start_from_piece_count(weights, np.random.default_rng([seed, 0]))
    move_order.start_from_captures(weights)
    return weights
