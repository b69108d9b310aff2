"""The icons that a player clicks: one for each colour, or one for each kind of mark."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker.words import PEG_KEYS, PEG_NAMES, Peg
from coverdisk.cracker import ORIGINAL, Colour
from coverdisk.gui.cracker import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_well
from coverdisk.gui.kit.text import CENTRE, SMALL, draw_text
from coverdisk.gui.kit.theme import WHITE, look, mixed

Thing = TypeVar("Thing", Colour, Peg)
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
            art.stamp(painter, centre, radius, art.marble, self._thing)


class _Tray(Panel, Generic[Thing]):
    def __init__(
        self, parent: QWidget, things: Sequence[Thing], on_choice: Callable[[Thing], object]
    ) -> None:
        super().__init__(parent)
        self._icons = [_Icon(self, thing, partial(on_choice, thing)) for thing in things]
        self._count = len(things)

    @property
    def natural_width(self) -> float:
        return self._count * (_WIDEST_ICON + _GAP) - _GAP

    def set_dimmed(self, dimmed: bool) -> None:
        for icon in self._icons:
            icon.set_dimmed(dimmed)

    def arrange(self, box: Box) -> None:
        box = box.centred(self.natural_width, box.height)
        box.place_across(*self._icons[: self._count], gap=_GAP)


class ColourTray(_Tray[Colour]):
    def __init__(self, parent: QWidget, on_choice: Callable[[Colour], object]) -> None:
        super().__init__(parent, list(Colour), on_choice)
        self.set_colours(ORIGINAL.colours)

    def set_colours(self, count: int) -> None:
        if count != self._count:
            self._count = count
            for number, icon in enumerate(self._icons):
                icon.setVisible(number < count)
            self.rearrange()


class PegTray(_Tray[Peg]):
    def __init__(self, parent: QWidget, on_choice: Callable[[Peg], object]) -> None:
        super().__init__(parent, list(Peg), on_choice)
