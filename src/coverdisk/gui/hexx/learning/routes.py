"""Opens the tutorial or the puzzles. Each screen is imported only when it is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coverdisk.gui.menus import Command
from coverdisk.storage.settings import Setting

if TYPE_CHECKING:
    from coverdisk.gui.window import Window

TUTORIAL_OPENED = Setting("hexx.tutorial_opened", False)


def help_commands(window: Window) -> list[Command]:
    return [
        Command("Tutorial", lambda: open_tutorial(window)),
        Command("Puzzles", lambda: open_puzzles(window)),
    ]


def open_tutorial(window: Window) -> None:
    from coverdisk.gui.hexx.learning.tutorial_screen import HexxTutorial

    window.context.remember(TUTORIAL_OPENED, True)
    window.push_screen(HexxTutorial(window))


def open_puzzles(window: Window) -> None:
    from coverdisk.app.hexx.learning.puzzles import all_puzzles
    from coverdisk.gui.hexx.learning.puzzle_screen import HexxPuzzles

    with window.explaining("No puzzles"):
        window.push_screen(HexxPuzzles(window, all_puzzles()))
