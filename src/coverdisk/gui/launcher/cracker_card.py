"""Cracker on the launcher."""

from PySide6.QtGui import QPainter

from coverdisk.client import destinations as to
from coverdisk.client.cracker.setup import LAST_SETUP, Setup, remember_setup
from coverdisk.client.wording import CRACKER_CREDIT
from coverdisk.gui.cracker.pictures import draw_cover_picture
from coverdisk.gui.kit.box import Box
from coverdisk.gui.launcher.card import GameCard
from coverdisk.gui.menus import Command
from coverdisk.storage.cracker_games import Mode


class CrackerCard(GameCard):
    game = "cracker"
    title = "Cracker"
    tagline = "Four marbles. Ten guesses. One code."
    credit = CRACKER_CREDIT

    def offers(self) -> list[Command]:
        return [
            Command("Break a code", lambda: self._play(Setup(), intro=True)),
            Command("Daily code", lambda: self._play(Setup(Mode.DAILY))),
            Command("More ways…", self._show_setup),
        ]

    def invite(self) -> None:
        from coverdisk.gui.friends.cracker_sheet import CrackerInviteSheet

        self.host.open_sheet(CrackerInviteSheet(self.host))

    def draw_cover(self, painter: QPainter, box: Box) -> None:
        draw_cover_picture(painter, box)

    def _show_setup(self) -> None:
        from coverdisk.gui.cracker.setup_sheet import SetupSheet

        last = Setup.from_setting(self.host.context.settings[LAST_SETUP])
        self.host.open_sheet(SetupSheet(last, self._play))

    def _play(self, setup: Setup, *, intro: bool = False) -> None:
        remember_setup(self.host.context, setup)
        self.host.go(to.NewCracker(setup, intro=intro))
