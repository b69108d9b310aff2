"""Measures how the engines are compiled, loaded and run, beside another checkout's.

    .venv/bin/python -m tools.bench_engines OTHER/.venv/bin/python [--downloads OURS OTHERS]

The downloads are the programs in two unpacked ones. It takes about five minutes, on Linux.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from coverdisk import hexx
from coverdisk.engines.hexx.requests import ChooseMove
from coverdisk.engines.worker import wire
from coverdisk.engines.worker.messages import Answered, Ask, Failed
from coverdisk.installation import CHILD_OPTION
from tests.page.browser import chromium
from tools.engines.browser import python_in

REPEATS = 3
LOAD = """
import time
began = time.perf_counter()
from coverdisk.engines.{engine} import service
service.load()
result = time.perf_counter() - began
"""
SEARCH = """
from coverdisk.arena.bench import run_bench
bench = run_bench(11)
result = bench.seconds / bench.nodes * 1e6
"""
SOLVE = """
import time
from coverdisk.engines.cracker import codesets, service, sizes
from coverdisk.engines.jobs import StopFlag
service.load()
from coverdisk.engines.cracker.solver import Solver
began = time.perf_counter()
Solver(codesets.space_of(sizes.parse_size("{size}")), StopFlag()).exact()
result = time.perf_counter() - began
"""
# What is measured, its program, and how many times it is run. The least result counts.
SPEEDS = [
    ("Hexx, seconds for a million nodes", SEARCH, REPEATS),
    ("Solving 4x6, seconds", SOLVE.format(size="4x6"), REPEATS),
    ("Solving 4x7, seconds", SOLVE.format(size="4x7"), REPEATS),
    ("Solving Bulls and Cows, seconds", SOLVE.format(size="4x10n"), 1),
]

Run = Callable[[str], float]


def run_with(python: str, home: str, program: str) -> float:
    command = [python, "-P", "-c", f"{program}\nprint(result)"]
    return float(json.loads(subprocess.check_output(command, env=environment(home))))


def environment(home: str) -> dict[str, str]:
    return os.environ | {"COVERDISK_HOME": home, "COVERDISK_COMPILED": f"{home}/compiled"}


def compare(what: str, program: str, repeats: int, runs: list[Run]) -> None:
    rounds = [[run(program) for run in runs] for _ in range(repeats)]
    report(what, list(map(min, zip(*rounds, strict=True))))


def report(what: str, figures: list[float]) -> None:
    print(f"{what:44}" + "".join(f"{figure:10.3f}" for figure in figures), flush=True)


def play_download(program: Path) -> tuple[float, float]:
    """In a new home: the seconds to a move of level 6, and the worker's peak MB at level 8."""
    view = hexx.Game.start(hexx.CLASSIC, seed=1).view
    command = [program, CHILD_OPTION, "coverdisk.engines.worker.process"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with tempfile.TemporaryDirectory() as home:
        began, seconds = time.perf_counter(), []
        with subprocess.Popen(command, env=environment(home), **pipes) as worker:
            for level in 6, 8:
                wire.send(worker.stdin, Ask(level, ChooseMove(view, level, 1), background=False))
                reports = wire.receive(worker.stdout)
                last = next(each for each in reports if isinstance(each, Answered | Failed))
                assert isinstance(last, Answered), last.reason
                seconds.append(time.perf_counter() - began)
            status = Path(f"/proc/{worker.pid}/status").read_text()
    return seconds[0], int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("python", help="that of the other checkout")
    parser.add_argument("--downloads", nargs=2, type=Path, metavar="PROGRAM")
    arguments = parser.parse_args()
    print(f"{'':44}{'ours':>10}{'other':>10}{'Chromium':>10}")
    if arguments.downloads:
        seconds, memory = zip(*map(play_download, arguments.downloads), strict=True)
        report("A download's first move, seconds", list(seconds))
        report("Its worker at level 8, MB", list(memory))

    with tempfile.TemporaryDirectory() as scratch:
        pythons = sys.executable, arguments.python
        runs = [partial(run_with, python, f"{scratch}/{n}") for n, python in enumerate(pythons)]
        for engine in "hexx", "cracker":
            compare(f"Compiling {engine}, seconds", LOAD.format(engine=engine), 1, runs)
            compare(f"Loading {engine}, seconds", LOAD.format(engine=engine), REPEATS, runs)
        build = [sys.executable, "-m", "tools.engines", scratch, "browser"]
        subprocess.run(build, check=True, stderr=subprocess.DEVNULL)
        with chromium() as browser, python_in(browser, Path(scratch)) as in_browser:
            for speed in SPEEDS:
                compare(*speed, [*runs, in_browser])


if __name__ == "__main__":
    main()
