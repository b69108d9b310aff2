"""The pile of screens and sheets under the menu bar. Only the top of it can be used."""

from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import announce
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.sheets import Sheet
from coverdisk.gui.kit.surfaces import outwards
from coverdisk.gui.kit.theme import BLACK, look, mixed
from coverdisk.gui.kit.toast import Toast
from coverdisk.gui.screen import Screen


class Stage(Panel):
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.screens: list[Screen] = []
        self.sheets: list[Sheet] = []
        self._toast = Toast(self)
        self._backdrop: QPixmap | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def push(self, screen: Screen) -> None:
        self.dismiss_sheets()
        if self.screens:
            self.screens[-1].cover()
        self.screens.append(screen)
        screen.setParent(self)
        self.settle()

    def drop_top_screen(self) -> None:
        """The caller pushes another screen, or calls `settle`."""
        self.dismiss_sheets()
        screen = self.screens.pop()
        screen.leave()
        screen.hide()
        screen.deleteLater()

    def open_sheet(self, sheet: Sheet) -> None:
        self.screens[-1].cover()
        self.sheets.append(sheet)
        sheet.setParent(self)
        sheet.closed.connect(partial(self._close_sheet, sheet))
        # Its answers were made before its body, and should come after it for the Tab key.
        last = sheet.previousInFocusChain()
        for child in sheet.findChildren(QWidget):
            if child.focusPolicy() != Qt.FocusPolicy.NoFocus and child not in sheet.buttons:
                last = child
        for button in sheet.buttons:
            if last:
                QWidget.setTabOrder(last, button)
            last = button
        self.settle()
        announce(sheet, sheet.spoken())

    def dismiss_sheets(self) -> None:
        while self.sheets:
            self._discard(self.sheets[-1])

    def _close_sheet(self, sheet: Sheet) -> None:
        if sheet in self.sheets:
            self._discard(sheet)
            self.settle()

    def _discard(self, sheet: Sheet) -> None:
        self.sheets.remove(sheet)
        sheet.hide()
        sheet.deleteLater()

    def settle(self) -> None:
        """Show the top screen with its sheets, and hand over to whichever is in front."""
        layers: list[Panel] = [self.screens[-1], *self.sheets]
        for screen in self.screens[:-1]:
            screen.hide()
        for layer in layers:
            layer.setGeometry(self.rect())
            layer.setEnabled(layer is layers[-1])
            layer.show()
            layer.raise_()
        self._toast.raise_()
        self.changed.emit()
        if self.sheets:
            self.sheets[-1].take_focus()
        else:
            self.screens[-1].enter()

    def notify(self, text: str) -> None:
        self._toast.say(text)
        self._toast.settle_in(Box.of(self))

    def arrange(self, box: Box) -> None:
        self._backdrop = None
        for layer in (*self.screens[-1:], *self.sheets):
            layer.setGeometry(self.rect())
        if not self._toast.isHidden():
            self._toast.settle_in(box)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if look.theme.bevelled:
                painter.fillRect(event.rect(), look.theme.backdrop)
            else:
                self._backdrop = self._backdrop or self._render_backdrop()
                painter.drawPixmap(self.rect(), self._backdrop)

    def _render_backdrop(self) -> QPixmap:
        pixmap = QPixmap(self.size() * self.devicePixelRatioF())
        base, width, height = look.theme.backdrop, pixmap.width(), pixmap.height()
        light = outwards(
            QPointF(width / 2, height * 0.35),
            max(width, height) * 0.75,
            mixed(base, look.theme.control, 0.4),
            base,
            mixed(base, BLACK, 0.35),
        )
        with QPainter(pixmap) as painter:
            painter.fillRect(pixmap.rect(), light)
        return pixmap
