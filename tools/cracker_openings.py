"""Computes the solver's file of openings again. It takes a few minutes.

python tools/cracker_openings.py
"""

import json
import sys

from coverdisk.engines.cracker import openings
from coverdisk.engines.cracker.codesets import space_of
from coverdisk.engines.cracker.sizes import parse_size
from coverdisk.engines.cracker.solver import Solver
from coverdisk.engines.jobs import StopFlag

# The original size, for the first hint of a new installation, and those that are too slow to prove
# while a player waits.
SIZES = ["4x5", "4x7", "4x8", "5x5", "6x4", "4x6n", "4x8n", "4x9n", "4x10n", "5x7n", "6x6n"]


def solve_openings(name: str) -> openings.Openings:
    size = parse_size(name)
    solver = Solver(space_of(size), StopFlag())
    solved = {}
    for opening in sorted(set(map(openings.canonical, size.codes()))):
        strategy = solver.exact(space_of(size).number(opening))
        solved[str(opening)] = [strategy.total, strategy.worst]
        print(f"{name} {opening}: {strategy.total}", file=sys.stderr)
    return solved


def main() -> None:
    sizes = {name: solve_openings(name) for name in SIZES}
    text = json.dumps({"version": openings.VERSION, "sizes": sizes})
    openings.FILE.write_text(text.replace("}, ", "},\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
