"""Inviting a friend to a duel of Cracker."""

from PySide6.QtGui import QPainter

from coverdisk.client import friends
from coverdisk.client.cracker import words
from coverdisk.client.cracker.setup import PRESETS
from coverdisk.client.online.words import DUEL_GIST
from coverdisk.cracker import ORIGINAL, Size
from coverdisk.gui.cracker import art
from coverdisk.gui.friends.seat_sheets import InviteSheet
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.inputs import Choice
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.panel import Picture
from coverdisk.gui.kit.sheets import Form
from coverdisk.gui.kit.text import CENTRE
from coverdisk.protocol.online import NewCracker


class CrackerInviteSheet(InviteSheet):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._gist = Label(self, DUEL_GIST)
        names = {preset: name for name, preset in PRESETS.items()}
        self._size = Choice(self, "Size", names, ORIGINAL, self._describe)
        self._palette = Picture(self, self._draw_palette, "The colours in play")
        self._facts = Label(self, soft=True, align=CENTRE)
        self._describe(ORIGINAL)

    def game(self) -> NewCracker:
        return friends.cracker_duel(self._size.value)

    def _describe(self, size: Size) -> None:
        self._facts.setText(f"{words.size(size)}. {words.repeats(size)}")
        self._palette.update()

    def _draw_palette(self, painter: QPainter, box: Box) -> None:
        art.draw_marbles(painter, box, self._size.value.palette, 0.38)

    def body_size(self) -> tuple[float, float]:
        return 620, 172 + self.INVITER_HEIGHT

    def arrange_choices(self, box: Box) -> None:
        box.cut_top(38, gap=8).place(self._gist)
        box.cut_top(Form.ROW_HEIGHT, gap=8).place(self._size)
        box.cut_top(48, gap=2).place(self._palette)
        box.cut_top(20).place(self._facts)
