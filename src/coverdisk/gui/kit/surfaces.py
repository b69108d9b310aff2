"""Drawing in the current theme: cards (raised), wells (sunken), glows and sprites."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.theme import BLACK, WHITE, faded, look, mixed

NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_RAYS = 24


@contextmanager
def painting(widget: QWidget) -> Iterator[QPainter]:
    """A painter for `widget` that works in design units."""
    with QPainter(widget) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(look.scale, look.scale)
        yield painter


@contextmanager
def placed(painter: QPainter, origin: QPointF, scale: float = 1) -> Iterator[None]:
    """Draw around `origin`, `scale` times as large, and leave the painter as it was."""
    painter.save()
    painter.translate(origin)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


def pen(colour: QColor | QGradient, width: float) -> QPen:
    return QPen(
        QBrush(colour),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


def downwards(top: float, bottom: float, *colours: QColor) -> QGradient:
    """A vertical gradient through evenly spaced colours."""
    return _through(QLinearGradient(0, top, 0, bottom), colours)


def outwards(centre: QPointF, radius: float, *colours: QColor) -> QGradient:
    """A round gradient through evenly spaced colours."""
    return _through(QRadialGradient(centre, radius), colours)


def _through(gradient: QGradient, colours: tuple[QColor, ...]) -> QGradient:
    for number, colour in enumerate(colours):
        gradient.setColorAt(number / (len(colours) - 1), colour)
    return gradient


def draw_glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    painter.setPen(NO_PEN)
    middle = faded(colour, colour.alphaF() * 0.45)
    painter.setBrush(outwards(centre, radius, colour, middle, faded(colour, 0)))
    painter.drawEllipse(centre, radius, radius)


def draw_rays(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Around a winner's medal of this radius."""
    with placed(painter, centre, radius):
        painter.setPen(pen(look.theme.accent, 0.04))
        for ray in range(_RAYS):
            painter.drawLine(QPointF(1.12, 0), QPointF(1.18 if ray % 2 else 1.28, 0))
            painter.rotate(360 / _RAYS)


def draw_card(
    painter: QPainter,
    box: Box,
    fill: QColor | None = None,
    *,
    edge: QColor | None = None,
    radius: float = 10,
) -> None:
    """A raised surface."""
    fill = fill or look.theme.card
    if look.theme.bevelled:
        _draw_bevel(painter, box, fill, WHITE, BLACK)
        return
    top, bottom = box.y, box.y + box.height
    rim = downwards(top, bottom, mixed(fill, WHITE, 0.16), mixed(fill, WHITE, 0.03))
    painter.setPen(pen(edge, 1.4) if edge else pen(rim, 1))
    painter.setBrush(downwards(top, bottom, mixed(fill, WHITE, 0.035), mixed(fill, BLACK, 0.08)))
    painter.drawRoundedRect(box.inset(0.7).rect, radius, radius)


def draw_well(
    painter: QPainter, box: Box, fill: QColor | None = None, *, radius: float = 10
) -> None:
    """A sunken surface."""
    fill = fill or look.theme.well
    if look.theme.bevelled:
        _draw_bevel(painter, box, fill, BLACK, WHITE)
        return
    rim = downwards(box.y, box.y + box.height, mixed(fill, WHITE, 0.04), mixed(fill, WHITE, 0.13))
    painter.setPen(pen(rim, 1))
    painter.setBrush(fill)
    painter.drawRoundedRect(box.inset(0.7).rect, radius, radius)


def _draw_bevel(painter: QPainter, box: Box, fill: QColor, upper: QColor, lower: QColor) -> None:
    # Whole pixels and no antialiasing, which would blur the bevel.
    line = max(1, round(look.scale)) / look.scale
    x, y, width, height = box.x, box.y, box.width, box.height
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(box.rect, lower)
    painter.fillRect(QRectF(x, y, width - line, height - line), upper)
    painter.fillRect(box.inset(line).rect, fill)
    painter.restore()


def draw_focus_ring(painter: QPainter, widget: QWidget, box: Box, *, radius: float = 8) -> None:
    """Outline `box` if the keyboard is on `widget`. Two tones, so that it shows on any fill."""
    if not (widget.hasFocus() and look.keyboard_in_use):
        return
    radius = 0 if look.theme.bevelled else radius
    painter.setBrush(NO_BRUSH)
    for colour, inset in ((WHITE if look.theme.bevelled else BLACK, 2.6), (look.theme.focus, 1)):
        painter.setPen(pen(colour, 2))
        painter.drawRoundedRect(box.inset(inset).rect, radius, radius)


def blank_pixmap(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(max(1, math.ceil(width * ratio)), max(1, math.ceil(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def render_sprite(draw: Callable[[QPainter], None], radius: float, reach: float = 1.2) -> QPixmap:
    """Art that is drawn around (0, 0) with a radius of 1, as a pixmap of `radius` real pixels."""
    half = math.ceil(radius * reach)
    pixmap = blank_pixmap(2 * half, 2 * half, 1)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(half, half)
        painter.scale(radius, radius)
        draw(painter)
    return pixmap
