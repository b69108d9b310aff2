"""How long the launcher and its list of unfinished games take to show, with 2 games and 1,000.

.venv/bin/python -m tools.bench_unfinished
"""

import os
import tempfile
import time
from contextlib import closing
from statistics import median

from PySide6.QtWidgets import QApplication

from coverdisk import cracker
from coverdisk.client.destinations import Launcher
from coverdisk.storage.autosave import Autosave
from coverdisk.storage.cracker_games import SavedCracker
from coverdisk.storage.files import Saved
from tests.gui.driver import Driver
from tools.sample_games import classic_game

REPEATS = 7


def store(games: list[Saved]) -> None:
    for saved in games:
        with closing(Autosave()) as autosave:
            autosave.write(saved)


def measure() -> list[float]:
    """Milliseconds of processor time, up to the finished frame, for each step."""
    player = Driver(size=(1120, 760))
    times = []
    for step in (
        lambda: player.window.go(Launcher()),
        lambda: player.press("Ctrl+U"),
        lambda: player.press("PgDown", "PgDown"),
    ):
        started = time.process_time()
        step()
        player.window.repaint()
        times.append(1000 * (time.process_time() - started))
    player.close()
    return times


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication(["coverdisk", "-style", "fusion"])
    code = cracker.Game.from_code(cracker.Code.parse("3542"))
    for guess in "1123", "3415", "2541":
        code, _ = code.play(cracker.Code.parse(guess))
    pair: list[Saved] = [classic_game(moves=100), SavedCracker(game=code)]
    print("games  launcher  the list  a page on   (ms of processor time)")
    for count in 2, 1000:
        with tempfile.TemporaryDirectory() as home:
            os.environ["COVERDISK_HOME"] = home
            store(pair * (count // 2))
            runs = [measure() for _ in range(REPEATS)]
        print(f"{count:5,}", *(f"{median(times):9.0f}" for times in zip(*runs, strict=True)))
    application.shutdown()


if __name__ == "__main__":
    main()
