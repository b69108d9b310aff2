"""The icons that a player clicks: one for each colour, or one for each kind of mark."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker.panels import Panels
from coverdisk.client.cracker.pegs import Peg
from coverdisk.client.cracker.words import PEG_KEYS, PEG_NAMES
from coverdisk.cracker import ORIGINAL, Colour, Size
from coverdisk.gui.cracker import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_well
from coverdisk.gui.kit.text import CENTRE, SMALL, draw_text
from coverdisk.gui.kit.theme import WHITE, look, mixed

_MORE_USES = "Drag it to a hole, Shift-click to fill the rest, or right-click to strike it out."
_WIDEST_ICON, _GAP = 92, 4


class _Icon(Pressable):
    """A marble or a peg, with the key that plays it."""

    def __init__(
        self, parent: QWidget, thing: Colour | Peg, on_click: Callable[[], object]
    ) -> None:
        name = PEG_NAMES[thing] if isinstance(thing, Peg) else str(thing).capitalize()
        super().__init__(parent, name, on_click)
        self._thing = thing
        self._key = PEG_KEYS[thing] if isinstance(thing, Peg) else thing.digit
        self.setToolTip(f"{name} ({self._key})")
        self.struck_out = False

    def draw(self, painter: QPainter, box: Box) -> None:
        theme = look.theme
        if self.isDown():
            draw_well(painter, box)
        else:
            draw_card(
                painter, box, mixed(theme.control, WHITE, 0.1) if self.hovered else theme.card
            )
        face = box.inset(4, 3)
        if box.width < 1.25 * box.height:
            key = face.cut_bottom(12)
        else:
            key = face.inset(2, 1).cut_bottom(12).cut_right(11)
        draw_text(painter, key, self._key, SMALL, colour=theme.soft_ink, align=CENTRE)
        radius = min(0.5 * face.width, 0.43 * face.height)
        centre = face.centre + QPointF(0, 1 if self.isDown() else -1.5 if self.hovered else 0)
        if isinstance(self._thing, Peg):
            art.stamp(painter, centre, 0.62 * radius, art.peg, self._thing)
        else:
            art.draw_pencilled(
                painter, centre, radius, self._thing, False if self.struck_out else None
            )


class _ColourIcon(_Icon):
    """It can also be dragged, clicked with Shift, and clicked with the right button."""

    def __init__(self, tray: "ColourTray", colour: Colour, on_click: Callable[[], object]) -> None:
        super().__init__(tray, colour, self._choose)
        self.setToolTip(f"{self.toolTip()}. {_MORE_USES}")
        self._tray, self._play, self._shifted = tray, on_click, False

    def _choose(self) -> None:
        shifted, self._shifted = self._shifted, False
        if shifted:
            self._tray.shift_clicked.emit(self._thing)
        else:
            self._play()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.button() == Qt.MouseButton.RightButton:
            self._tray.right_clicked.emit(self._thing)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if event.buttons() & Qt.MouseButton.LeftButton:
            away = not self.hitButton(event.position().toPoint())
            self._tray.carried.emit(self._thing if away else None, event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point, away = (
            event.globalPosition().toPoint(),
            not self.hitButton(event.position().toPoint()),
        )
        super().mouseReleaseEvent(event)
        self._shifted = False
        self._tray.carried.emit(None, point)
        if away and event.button() == Qt.MouseButton.LeftButton:
            self._tray.dropped.emit(self._thing, point)


class _Tray(Panel):
    _icons: Sequence[_Icon]
    _count: int

    @property
    def natural_width(self) -> float:
        return self._count * (_WIDEST_ICON + _GAP) - _GAP

    def set_dimmed(self, dimmed: bool) -> None:
        for icon in self._icons:
            icon.set_dimmed(dimmed)

    def arrange(self, box: Box) -> None:
        box = box.centred(self.natural_width, box.height)
        box.place_across(*self._icons[: self._count], gap=_GAP)


class ColourTray(_Tray):
    shift_clicked = Signal(object)
    right_clicked = Signal(object)
    carried = Signal(object, QPoint)
    """A colour, or None once it is let go, and a point of the screen."""
    dropped = Signal(object, QPoint)

    def __init__(self, parent: QWidget, on_choice: Callable[[Colour], object]) -> None:
        super().__init__(parent)
        self._icons = [_ColourIcon(self, colour, partial(on_choice, colour)) for colour in Colour]
        self._count = len(Colour)
        self.set_colours(ORIGINAL.colours)

    def present(self, size: Size, panels: Panels) -> None:
        self.set_colours(size.colours)
        for colour, icon in zip(Colour, self._icons, strict=True):
            icon.struck_out = panels.choosing and panels.is_struck_out(colour, size.pegs)
            icon.set_dimmed(not panels.choosing or colour in panels.spent)

    def set_colours(self, count: int) -> None:
        if count != self._count:
            self._count = count
            for number, icon in enumerate(self._icons):
                icon.setVisible(number < count)
            self.rearrange()


class PegTray(_Tray):
    def __init__(self, parent: QWidget, on_choice: Callable[[Peg], object]) -> None:
        super().__init__(parent)
        self._icons = [_Icon(self, peg, partial(on_choice, peg)) for peg in Peg]
        self._count = len(Peg)
