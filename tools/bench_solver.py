"""Times `coverdisk cracker solve` with its code loaded, beside mmstrat if that is given.

.venv/bin/python tools/bench_solver.py [--mmstrat PATH] [SIZE ...]

Each strategy is then played against every code. A size that ends in `n` has no repeats. Bulls and
Cows, 4x10n, takes `mmstrat` minutes and must be named.
"""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from coverdisk.cracker import Game, Size
from coverdisk.engines.cracker import service
from coverdisk.engines.cracker.codesets import space_of
from coverdisk.engines.cracker.sizes import names_up_to, parse_size
from coverdisk.engines.cracker.solver import Solver, can_prove
from coverdisk.engines.cracker.strategy import Strategy
from coverdisk.engines.cracker.tables import tables_of
from coverdisk.engines.jobs import StopFlag

Result = TypeVar("Result")

SIZES = [*names_up_to(1296, repeats=True), "4x7", "5x8", *names_up_to(1680, repeats=False)]
# The most that our time may be, as a multiple of mmstrat's.
RATIO_TARGET = 3
RATIO_TARGETS = {"4x10n": 0.2}
SECONDS_FOR_EACH = 0.5


def timed(solve: Callable[[], Result]) -> tuple[Result, float]:
    """The result, and the mean processor time that it takes, in this process or its children."""
    start, runs = sum(os.times()[:4]), 0
    while (spent := sum(os.times()[:4]) - start) < SECONDS_FOR_EACH:
        result, runs = solve(), runs + 1
    return result, spent / runs


def ours(size: Size, exact: bool) -> Strategy:
    tables_of.cache_clear()
    solver = Solver(space_of(size), StopFlag())
    return solver.exact() if exact else solver.fast()


def walked_total(strategy: Strategy, size: Size) -> int:
    """Play the strategy against every code, by the rules, and count its guesses."""
    total = 0
    for code in size.codes():
        game, node = Game.from_code(code, size=replace(size, guesses=20)), strategy
        while not (game := game.play(space_of(size).code(node.guess))[0]).outcome:
            node = dict(node.by_marks())[game.clues[-1].marks]
        total += len(game.clues)
    return total


def mmstrat(program: str, size: Size, exact: bool) -> int:
    strategy = "optimal" if exact else "entropy"
    rules = f"p{size.pegs}c{size.colours}{'r' if size.repeats else 'n'}"
    command = [program, "-r", rules, "-s", strategy, "-S"]
    summary = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return int(re.findall(rf"^{strategy}\S*\s+(\d+)", summary, re.MULTILINE)[0])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=SIZES, metavar="SIZE", help="such as 4x6")
    parser.add_argument("--mmstrat", metavar="PATH")
    arguments = parser.parse_args()
    service.load()

    missed = False
    print(
        "size   strategy    total   seconds"
        + "    mmstrat   seconds  ratio" * bool(arguments.mmstrat)
    )
    for name in arguments.sizes:
        size = parse_size(name)
        exact = can_prove(space_of(size))
        strategy, seconds = timed(partial(ours, size, exact))
        if (total := walked_total(strategy, size)) != strategy.total:
            sys.exit(f"{name}: the strategy claims {strategy.total} guesses, and takes {total}")
        line = f"{name:7}{'exact' if exact else 'fast':8}{total:9,}{seconds:10.4f}"
        if arguments.mmstrat:
            rival, its_seconds = timed(partial(mmstrat, arguments.mmstrat, size, exact))
            ratio = seconds / its_seconds
            target = RATIO_TARGETS.get(name, RATIO_TARGET)
            met = total == rival and ratio <= target if exact else total <= rival
            line += f"{rival:11,}{its_seconds:10.4f}{ratio:7.2f}{'' if met else '  MISSED'}"
            missed |= not met
        print(line, flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
