"""Cracker on the launcher."""

from PySide6.QtGui import QPainter

from coverdisk.client.cracker import words
from coverdisk.client.cracker.setup import LAST_SETUP, Setup
from coverdisk.client.cracker.unfinished import find_unfinished
from coverdisk.client.launch import NewCracker
from coverdisk.client.wording import CRACKER_CREDIT
from coverdisk.cracker import ORIGINAL
from coverdisk.gui import routes
from coverdisk.gui.cracker.painter import draw_scene
from coverdisk.gui.cracker.pictures import draw_cover_picture
from coverdisk.gui.cracker.scene import Scene
from coverdisk.gui.kit.box import Box
from coverdisk.gui.launcher.card import GameCard, Offers
from coverdisk.gui.learning import routes as learning
from coverdisk.storage.cracker_games import Mode


class CrackerCard(GameCard):
    title = "Cracker"
    tagline = "Four marbles. Ten guesses. One code."
    credit = CRACKER_CREDIT
    _unfinished: Scene | None = None

    def offers(self) -> Offers:
        return {
            "Break a code": self._play_the_original,
            "Daily code": lambda: self._play(Setup(Mode.DAILY)),
            "More ways…": self._show_setup,
            "Tutorial": lambda: learning.open_tutorial(self.host, "cracker"),
            "Puzzles": lambda: learning.open_puzzles(self.host, "cracker"),
        }

    def find_unfinished(self) -> str | None:
        self._unfinished = None
        if not (found := find_unfinished(self.host.context)):
            return None
        _, saved = found
        self._unfinished = Scene(size=saved.view.size, clues=saved.view.clues)
        return words.how_far(saved)

    def resume(self) -> None:
        from coverdisk.client.cracker.seating import resumed_table
        from coverdisk.gui.cracker.screen import CrackerScreen

        if table := resumed_table(self.host.context):
            self.host.open_screen(CrackerScreen(self.host, table))
        else:
            self.host.notify("That game is now open in another window.")
            self.refresh()

    def draw_picture(self, painter: QPainter, box: Box) -> None:
        if self._unfinished:
            draw_scene(painter, box, self._unfinished)
        else:
            draw_cover_picture(painter, box)

    def _play_the_original(self) -> None:
        self.host.context.remember(LAST_SETUP, Setup().as_setting())
        routes.open_launch(self.host, NewCracker(ORIGINAL))

    def _show_setup(self) -> None:
        from coverdisk.gui.cracker.setup_sheet import SetupSheet

        last = Setup.from_setting(self.host.context.settings[LAST_SETUP])
        self.host.open_sheet(SetupSheet(last, self._play))

    def _play(self, setup: Setup) -> None:
        from coverdisk.client.cracker.seating import chosen_table
        from coverdisk.gui.cracker.screen import CrackerScreen

        self.host.open_screen(CrackerScreen(self.host, chosen_table(self.host.context, setup)))
