"""Hexx on the launcher."""

from functools import partial

from PySide6.QtGui import QPainter

from coverdisk.client import destinations as to
from coverdisk.client.hexx.setup import Way, remember_setup, setup_for
from coverdisk.client.wording import HEXX_CREDIT
from coverdisk.gui.hexx.pictures import cover_position, draw_position
from coverdisk.gui.kit.box import Box
from coverdisk.gui.launcher.card import GameCard
from coverdisk.gui.menus import Command


class HexxCard(GameCard):
    game = "hexx"
    title = "Hexx"
    tagline = "Fight for hexagons. Mind the bonuses."
    credit = HEXX_CREDIT

    def offers(self) -> list[Command]:
        return [
            Command("Quick game", partial(self._play, "quick")),
            Command("Classic vs computer", partial(self._play, "classic")),
            Command("Two players", partial(self._play, "two-players")),
        ]

    def invite(self) -> None:
        from coverdisk.gui.friends.hexx_sheet import HexxInviteSheet

        with self.host.explaining("Cannot list the boards"):
            self.host.open_sheet(HexxInviteSheet(self.host))

    def draw_cover(self, painter: QPainter, box: Box) -> None:
        draw_position(painter, box, cover_position())

    def _play(self, way: Way) -> None:
        with self.host.explaining("Cannot start"):
            setup = setup_for(way, self.host.context.settings)
            remember_setup(self.host.context, setup)
            self.host.go(to.NewHexx(setup))
