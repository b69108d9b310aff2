"""The open screens and sheets, under the menu bar. Only the top one takes input."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import announce
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.sheets import Sheet
from coverdisk.gui.kit.surfaces import blank_pixmap, downwards
from coverdisk.gui.kit.theme import BLACK, look, mixed
from coverdisk.gui.kit.toast import Toast
from coverdisk.gui.screen import Screen


class ScreenStack(Panel):
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.screens: list[Screen] = []
        self.sheets: list[Sheet] = []
        self.toast = Toast(self)
        self._backdrop: QPixmap | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def push(self, screen: Screen) -> None:
        self.dismiss_sheets()
        if self.screens:
            self.screens[-1].cover()
        self.screens.append(screen)
        screen.setParent(self)
        self.show_top()

    def drop_top_screen(self) -> None:
        """The caller pushes another screen, or calls `show_top`."""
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
        self.show_top()
        announce(sheet, sheet.spoken())

    def dismiss_sheets(self) -> None:
        while self.sheets:
            self._discard(self.sheets[-1])

    def _close_sheet(self, sheet: Sheet) -> None:
        if sheet in self.sheets:
            self._discard(sheet)
            self.show_top()

    def _discard(self, sheet: Sheet) -> None:
        self.sheets.remove(sheet)
        sheet.hide()
        sheet.deleteLater()

    def show_top(self) -> None:
        """Show the top screen with its sheets, and give the focus to whichever is in front."""
        layers: list[Panel] = [self.screens[-1], *self.sheets]
        for screen in self.screens[:-1]:
            screen.hide()
        for layer in layers:
            layer.setGeometry(self.rect())
            layer.setEnabled(layer is layers[-1])
            layer.show()
            layer.raise_()
        self.toast.raise_()
        self.changed.emit()
        if self.sheets:
            self.sheets[-1].take_focus()
        else:
            self.screens[-1].enter()

    def notify(self, text: str) -> None:
        self.toast.say(text)
        self.toast.place_in(Box.of(self))

    def arrange(self, box: Box) -> None:
        self._backdrop = None
        for layer in (*self.screens[-1:], *self.sheets):
            layer.setGeometry(self.rect())
        if not self.toast.isHidden():
            self.toast.place_in(box)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop = self._backdrop or self._render_backdrop()
        with QPainter(self) as painter:
            painter.drawTiledPixmap(self.rect(), self._backdrop)

    def _render_backdrop(self) -> QPixmap:
        """A narrow strip, which repeats across the window."""
        theme, height = look.theme, self.height()
        shades = mixed(theme.backdrop, theme.control, 0.3), mixed(theme.backdrop, BLACK, 0.2)
        strip = blank_pixmap(64, height, self.devicePixelRatioF())
        with QPainter(strip) as painter:
            painter.fillRect(
                strip.rect(), theme.backdrop if theme.bevelled else downwards(0, height, *shades)
            )
        return strip
