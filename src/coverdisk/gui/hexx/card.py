"""Hexx on the launcher."""

from __future__ import annotations

from contextlib import closing
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from coverdisk.client.hexx.setup import LAST_SETUP, Setup
from coverdisk.client.keeper import Keeper
from coverdisk.client.launch import NewHexx
from coverdisk.client.wording import HEXX_CREDIT
from coverdisk.gui import routes
from coverdisk.gui.hexx.pictures import draw_position, sketch
from coverdisk.gui.kit.box import Box
from coverdisk.gui.launcher.card import GameCard, Offers
from coverdisk.gui.learning import routes as learning
from coverdisk.hexx import CLASSIC, Cells, Position, Side
from coverdisk.hexx.grid import FRAME, height_of
from coverdisk.storage.boards import QUICK_BOARD, find_board
from coverdisk.storage.hexx_games import SavedHexx

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


@cache
def cover_position() -> Position:
    """A made-up skirmish, wide enough for a banner."""
    cells = Cells(
        cell
        for cell in FRAME
        if abs(cell.column - 8) <= 5
        and abs(height_of(cell) - 13) <= min(4, 7 - abs(cell.column - 8))
    )
    return sketch(
        cells,
        pink="d7 d8 e6 e7 e8 f7 f8 g6 g7 h6 h8 i5",
        blue="n7 n8 m6 m7 m8 l7 l8 k7 k8 j7 j9 i9",
        black_holes="i7",
    )


class HexxCard(GameCard):
    title = "Hexx"
    tagline = "Fight for hexagons. Mind the bonuses."
    credit = HEXX_CREDIT
    _unfinished: Position | None = None

    def offers(self) -> Offers:
        return {
            "Quick game": lambda: play_quick_game(self.host),
            "Classic vs computer": lambda: _play(self.host, self._last.against_computer(CLASSIC)),
            "Two players": lambda: _play(self.host, self._last.between_people()),
            "Tutorial": lambda: learning.open_tutorial(self.host, "hexx"),
            "Puzzles": lambda: learning.open_puzzles(self.host, "hexx"),
        }

    def find_unfinished(self) -> str | None:
        with closing(Keeper(self.host.context, "hexx")) as keeper:
            saved = keeper.peek()
        self._unfinished = None
        if not isinstance(saved, SavedHexx):
            return None
        self._unfinished = saved.game.position
        score = "–".join(str(saved.game.position.score(side)) for side in Side)
        return ", ".join(filter(None, [saved.board_name, score]))

    def resume(self) -> None:
        from coverdisk.gui.hexx.screen import HexxScreen

        keeper = Keeper(self.host.context, "hexx")
        if isinstance(saved := keeper.resume(), SavedHexx):
            self.host.open_screen(HexxScreen(self.host, saved, keeper=keeper))
        else:
            keeper.close()
            self.host.notify("That game is now open in another window.")
            self.refresh()

    def draw_picture(self, painter: QPainter, box: Box) -> None:
        draw_position(painter, box, self._unfinished or cover_position())

    @property
    def _last(self) -> Setup:
        return Setup.from_setting(self.host.context.settings[LAST_SETUP])


def _play(window: Window, setup: Setup) -> None:
    window.context.remember(LAST_SETUP, setup.as_setting())
    routes.open_launch(window, NewHexx(setup))


def play_quick_game(window: Window) -> None:
    with window.explaining("Cannot start"):
        last = Setup.from_setting(window.context.settings[LAST_SETUP])
        _play(window, last.against_computer(find_board(QUICK_BOARD)))
