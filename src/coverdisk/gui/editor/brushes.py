"""The five brushes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.hexx.words import CONTENT_NAMES
from coverdisk.gui.hexx import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_well, pen, placed
from coverdisk.gui.kit.text import CENTRE, RIGHT, SMALL, draw_text
from coverdisk.gui.kit.theme import WHITE, look
from coverdisk.hexx import Content, Side

BRUSHES = (Content.PINK, Content.BLUE, Content.BLACK_HOLE, Content.EMPTY, Content.NO_CELL)
_SHORT_NAMES = {Content.BLACK_HOLE: "Hole", Content.NO_CELL: "Gap"}


def draw_swatch(painter: QPainter, content: Content) -> None:
    """What a brush leaves, in a cell whose radius is 1."""
    side = next((side for side in Side if side.piece is content), None)
    if content is Content.NO_CELL:
        outline = pen(look.theme.soft_ink, 0.07)
        outline.setDashPattern([2, 3])
        painter.setPen(outline)
        painter.setBrush(look.theme.backdrop)
        painter.drawPolygon(art.hexagon(0.88))
    elif content is Content.BLACK_HOLE:
        art.black_hole(painter)
    else:
        art.plate(painter)
        art.tile(painter, side)
    if side:
        art.gem(painter, side)


class _Brush(Pressable):
    def __init__(self, parent: QWidget, content: Content, on_click: Callable[[], object]) -> None:
        self._content, self._key = content, str(BRUSHES.index(content) + 1)
        self._name = CONTENT_NAMES[content].capitalize()
        super().__init__(parent, f"Brush: {self._name}", on_click)
        self.setToolTip(f"{self._name} ({self._key})")
        self.setCheckable(True)

    def draw(self, painter: QPainter, box: Box) -> None:
        theme, chosen = look.theme, self.isChecked()
        if chosen and theme.bevelled:
            draw_well(painter, box, WHITE)
        elif chosen:
            draw_card(painter, box, theme.control, edge=theme.accent, radius=8)
        else:
            draw_card(painter, box, theme.control if self.hovered else theme.card, radius=8)
        ink = theme.accent_ink if chosen else theme.ink
        if box.width > 2 * box.height:
            box = box.inset(10, 5)
            swatch = box.cut_left(box.height, gap=12)
            draw_text(painter, box, self._name, 14, colour=ink, bold=chosen)
            draw_text(painter, box, self._key, SMALL, colour=theme.soft_ink, align=RIGHT)
        else:
            swatch = box.inset(1, 3)
            name = _SHORT_NAMES.get(self._content, self._name)
            draw_text(painter, swatch.cut_bottom(13), name, 10, colour=ink, align=CENTRE)
        with placed(painter, swatch.centre, min(swatch.width - 5, swatch.height) / 2):
            draw_swatch(painter, self._content)


class Brushes(Panel):
    """Side by side or, given the height, one under another."""

    def __init__(self, parent: QWidget, on_pick: Callable[[Content], object]) -> None:
        super().__init__(parent)
        self.setAccessibleName("Brushes")
        self._buttons = {each: _Brush(self, each, partial(on_pick, each)) for each in BRUSHES}

    def mark(self, brush: Content) -> None:
        for content, button in self._buttons.items():
            button.setChecked(content is brush)

    def arrange(self, box: Box) -> None:
        if box.height > box.width / 2:
            box.place_down(*self._buttons.values(), gap=5)
        else:
            box.place_across(*self._buttons.values(), gap=2)
