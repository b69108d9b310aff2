"""Opens a game's tutorial or its puzzles. Each screen is imported only when it is wanted."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Literal

from coverdisk.gui.menus import Command
from coverdisk.storage.settings import Setting

if TYPE_CHECKING:
    from coverdisk.gui.window import Window

GameName = Literal["hexx", "cracker"]


def help_commands(window: Window, game: GameName) -> list[Command]:
    return [
        Command("Tutorial", partial(open_tutorial, window, game)),
        Command("Puzzles", partial(open_puzzles, window, game)),
    ]


def is_new_to(window: Window, game: GameName) -> bool:
    """Whether to offer the tutorial as the game opens."""
    return not window.context.settings[_tutorial_opened(game)]


def open_tutorial(window: Window, game: GameName) -> None:
    window.context.remember(_tutorial_opened(game), True)
    if game == "hexx":
        from coverdisk.gui.hexx.learning.tutorial_screen import HexxTutorial

        window.push_screen(HexxTutorial(window))
    else:
        from coverdisk.gui.cracker.learning.tutorial_screen import CrackerTutorial

        window.push_screen(CrackerTutorial(window))


def open_puzzles(window: Window, game: GameName) -> None:
    if game == "hexx":
        from coverdisk.gui.hexx.learning.puzzle_screen import HexxPuzzles
        from coverdisk.learning.hexx.puzzles import all_puzzles

        with window.explaining("No puzzles"):
            window.push_screen(HexxPuzzles(window, all_puzzles()))
    else:
        from coverdisk.gui.cracker.learning.puzzle_screen import CrackerPuzzles

        window.push_screen(CrackerPuzzles(window))


def _tutorial_opened(game: GameName) -> Setting[bool]:
    return Setting(f"{game}.tutorial_opened", False)
