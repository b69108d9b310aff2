"""Trains the Hexx engine from nothing, by self-play on one core, and fits its chances.

    .venv/bin/python -m tools.train_hexx src/coverdisk/data/hexx-weights.npz

If it is stopped, the same command goes on from the last whole generation. The output is written
only at the end. After a change to the engine or the training, delete the checkpoints.
"""

import argparse
from pathlib import Path

from tools.hexx_training import course, records

# isort: split
from coverdisk.engines.hexx import weights as learned
from tools import fit_hexx_chances


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=1, help="0 or more (default: 1)")
    parser.add_argument(
        "--checkpoints",
        type=Path,
        default=Path("build", "hexx-training"),
        metavar="FOLDER",
        help="takes about 1 GB (default: %(default)s)",
    )
    arguments = parser.parse_args()
    if arguments.seed < 0:
        parser.error("the seed cannot be negative")
    if not arguments.output.parent.is_dir():
        parser.error(f"there is no folder {arguments.output.parent}")

    folder = arguments.checkpoints / f"seed-{arguments.seed}"
    for news in course.train(course.COURSE, arguments.seed, folder):
        print(news, flush=True)
    weights = learned.read(course.checkpoint(folder, len(course.COURSE)))
    weights.chances[:] = fit_hexx_chances.fit_chances(weights).tolist()
    records.write_weights(records.record_of(weights), arguments.output)


if __name__ == "__main__":
    main()
