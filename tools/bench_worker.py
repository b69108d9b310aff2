"""Times hints and first replies as a player meets them, through the worker, and weighs the worker.

.venv/bin/python tools/bench_worker.py [--processor]

On a busy machine, --processor counts the worker's processor time in place of the time that passes.
"""

import os
import random
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psutil

from coverdisk import cracker, hexx
from coverdisk.engines.cracker.requests import AppraiseGuess, BestGuess
from coverdisk.engines.cracker.sizes import parse_size
from coverdisk.engines.hexx.levels import DEFAULT_LEVEL
from coverdisk.engines.hexx.requests import ChooseMove
from coverdisk.engines.jobs import Request
from coverdisk.engines.loading.cache import FOLDER_VARIABLE
from coverdisk.engines.worker import BlockingEngines

LARGER_SIZES = ["4x6", "3x10", "4x8", "4x10", "5x8", "6x6", "5x10", "6x8", "6x10"]
NO_REPEATS = ["4x10n", "6x6n", "5x8n", "6x10n"]
HEXX_START = hexx.Game.start(hexx.CLASSIC, seed=1).view
misses: list[str] = []


def report(what: str, figure: float, unit: str, target: float | None = None) -> None:
    verdict = "" if target is None else f"  (target {target:g})"
    if target is not None and figure > target:
        misses.append(what)
        verdict += "  MISSED"
    print(f"{what:62}{figure:9.3f} {unit}{verdict}", flush=True)


def workers_processor_time() -> float:
    return sum(sum(worker.cpu_times()[:2]) for worker in psutil.Process().children())


clock = workers_processor_time if "--processor" in sys.argv else time.perf_counter


def ask(engines: BlockingEngines, request: Request[Any]) -> tuple[Any, float]:
    answers: list[Any] = []
    start = clock()
    engines.ask(request, answers.append, sys.exit)
    engines.wait()
    return answers[0], clock() - start


@contextmanager
def weighed_worker(what: str, target: int) -> Iterator[BlockingEngines]:
    peak, done = 0, threading.Event()

    def watch() -> None:
        nonlocal peak
        while not done.wait(0.02):
            with suppress(psutil.Error):
                peak = max([peak, *(p.memory_info().rss for p in psutil.Process().children())])

    threading.Thread(target=watch, daemon=True).start()
    with BlockingEngines() as engines:
        yield engines
        done.set()
    report(f"The worker's peak memory, {what}", peak / 1e6, "MB", target)


def aimless_guess(size: cracker.Size, chance: random.Random) -> cracker.Code:
    if not size.repeats:
        return cracker.Code(tuple(chance.sample(size.palette, size.pegs)))
    return cracker.Code(tuple(chance.choices(size.palette, k=size.pegs)))


def hints(engines: BlockingEngines, size: cracker.Size, games: int) -> list[tuple[Any, float]]:
    """Every hint of some games. In every other one the player ignores them."""
    chance, given = random.Random(1), []
    for seed in range(games):
        game = cracker.Game.start(size, seed=seed)
        while not game.outcome:
            given.append(ask(engines, BestGuess(game.view)))
            game, _ = game.play(aimless_guess(size, chance) if seed % 2 else given[-1][0].guess)
    return given


def review(engines: BlockingEngines) -> float:
    chance, game, seconds = random.Random(2), cracker.Game.start(seed=1), 0.0
    while not game.outcome:
        guess = aimless_guess(game.size, chance)
        seconds += ask(engines, BestGuess(game.view))[1]
        seconds += ask(engines, AppraiseGuess(game.view, guess))[1]
        game, _ = game.play(guess)
    return seconds


def measure_cracker() -> None:
    # The opening is stored, so the hard first hint comes after it, and hardest after a poor one.
    view = (
        cracker.Game.from_code(cracker.Code.parse("1234")).play(cracker.Code.parse("1111"))[0].view
    )
    with weighed_worker("Cracker at every size", 500) as engines:
        report("Cold cache: first hint, after 1111", ask(engines, BestGuess(view))[1], "s", 2)
        ask(engines, AppraiseGuess(view, cracker.Code.parse("1234")))  # Waits for the compiler.
        given = hints(engines, cracker.ORIGINAL, games=200)
        report(f"4x5: slowest of {len(given)} hints", max(s for _, s in given), "s", 0.1)
        report("4x5: hints that were not exact", sum(not hint.exact for hint, _ in given), "", 0)
        report("4x5: review of ten guesses", review(engines), "s", 1)
        for name in LARGER_SIZES + NO_REPEATS:
            given = hints(engines, parse_size(name), games=6)
            rough = min((hint.left for hint, _ in given if not hint.exact), default=None)
            exact = f"first rough one at {rough:,} codes" if rough else "all exact"
            what = f"{name}: slowest of {len(given)} hints, {exact}"
            report(what, max(seconds for _, seconds in given), "s", 2)
    with BlockingEngines() as engines:
        report("4x5: review of ten guesses, starting the worker too", review(engines), "s", 1)


def measure_hexx() -> None:
    with weighed_worker("Hexx", 300) as engines:
        engines.prepare("hexx")
        seconds = ask(engines, ChooseMove(HEXX_START, DEFAULT_LEVEL, seed=1))[1]
        report("Cold cache: first reply of Hexx's default level", seconds, "s", 2)
        for seed in range(2):
            ask(engines, ChooseMove(HEXX_START, 8, seed))


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ[FOLDER_VARIABLE] = os.environ["COVERDISK_HOME"] = folder
        measure_cracker()
        measure_hexx()
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
