"""Which screen shows each destination. A screen's module is imported when it is first wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coverdisk.client import destinations as to
from coverdisk.gui.host import Host
from coverdisk.gui.preferences import ABOUT_SEEN, tutorial_opened
from coverdisk.gui.screen import Screen

if TYPE_CHECKING:
    from coverdisk.gui.kit.sheets import Sheet


def screen_for(host: Host, destination: to.Start | to.Visit) -> Screen:
    if isinstance(destination, to.Tutorial):
        host.context.remember(tutorial_opened(destination.game), True)
    match destination:
        case to.Launcher():
            from coverdisk.gui.launcher.screen import LauncherScreen

            return LauncherScreen(host)
        case to.NewCracker(intro=True):
            from coverdisk.gui.cracker.title import TitlePage

            return TitlePage(host, destination._replace(intro=False))
        case to.NewHexx() | to.NewCracker() | to.OpenSaved() | to.Resume():
            return _game_screen(host, destination)
        case to.Study(source, at):
            from coverdisk.gui.hexx.learning.study_screen import HexxStudy

            return HexxStudy(host, source, at)
        case to.Review(saved):
            from coverdisk.client.hexx.study_source import StudySource
            from coverdisk.saved.hexx import SavedHexx

            if isinstance(saved, SavedHexx):
                return screen_for(host, to.Study(StudySource(host.context, saved)))
            from coverdisk.gui.cracker.learning.review_screen import CrackerReview

            return CrackerReview(host, saved)
        case to.Tutorial("hexx", then):
            from coverdisk.gui.hexx.learning.tutorial_screen import HexxTutorial

            return HexxTutorial(host, then)
        case to.Tutorial(_, then):
            from coverdisk.gui.cracker.learning.tutorial_screen import CrackerTutorial

            return CrackerTutorial(host, then)
        case to.Puzzles("hexx"):
            from coverdisk.gui.hexx.learning.puzzle_screen import HexxPuzzles

            return HexxPuzzles(host)
        case to.Puzzles():
            from coverdisk.gui.cracker.learning.puzzle_screen import CrackerPuzzles

            return CrackerPuzzles(host)
        case to.Editor(setup):
            from coverdisk.gui.editor.screen import EditorScreen

            return EditorScreen(host, setup)
        case to.Trial(setup):
            from coverdisk.client.hexx.local import trial_client
            from coverdisk.gui.hexx.screen import HexxScreen

            return HexxScreen(host, trial_client(host.context, setup), trial=True)
        case to.Records(game):
            from coverdisk.gui.records.screen import RecordsScreen

            return RecordsScreen(host, game)


def opening_sheet(host: Host, destination: to.Destination, *, at_start: bool) -> Sheet | None:
    """Hexx's About notice, if it is due.

    That is when the program starts with Hexx, the first time ever, and for a board from a file,
    which the notice offers to keep.
    """
    if not (isinstance(destination, to.NewHexx) and destination.intro):
        return None
    from coverdisk.client.hexx.setup import last_setup
    from coverdisk.gui.hexx.about import AboutHexx
    from coverdisk.gui.hexx.keep_board import is_kept

    board = (destination.setup or last_setup(host.context.settings)).board
    if host.context.settings[ABOUT_SEEN] and not at_start and is_kept(board):
        return None
    host.context.remember(ABOUT_SEEN, True)
    return AboutHexx(host, board)


def _game_screen(host: Host, destination: to.Play) -> Screen:
    from coverdisk.client.opening import open_client

    client = open_client(host.context, destination)
    if client.game == "hexx":
        from coverdisk.gui.hexx.screen import HexxScreen

        return HexxScreen(host, client)
    from coverdisk.gui.cracker.screen import CrackerScreen

    return CrackerScreen(host, client)
