"""One game on the launcher: its picture, its name, and the ways to start it."""

from functools import partial
from typing import ClassVar

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client import destinations as to
from coverdisk.client.online.words import INVITE, JOIN
from coverdisk.client.unfinished import progress_of
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import Heading, Label
from coverdisk.gui.kit.panel import Drawing, Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_well
from coverdisk.gui.kit.text import CENTRE, SMALL
from coverdisk.gui.launcher.pictures import draw_game, load_for_picture
from coverdisk.gui.menus import Command
from coverdisk.storage.autosave import StoredGame

_PADDING, _ROW, _GAP = 12, 30, 6


class GameCard(Panel):
    game: ClassVar[to.GameName]
    title: ClassVar[str]
    tagline: ClassVar[str]
    credit: ClassVar[str]

    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent)
        self.host = host
        self.setAccessibleName(self.title)
        self._title = Heading(self, self.title, size=24, align=CENTRE)
        self._tagline = Label(self, self.tagline, align=CENTRE)
        self._credit = Label(self, self.credit, size=SMALL, soft=True, align=CENTRE)
        self._newest: StoredGame | None = None
        self._draw_picture: Drawing = self.draw_cover
        self._resume = Button(self, "", self._resume_newest, style=Style.PRIMARY)
        self._offers = [
            Button(self, offer.text, offer.run, name=f"{self.title}: {offer.text}")
            for offer in (
                *self.offers(),
                Command(INVITE, self.invite),
                Command(JOIN, self._join),
                Command("Tutorial", partial(host.go, to.Tutorial(self.game))),
                Command("Puzzles", partial(host.go, to.Puzzles(self.game))),
            )
        ]

    def offers(self) -> list[Command]:
        """The ways to start a game. The first gets a row to itself."""
        raise NotImplementedError

    def invite(self) -> None:
        raise NotImplementedError

    def _join(self) -> None:
        from coverdisk.gui.friends.seat_sheets import JoinSheet

        self.host.open_sheet(JoinSheet(self.host))

    def draw_cover(self, painter: QPainter, box: Box) -> None:
        """The picture for when there is no unfinished game."""
        raise NotImplementedError

    def present(self, unfinished: list[StoredGame]) -> None:
        """Offer the first of `unfinished` that is of this card's game."""
        newest = next((each for each in unfinished if each.game == self.game), None)
        if newest != self._newest:
            self._newest, self._draw_picture = newest, self.draw_cover
            if newest:
                self._offer_to_resume(newest)
        self._resume.setVisible(bool(newest))
        self._offers[0].kind = Style.PLAIN if newest else Style.PRIMARY
        self.rearrange()

    def _offer_to_resume(self, game: StoredGame) -> None:
        self._resume.setText(f"Resume: {progress_of(game)}")
        self._resume.setAccessibleName(f"Resume {self.title}: {progress_of(game)}")
        if saved := load_for_picture(game):
            self._draw_picture = partial(draw_game, saved=saved)

    def _resume_newest(self) -> None:
        if self._newest:
            self.host.go(to.Resume(self._newest.id))

    @property
    def main_button(self) -> Button:
        return self._offers[0] if self._resume.isHidden() else self._resume

    def _button_rows(self) -> list[list[Button]]:
        first, *others = self._offers
        pairs = [others[n : n + 2] for n in range(0, len(others), 2)]
        return [[first], *pairs]

    def _picture_box(self, box: Box) -> Box:
        """Cuts the picture from the top of `box`, leaving room for everything under it."""
        under = 94 + len(self._button_rows()) * (_ROW + _GAP)
        return box.cut_top(box.height - under, gap=12)

    def arrange(self, box: Box) -> None:
        box = box.inset(_PADDING)
        self._picture_box(box).inset(6).cut_bottom(_ROW).place(self._resume)
        box.cut_top(26, gap=4).place(self._title)
        box.cut_top(20, gap=8).place(self._tagline)
        for row in self._button_rows():
            box.cut_top(_ROW, gap=_GAP).place_across(*row)
        box.cut_bottom(18).place(self._credit)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_card(painter, box, radius=16)
        picture = self._picture_box(box.inset(_PADDING))
        draw_well(painter, picture)
        if not self._resume.isHidden():
            picture.cut_bottom(_ROW + _GAP)
        self._draw_picture(painter, picture.inset(6))
