"""Times the review of a long game of Hexx, and of every kind of original Cracker game.

.venv/bin/python tools/bench_review.py
"""

import random
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import Any

import psutil

from coverdisk import cracker, hexx
from coverdisk.engines.hexx import heuristic
from coverdisk.engines.worker import BlockingEngines
from coverdisk.learning.analysis import Analysis
from coverdisk.learning.cracker.review import Review as CrackerReview
from coverdisk.learning.hexx.review import Review as HexxReview
from coverdisk.saved.cracker import SavedCracker
from coverdisk.saved.hexx import SavedHexx
from coverdisk.seeding import Dice
from coverdisk.storage import files

HEXX_MOVES, HEXX_TARGET = 350, 8.0
CRACKER_GAMES, CRACKER_TARGET = 40, 1.0


def long_hexx_game() -> SavedHexx:
    """The first moves of the first game on Classic, bonuses and all, that lasts long enough."""
    for seed in count():
        game, dice = hexx.Game.start(hexx.CLASSIC, seed=seed), Dice("bench-review", seed)
        while not game.outcome:
            game, _ = game.play(heuristic.choose(game.view, heuristic.FLAWLESS, dice))
        if len(history := game.history()) > HEXX_MOVES:
            break
    return SavedHexx(game=history[HEXX_MOVES])


def cracker_game(seed: int) -> SavedCracker:
    """Odd seeds guess codes that fit. Even ones guess one colour at a time, which is far slower."""
    game, chance = cracker.Game.start(seed=seed), random.Random(seed)
    codes = list(game.size.codes())
    while not game.outcome:
        dull = not seed % 2 and len(game.clues) < 5
        choices = [c for c in codes if (len(set(c)) == 1 if dull else game.view.allows(c))]
        game, _ = game.play(chance.choice(choices))
    return SavedCracker(game=game)


def seconds_for(analysis: Analysis[Any], engines: BlockingEngines) -> float:
    started = time.perf_counter()
    analysis.start()
    engines.wait()
    if not analysis.complete:
        sys.exit(analysis.failure)
    return time.perf_counter() - started


def processor_seconds() -> float:
    """Of this process and the worker. Other programs disturb it far less than the clock."""
    family = psutil.Process(), *psutil.Process().children()
    return sum(sum(process.cpu_times()[:2]) for process in family)


def command_seconds(*arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "coverdisk", *arguments], check=True, capture_output=True)
    return time.perf_counter() - started


def main() -> int:
    long_game, games = long_hexx_game(), list(map(cracker_game, range(CRACKER_GAMES + 1)))
    with BlockingEngines() as engines:
        # Loading the engines is left out here, and is part of the whole commands below.
        seconds_for(
            HexxReview(engines, SavedHexx(game=hexx.Game.start(hexx.CLASSIC))).analysis, engines
        )
        seconds_for(CrackerReview(engines, games.pop()).analysis, engines)
        before = processor_seconds()
        began, graphed = time.perf_counter(), []

        def note_graph() -> None:
            if all(review.analysis.answers):
                graphed.append(time.perf_counter() - began)

        review = HexxReview(engines, long_game, note_graph)
        hexx_time = seconds_for(review.analysis, engines)
        hexx_work = processor_seconds() - before
        times = [seconds_for(CrackerReview(engines, game).analysis, engines) for game in games]
    print(f"Hexx, {HEXX_MOVES} moves      {hexx_time:6.2f} s  (target: under {HEXX_TARGET:.0f} s)")
    print(f"  in processor time  {hexx_work:6.2f} s")
    print(f"  the rough graph    {graphed[0]:6.2f} s")
    print(f"Cracker, mean of {len(times)}  {sum(times) / len(times):6.2f} s")
    print(f"Cracker, slowest     {max(times):6.2f} s  (target: under {CRACKER_TARGET:.0f} s)")

    print("Whole commands, with the start of Python and the loading of an engine:")
    with tempfile.TemporaryDirectory() as folder:
        for name, saved in ("Hexx", long_game), ("Cracker", games[times.index(max(times))]):
            files.save(path := Path(folder, "game.json"), saved)
            whole, show = (command_seconds(verb, str(path)) for verb in ("review", "show"))
            print(f"{name:20} {whole:6.2f} s  (baseline, `show`: {show:.2f} s)")
    return 0 if hexx_time < HEXX_TARGET and max(times) < CRACKER_TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
