"""Hexx on the launcher."""

from PySide6.QtGui import QPainter

from coverdisk.client import destinations as to
from coverdisk.client.hexx.setup import Setup, last_setup, quick_game, remember_setup
from coverdisk.client.wording import HEXX_CREDIT
from coverdisk.gui.hexx.pictures import cover_position, draw_position
from coverdisk.gui.kit.box import Box
from coverdisk.gui.launcher.card import GameCard
from coverdisk.gui.menus import Command
from coverdisk.hexx import CLASSIC


class HexxCard(GameCard):
    game = "hexx"
    title = "Hexx"
    tagline = "Fight for hexagons. Mind the bonuses."
    credit = HEXX_CREDIT

    def offers(self) -> list[Command]:
        settings = self.host.context.settings

        def classic() -> Setup:
            return last_setup(settings).against_computer(CLASSIC, settings)

        return [
            Command("Quick game", self._play_quick_game),
            Command("Classic vs computer", lambda: self._play(classic())),
            Command("Two players", lambda: self._play(last_setup(settings).between_people())),
        ]

    def invite(self) -> None:
        from coverdisk.gui.friends.hexx_sheet import HexxInviteSheet

        with self.host.explaining("Cannot list the boards"):
            self.host.open_sheet(HexxInviteSheet(self.host))

    def draw_cover(self, painter: QPainter, box: Box) -> None:
        draw_position(painter, box, cover_position())

    def _play_quick_game(self) -> None:
        with self.host.explaining("Cannot start"):
            self._play(quick_game(self.host.context.settings))

    def _play(self, setup: Setup) -> None:
        remember_setup(self.host.context, setup)
        self.host.go(to.NewHexx(setup))
