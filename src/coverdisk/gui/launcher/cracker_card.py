"""Cracker on the launcher."""

from datetime import date

from PySide6.QtGui import QPainter

from coverdisk.client import destinations as to
from coverdisk.client.cracker.setup import Setup, daily_setup, last_setup, remember_setup
from coverdisk.client.wording import CRACKER_CREDIT
from coverdisk.gui.cracker.pictures import draw_cover_picture
from coverdisk.gui.kit.box import Box
from coverdisk.gui.launcher.card import GameCard
from coverdisk.gui.menus import Command
from coverdisk.storage.autosave import StoredGame
from coverdisk.storage.daily import is_daily_done


class CrackerCard(GameCard):
    game = "cracker"
    title = "Cracker"
    tagline = "Four marbles. Ten guesses. One code."
    credit = CRACKER_CREDIT

    def offers(self) -> list[Command]:
        return [
            Command("Break a code", self._play_original),
            Command("Daily code", self._play_daily),
            Command("More ways…", self._show_setup),
        ]

    def invite(self) -> None:
        from coverdisk.gui.friends.cracker_sheet import CrackerInviteSheet

        self.host.open_sheet(CrackerInviteSheet(self.host))

    def present(self, unfinished: list[StoredGame]) -> None:
        super().present(unfinished)
        done, button = is_daily_done(date.today(), self.host.notify), self._offers[1]
        button.set_icon("tick" if done else None)
        button.setText("Daily code done" if done else "Daily code")
        button.setAccessibleName(f"{self.title}: Daily code{', done' * done}")

    def draw_cover(self, painter: QPainter, box: Box) -> None:
        draw_cover_picture(painter, box)

    def _play_original(self) -> None:
        self._play(Setup(), intro=True)

    def _play_daily(self) -> None:
        self._play(daily_setup(last_setup(self.host.context.settings), None))

    def _show_setup(self) -> None:
        from coverdisk.gui.cracker.setup_sheet import SetupSheet

        last = last_setup(self.host.context.settings)
        self.host.open_sheet(SetupSheet(self.host, last, self._play))

    def _play(self, setup: Setup, *, intro: bool = False) -> None:
        remember_setup(self.host.context, setup)
        self.host.go(to.NewCracker(setup, intro=intro))
