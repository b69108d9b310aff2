"""Times the loading of saved games, to show that it grows in step with the moves.

.venv/bin/python tools/bench_loading.py
"""

import random
import sys
import tempfile
import time
from pathlib import Path

from coverdisk import hexx
from coverdisk.hexx.outcome import NO_PROGRESS_LIMIT
from coverdisk.storage import files
from coverdisk.storage.hexx_games import SavedHexx

SHORT, LONG = 400, 4000
SHORT_TARGET_MS = 50
RATIO_TARGET = 12
REPEATS = 15


def long_game(moves: int) -> hexx.Game:
    """Classic lasts this long only if the players jump whenever the no-progress rule lets them."""
    chance, game = random.Random(1), hexx.Game.start(hexx.CLASSIC, seed=1)
    for _ in range(moves):
        jump = game.position.quiet_moves < NO_PROGRESS_LIMIT // 2
        choices = game.legal_moves()
        chance.shuffle(choices)
        choices.sort(key=lambda move: move.is_jump != jump)
        game = next(after for move in choices if not (after := game.play(move)[0]).outcome)
    return game


def loading_ms(path: Path) -> float:
    """The least processor time of several runs, which other programs disturb the least."""
    times = []
    for _ in range(REPEATS):
        started = time.process_time()
        files.load(path)
        times.append(time.process_time() - started)
    return 1000 * min(times)


def main() -> int:
    history, taken = long_game(LONG).history(), {}
    with tempfile.TemporaryDirectory() as folder:
        for moves in SHORT, LONG:
            path = Path(folder, f"{moves}.json")
            files.save(path, SavedHexx(game=history[moves]))
            taken[moves] = loading_ms(path)
    ratio = taken[LONG] / taken[SHORT]
    print(f"{SHORT:5} moves {taken[SHORT]:6.1f} ms  (target: under {SHORT_TARGET_MS} ms)")
    print(f"{LONG:5} moves {taken[LONG]:6.1f} ms  ({ratio:.1f} times that; target: about 10)")
    return 0 if taken[SHORT] < SHORT_TARGET_MS and ratio < RATIO_TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
