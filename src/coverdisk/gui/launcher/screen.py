"""The launcher."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from coverdisk.client.wording import INDEPENDENCE
from coverdisk.gui import routes
from coverdisk.gui.cracker.card import CrackerCard
from coverdisk.gui.hexx.card import HexxCard
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import Heading, Label
from coverdisk.gui.kit.panel import Picture
from coverdisk.gui.kit.surfaces import placed
from coverdisk.gui.kit.text import CENTRE, SMALL
from coverdisk.gui.launcher.card import GameCard
from coverdisk.gui.launcher.logo import draw_disk
from coverdisk.gui.screen import MARGIN, Screen

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


class Launcher(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._logo = Picture(self, _draw_logo, "A floppy disk")
        self._name = Heading(self, "Coverdisk", size=26)
        self._cards: list[GameCard] = [HexxCard(self, window), CrackerCard(self, window)]
        self._links = [
            Button(self, "Records", lambda: routes.open_records(window), style=Style.QUIET),
            Button(self, "Open…", window.menus.open_file, style=Style.QUIET),
            Button(self, "Settings", window.menus.show_settings, style=Style.QUIET),
        ]
        self._footnote = Label(self, INDEPENDENCE, size=SMALL, soft=True, align=CENTRE)

    def enter(self) -> None:
        for card in self._cards:
            card.refresh()
        self._cards[0].main_button.setFocus()

    def arrange(self, box: Box) -> None:
        box = box.inset(MARGIN + 4, MARGIN).centred(980, 760)
        header = box.cut_top(40, gap=10)
        header.cut_left(40, gap=12).place(self._logo)
        for link in reversed(self._links):
            header.cut_right(link.natural_width() - 8, gap=4).inset(0, 5).place(link)
        header.place(self._name)
        box.cut_bottom(16, gap=6).place(self._footnote)
        for card, column in zip(self._cards, box.columns(2, gap=14), strict=False):
            column.place(card)


def _draw_logo(painter: QPainter, box: Box) -> None:
    with placed(painter, box.centre, box.height / 2):
        draw_disk(painter)
