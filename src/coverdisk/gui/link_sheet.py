"""The link to a game, to copy or to scan."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter

from coverdisk.client.actions import Share
from coverdisk.client.online import words
from coverdisk.client.online.presence import qr_code
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.inputs import TextField
from coverdisk.gui.kit.labels import Label, announce
from coverdisk.gui.kit.panel import Picture
from coverdisk.gui.kit.sheets import Answer, Form, Sheet
from coverdisk.gui.kit.text import TOP_LEFT
from coverdisk.gui.kit.theme import BLACK, WHITE

_QR_SIDE, _QUIET_ZONE = 222, 4


class LinkSheet(Sheet):
    """A machine on several networks has a link for each."""

    def __init__(self, shares: Sequence[Share]) -> None:
        super().__init__(shares[0].title, [Answer("To the board")])
        self._shares, self._index = shares, 0
        self._code = Picture(self, self._draw_code, "The link as a QR code")
        self._lead = Label(self, shares[0].lead, size=15, bold=True, align=TOP_LEFT)
        self._reach = Label(self, align=TOP_LEFT)
        self._link = TextField(self, "Link", limit=2000)
        self._link.setReadOnly(True)
        self._copy = Button(self, "Copy", self._copy_link, style=Style.PRIMARY)
        self._other = Button(self, "", lambda: self._show(self._index + 1))
        self._other.setVisible(len(shares) > 1)
        self.buttons[-1].kind = Style.PLAIN
        self._show(0)

    def take_focus(self) -> None:
        self._copy.setFocus()

    def spoken(self) -> str:
        return f"{self.accessibleName()}. {self._link.text()}. {self._reach.text()}"

    def _show(self, index: int) -> None:
        self._index = index % len(self._shares)
        share = self._shares[self._index]
        self._modules = qr_code(share.link, margin=_QUIET_ZONE)
        self._link.setText(share.link)
        self._link.setCursorPosition(0)
        self._reach.setText("\n\n".join(share.notes))
        self._copy.relabel("Copy")
        self._other.relabel(f"Address {self._index + 1} of {len(self._shares)}: try the next")
        self._code.update()

    def _copy_link(self) -> None:
        QGuiApplication.clipboard().setText(self._link.text())
        self._copy.relabel("Copied")
        announce(self, words.COPIED)

    def body_size(self) -> tuple[float, float]:
        return 580, _QR_SIDE + 14 + Form.ROW_HEIGHT + 4

    def arrange_body(self, box: Box) -> None:
        row = box.cut_bottom(Form.ROW_HEIGHT + 4, gap=14)
        row.cut_right(max(88, self.buttons[-1].natural_width()), gap=8).place(self._copy)
        row.place(self._link)
        box.cut_left(_QR_SIDE, gap=18).place(self._code)
        box.cut_top(44, gap=6).place(self._lead)
        box.place(self._reach)
        self.foot_box().cut_left(_QR_SIDE).place(self._other)

    def _draw_code(self, painter: QPainter, box: Box) -> None:
        """Black on white and on whole pixels in either theme, since a camera has to read it."""
        painter.fillRect(box.rect, WHITE)
        pixel = 1 / painter.deviceTransform().m11()
        side = max(1, int(box.width / pixel / len(self._modules))) * pixel
        edge = round((box.width - side * len(self._modules)) / 2 / pixel) * pixel
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for y, row in enumerate(self._modules):
            for x in (x for x, dark in enumerate(row) if dark):
                painter.fillRect(QRectF(edge + x * side, edge + y * side, side, side), BLACK)
