"""Layout by cutting rectangles, in design units, so that a screen scales as one picture."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.theme import look


@dataclass(slots=True)
class Box:
    """The `cut_` methods shrink the box and return the piece cut off; the rest leave it whole."""

    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def of(widget: QWidget) -> Box:
        return Box(0, 0, widget.width() / look.scale, widget.height() / look.scale)

    @property
    def rect(self) -> QRectF:
        return QRectF(self.x, self.y, self.width, self.height)

    @property
    def centre(self) -> QPointF:
        return self.rect.center()

    def cut_top(self, height: float, gap: float = 0) -> Box:
        piece = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        self.height -= height + gap
        return piece

    def cut_bottom(self, height: float, gap: float = 0) -> Box:
        self.height -= height + gap
        return Box(self.x, self.y + self.height + gap, self.width, height)

    def cut_left(self, width: float, gap: float = 0) -> Box:
        piece = Box(self.x, self.y, width, self.height)
        self.x += width + gap
        self.width -= width + gap
        return piece

    def cut_right(self, width: float, gap: float = 0) -> Box:
        self.width -= width + gap
        return Box(self.x + self.width + gap, self.y, width, self.height)

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> Box:
        """The middle of this box, at most `width` by `height`."""
        return self.inset(max(0, self.width - width) / 2, max(0, self.height - height) / 2)

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        step = (self.width + gap) / max(1, count)
        return [Box(self.x + n * step, self.y, step - gap, self.height) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        step = (self.height + gap) / max(1, count)
        return [Box(self.x, self.y + n * step, self.width, step - gap) for n in range(count)]

    def place(self, widget: QWidget) -> None:
        left, top = round(self.x * look.scale), round(self.y * look.scale)
        right = round((self.x + self.width) * look.scale)
        bottom = round((self.y + self.height) * look.scale)
        widget.setGeometry(QRect(left, top, max(0, right - left), max(0, bottom - top)))

    def place_across(self, *widgets: QWidget, gap: float = 6) -> None:
        for widget, column in zip(widgets, self.columns(len(widgets), gap), strict=True):
            column.place(widget)

    def place_down(self, *widgets: QWidget, gap: float = 6) -> None:
        for widget, row in zip(widgets, self.rows(len(widgets), gap), strict=True):
            row.place(widget)
