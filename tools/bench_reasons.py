"""Measures how often a new Cracker deduction gets a short reason, and how soon.

.venv/bin/python tools/bench_reasons.py [--games N] [--show] [SIZE ...]
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator

from coverdisk.cracker import Game, Size
from coverdisk.cracker.game import View
from coverdisk.engines.cracker.codesets import member, space_of
from coverdisk.engines.cracker.reasons import Difficulty, next_reason
from coverdisk.engines.cracker.reasons.deductions import fitting, new_facts
from coverdisk.engines.cracker.sizes import parse_size

MOST_SENTENCES = 3
MOST_SECONDS = 0.1
TARGET = 0.9
# How often each kind of player guesses a code that fits the marks, and not just any code.
PLAYERS = {"careful": 1.0, "careless": 0.5}


def states(size: Size, care: float, games: int) -> Iterator[View]:
    """Each unfinished state whose last guess settled something, as counting the codes shows."""
    space, chance = space_of(size), random.Random(1)
    for seed in range(games):
        game = Game.start(size, seed=seed)
        while not game.outcome:
            if game.clues and new_facts(game.view):
                yield game.view
            codes = space.fitting(game.clues) if chance.random() < care else space.everything
            game, _ = game.play(space.code(member(codes, chance.randrange(codes.bit_count()))))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["4x5", "4x6"], metavar="SIZE")
    parser.add_argument("--games", type=int, default=500, metavar="N")
    parser.add_argument("--show", action="store_true", help="print every reason")
    arguments = parser.parse_args()
    missed = False
    print("size   player    states  short and soon  longer  no argument  median ms  slowest ms")
    for name in arguments.sizes:
        for player, care in PLAYERS.items():
            good, longer, unargued, times = 0, 0, 0, []
            for view in states(parse_size(name), care, arguments.games):
                fitting.cache_clear()
                start = time.process_time()
                reason = next_reason(view)
                times.append(time.process_time() - start)
                if reason.difficulty is Difficulty.SEARCH:
                    unargued += 1
                elif len(reason.sentences) > MOST_SENTENCES:
                    longer += 1
                else:
                    good += times[-1] <= MOST_SECONDS
                if arguments.show:
                    clues = (f"{c.guess}={c.marks.red},{c.marks.white}" for c in view.clues)
                    print(*clues, "|", reason.text)
            total = len(times)
            missed |= good < TARGET * total
            print(
                f"{name:7}{player:9}{total:7,}{good / total:16.1%}{longer / total:8.1%}"
                f"{unargued / total:13.1%}{1000 * statistics.median(times):11.1f}"
                f"{1000 * max(times):12.0f}"
            )
    return missed


if __name__ == "__main__":
    sys.exit(main())
