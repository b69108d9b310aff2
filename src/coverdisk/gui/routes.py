"""Opens the screen that a launch or a file calls for. A screen is imported only when wanted."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from coverdisk.client.hexx.setup import Setup
from coverdisk.client.launch import Launch, NewCracker, NewHexx, OpenSaved
from coverdisk.hexx import Board
from coverdisk.storage import files
from coverdisk.storage.hexx_games import SavedHexx

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


def open_launch(window: Window, launch: Launch) -> None:
    match launch:
        case None:
            from coverdisk.gui.launcher.screen import Launcher

            window.open_screen(Launcher(window))
        case NewHexx(setup, seed):
            from coverdisk.gui.hexx.screen import HexxScreen

            HexxScreen.open_new(window, setup, seed)
        case OpenSaved(SavedHexx() as saved, path):
            from coverdisk.gui.hexx.screen import HexxScreen

            window.open_screen(HexxScreen(window, saved, path=path))
        case NewCracker() | OpenSaved():
            from coverdisk.gui.cracker.opening import open_cracker

            open_cracker(window, launch)
    if isinstance(launch, OpenSaved) and launch.path:
        window.context.add_recent_file(launch.path)


def open_records(window: Window) -> None:
    from coverdisk.gui.records.screen import RecordsScreen

    if not isinstance(window.screen_in_front, RecordsScreen):
        with window.explaining("Cannot show the records"):
            window.push_screen(RecordsScreen(window))


def open_file(window: Window, path: Path) -> None:
    """The file is read whole first, so a bad one leaves the game in progress as it was."""
    with window.explaining("Not opened"):
        loaded = files.load(path)
        launch = NewHexx(Setup(loaded)) if isinstance(loaded, Board) else OpenSaved(loaded, path)
        window.confirm_leaving(lambda: open_launch(window, launch))


def open_review(window: Window, saved: files.Saved) -> None:
    """Over the screen in front."""
    if isinstance(saved, SavedHexx):
        from coverdisk.gui.hexx.learning.review_screen import HexxReview

        window.push_screen(HexxReview(window, saved))
    else:
        from coverdisk.gui.cracker.learning.review_screen import CrackerReview

        window.push_screen(CrackerReview(window, saved))
