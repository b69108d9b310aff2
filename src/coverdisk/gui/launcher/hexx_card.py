"""Hexx on the launcher."""

from contextlib import closing

from PySide6.QtGui import QPainter

from coverdisk.client import destinations as to
from coverdisk.client.hexx.setup import Setup, last_setup, quick_game, remember_setup
from coverdisk.client.keeper import Keeper
from coverdisk.client.wording import HEXX_CREDIT
from coverdisk.gui.hexx.pictures import cover_position, draw_position
from coverdisk.gui.kit.box import Box
from coverdisk.gui.launcher.card import GameCard
from coverdisk.gui.menus import Command
from coverdisk.hexx import CLASSIC, Position, Side
from coverdisk.storage.hexx_games import SavedHexx


class HexxCard(GameCard):
    game = "hexx"
    title = "Hexx"
    tagline = "Fight for hexagons. Mind the bonuses."
    credit = HEXX_CREDIT
    _unfinished: Position | None = None

    def offers(self) -> list[Command]:
        settings = self.host.context.settings

        def classic() -> Setup:
            return last_setup(settings).against_computer(CLASSIC, settings)

        return [
            Command("Quick game", self._play_quick_game),
            Command("Classic vs computer", lambda: self._play(classic())),
            Command("Two players", lambda: self._play(last_setup(settings).between_people())),
        ]

    def find_unfinished(self) -> str | None:
        with closing(Keeper(self.host.context, "hexx")) as keeper:
            saved = keeper.peek()
        self._unfinished = None
        if not isinstance(saved, SavedHexx):
            return None
        self._unfinished = saved.game.position
        score = "–".join(str(saved.game.position.score(side)) for side in Side)
        return ", ".join(filter(None, [saved.board_name, score]))

    def draw_picture(self, painter: QPainter, box: Box) -> None:
        draw_position(painter, box, self._unfinished or cover_position())

    def _play_quick_game(self) -> None:
        with self.host.explaining("Cannot start"):
            self._play(quick_game(self.host.context.settings))

    def _play(self, setup: Setup) -> None:
        remember_setup(self.host.context, setup)
        self.host.go(to.NewHexx(setup))
