"""Times `coverdisk cracker solve` with its code loaded, beside mmstrat if that is given.

.venv/bin/python tools/bench_solver.py [--mmstrat PATH] [SIZE ...]
"""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial

from coverdisk.cracker.code import COLOUR_RANGE, PEG_RANGE
from coverdisk.engines.cracker import service
from coverdisk.engines.cracker.codesets import CodeSpace
from coverdisk.engines.jobs import StopFlag

SIZES = [f"{p}x{c}" for p in PEG_RANGE for c in COLOUR_RANGE if c**p <= 1296] + ["4x7", "5x8"]
RATIO_TARGET = 3
SECONDS_FOR_EACH = 0.5


def timed(solve: Callable[[], int]) -> tuple[int, float]:
    """The total, and the mean processor time that it takes, in this process or its children."""
    start, runs = sum(os.times()[:4]), 0
    while (spent := sum(os.times()[:4]) - start) < SECONDS_FOR_EACH:
        total, runs = solve(), runs + 1
    return total, spent / runs


def ours(pegs: int, colours: int, exact: bool) -> int:
    from coverdisk.engines.cracker.codebook import codebook_of
    from coverdisk.engines.cracker.strategy import Planner

    codebook_of.cache_clear()
    planner = Planner(CodeSpace(pegs, colours, True), StopFlag())
    return (planner.exact() if exact else planner.fast()).total


def mmstrat(program: str, pegs: int, colours: int, exact: bool) -> int:
    strategy = "optimal" if exact else "entropy"
    command = [program, "-r", f"p{pegs}c{colours}r", "-s", strategy, "-S"]
    summary = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return int(re.findall(rf"^{strategy}\S*\s+(\d+)", summary, re.MULTILINE)[0])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=SIZES, metavar="SIZE", help="such as 4x6")
    parser.add_argument("--mmstrat", metavar="PATH")
    arguments = parser.parse_args()
    service.load()
    from coverdisk.engines.cracker.strategy import MOST_CODES_FOR_EXACT

    missed = False
    print(
        "size   strategy    total   seconds"
        + "    mmstrat   seconds  ratio" * bool(arguments.mmstrat)
    )
    for size in arguments.sizes:
        pegs, colours = map(int, size.split("x"))
        exact = colours**pegs <= MOST_CODES_FOR_EXACT
        total, seconds = timed(partial(ours, pegs, colours, exact))
        line = f"{size:7}{'exact' if exact else 'fast':8}{total:9,}{seconds:10.4f}"
        if arguments.mmstrat:
            rival, its_seconds = timed(partial(mmstrat, arguments.mmstrat, pegs, colours, exact))
            ratio = seconds / its_seconds
            met = total == rival and ratio <= RATIO_TARGET if exact else total <= rival
            line += f"{rival:11,}{its_seconds:10.4f}{ratio:7.2f}{'' if met else '  MISSED'}"
            missed |= not met
        print(line, flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
