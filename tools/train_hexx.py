"""Trains the Hexx engine by self-play, on one core.

    .venv/bin/python -m tools.train_hexx weights.npz                  from nothing
    .venv/bin/python -m tools.train_hexx weights.npz --start OLD.npz  or from earlier weights

The file is written after each generation. To ship it, fit its chances with tools.fit_hexx_chances
and copy it over src/coverdisk/data/hexx-weights.npz.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from tools.hexx_training import move_order, network, self_play

# isort: split
from coverdisk.engines.hexx import weights as learned
from coverdisk.engines.hexx.compiled.workspace import new_workspace
from coverdisk.engines.hexx.searcher import Searcher

GENERATIONS_REMEMBERED = 25
SAMPLES_PER_NEW_EXAMPLE = 25


def train(arguments: argparse.Namespace) -> None:
    random, work = np.random.default_rng(arguments.seed), new_workspace()
    if arguments.start:
        weights = learned.read(arguments.start)
    else:
        weights = learned.blank()
        network.start_from_piece_count(weights, random)
        move_order.start_from_captures(weights)

    generations: list[self_play.Examples] = []
    for number in range(1, arguments.generations + 1):
        began = time.process_time()
        searcher = Searcher(weights, material_weight=0)
        fresh = self_play.play(searcher, arguments.nodes, arguments.examples, random)
        unseen_error = network.error(weights, work, fresh)
        # The first games are the worst, so at first only the later half is remembered.
        generations = [*generations, fresh][-min(number // 2 + 1, GENERATIONS_REMEMBERED) :]
        examples = np.concatenate(generations, dtype=self_play.EXAMPLE)
        samples = SAMPLES_PER_NEW_EXAMPLE * arguments.examples
        network.fit(weights, work, examples, samples=samples, rate=arguments.rate, random=random)
        agreement = move_order.fit(weights, work, examples, steps=samples // 6, random=random)
        learned.write(weights, arguments.output)
        print(
            f"Generation {number}: error {unseen_error:.4f} on new games, "
            f"first move right {agreement:.1%}, {time.process_time() - began:.0f} s",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("output", type=Path)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--generations", type=int, default=70)
    parser.add_argument("--examples", type=int, default=80_000, help="positions a generation")
    parser.add_argument("--nodes", type=int, default=600, help="the search behind each move")
    parser.add_argument("--rate", type=float, default=0.0015, help="the learning rate")
    parser.add_argument("--seed", type=int, default=1)
    train(parser.parse_args())


if __name__ == "__main__":
    main()
