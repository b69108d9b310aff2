"""Computes the solver's file of openings again. It takes a few minutes.

python tools/cracker_openings.py
"""

import json
import sys

from coverdisk.cracker import Size
from coverdisk.engines.cracker import openings, service
from coverdisk.engines.cracker.codesets import space_of
from coverdisk.engines.jobs import StopFlag

# The original size, for the first hint of a new installation, and those that are too slow to prove
# while a player waits.
SIZES = [(4, 5), (4, 7), (4, 8), (5, 5), (6, 4)]


def solve_openings(pegs: int, colours: int) -> openings.Openings:
    from coverdisk.engines.cracker.strategy import Planner

    size = Size(pegs=pegs, colours=colours)
    planner = Planner(space_of(size), StopFlag())
    solved = {}
    for opening in sorted(set(map(openings.kind_of, size.codes()))):
        plan = planner.exact(space_of(size).number(opening))
        solved[str(opening)] = [plan.total, plan.worst]
        print(f"{pegs}x{colours} {opening}: {plan.total}", file=sys.stderr)
    return solved


def main() -> None:
    service.load()
    sizes = {f"{pegs}x{colours}": solve_openings(pegs, colours) for pegs, colours in SIZES}
    text = json.dumps({"version": openings.VERSION, "sizes": sizes})
    openings.FILE.write_text(text.replace("}, ", "},\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
