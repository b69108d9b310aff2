"""Opens Cracker: a new game behind its title page, and a saved one at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coverdisk.client.launch import NewCracker, OpenSaved
from coverdisk.gui.cracker.title import TitlePage
from coverdisk.storage.cracker_games import SavedCracker

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


def open_cracker(window: Window, launch: NewCracker | OpenSaved) -> None:
    if isinstance(launch, NewCracker):
        window.open_screen(TitlePage(window, lambda: _open_game(window, launch)))
    else:
        _open_game(window, launch)


def _open_game(window: Window, launch: NewCracker | OpenSaved) -> None:
    from coverdisk.client.cracker.seating import launched_table, saved_table
    from coverdisk.gui.cracker.screen import CrackerScreen

    match launch:
        case NewCracker():
            window.open_screen(CrackerScreen(window, launched_table(window.context, launch)))
        case OpenSaved(SavedCracker() as saved, path):
            window.open_screen(CrackerScreen(window, saved_table(window.context, saved), path))
