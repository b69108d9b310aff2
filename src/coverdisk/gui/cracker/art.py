"""Marbles, pegs and holes. Each is drawn around (0, 0) with a radius of 1, and put by `stamp`."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPolygonF, QRadialGradient

from coverdisk.client.cracker.pegs import Peg
from coverdisk.cracker import Colour
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.surfaces import (
    NO_BRUSH,
    NO_PEN,
    downwards,
    draw_glow,
    outwards,
    pen,
    placed,
    render_sprite,
)
from coverdisk.gui.kit.theme import BLACK, WHITE, Theme, faded, look, mixed

ORIGIN = QPointF()
GLASS = {
    Colour.RED: QColor("#e8283c"),
    Colour.GREEN: QColor("#2fc95a"),
    Colour.BLUE: QColor("#2563f0"),
    Colour.YELLOW: QColor("#ffdd2e"),
    Colour.MAGENTA: QColor("#e02cc0"),
    Colour.ORANGE: QColor("#ff8a1e"),
    Colour.CYAN: QColor("#45e3ee"),
    Colour.BROWN: QColor("#8a5229"),
    Colour.VIOLET: QColor("#7a3fe0"),
    Colour.SILVER: QColor("#ccd3e0"),
}
_PALE = {Colour.GREEN, Colour.YELLOW, Colour.ORANGE, Colour.CYAN, Colour.SILVER}
_NIGHT = QColor("#0d0620")
_GRAPHITE = QColor("#454545")
_REACH = 1.4


def stamp(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    draw: Callable[..., None],
    *details: Hashable,
    swell: float = 1,
) -> None:
    """Put `draw(painter, *details)` at `centre`, from a picture cached at its real size."""
    transform = painter.deviceTransform()
    sprite = _sprite(draw, details, max(1, round(2 * radius * transform.m11())), look.theme)
    # On whole pixels, it is copied rather than resampled.
    middle = transform.map(centre)
    side = swell * sprite.width()
    target = QRectF(round(middle.x()) - side / 2, round(middle.y()) - side / 2, side, side)
    painter.drawPixmap(transform.inverted()[0].mapRect(target), sprite, QRectF(sprite.rect()))


@lru_cache(maxsize=128)
def _sprite(
    draw: Callable[..., None], details: tuple[Hashable, ...], diameter: int, theme: Theme
) -> QPixmap:
    return render_sprite(lambda painter: draw(painter, *details), diameter / 2, _REACH)


def _outline(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    path.closeSubpath()
    return path


def _heart() -> QPainterPath:
    path = QPainterPath(QPointF(0, 0.95))
    path.cubicTo(-1.7, -0.25, -0.6, -1.35, 0, -0.45)
    path.cubicTo(0.6, -1.35, 1.7, -0.25, 0, 0.95)
    return path


def _drop() -> QPainterPath:
    path = QPainterPath(QPointF(0, -1.1))
    path.cubicTo(1.25, 0.35, 0.65, 0.95, 0, 0.95)
    path.cubicTo(-0.65, 0.95, -1.25, 0.35, 0, -1.1)
    return path


def _crescent() -> QPainterPath:
    path = QPainterPath(QPointF(0.55, -0.85))
    path.cubicTo(-1.35, -1.25, -1.35, 1.25, 0.55, 0.85)
    path.cubicTo(-0.45, 0.6, -0.45, -0.6, 0.55, -0.85)
    return path.translated(0.1, 0)


def _ring() -> QPainterPath:
    path = QPainterPath()
    for radius in 0.9, 0.5:
        path.addEllipse(ORIGIN, radius, radius)
    return path


def _bars() -> QPainterPath:
    path = QPainterPath()
    for top in -0.66, 0.24:
        path.addRect(-0.8, top, 1.6, 0.42)
    return path


def _star() -> QPainterPath:
    spokes = ((0.46 if n % 2 else 1.1, math.radians(36 * n)) for n in range(10))
    return _outline(
        *((reach * math.sin(turn), 0.06 - reach * math.cos(turn)) for reach, turn in spokes)
    )


@cache
def _symbols() -> dict[Colour, QPainterPath]:
    """Shape alone tells the ten marbles apart. None is a cross, which is a mark."""
    return {
        Colour.RED: _heart(),
        Colour.GREEN: _outline((0, -0.95), (0.92, 0.65), (-0.92, 0.65)),
        Colour.BLUE: _outline((-0.7, -0.7), (0.7, -0.7), (0.7, 0.7), (-0.7, 0.7)),
        Colour.YELLOW: _star(),
        Colour.MAGENTA: _outline((0, -1.05), (0.72, 0), (0, 1.05), (-0.72, 0)),
        Colour.ORANGE: _ring(),
        Colour.CYAN: _drop(),
        Colour.BROWN: _bars(),
        Colour.VIOLET: _crescent(),
        Colour.SILVER: _outline(
            (0.35, -1.1), (0.15, -0.2), (0.7, -0.2), (-0.35, 1.1), (-0.15, 0.2), (-0.7, 0.2)
        ),
    }


def symbol(painter: QPainter, colour: Colour, ink: QColor) -> None:
    painter.setPen(pen(ink, 0.1))
    painter.setBrush(ink)
    painter.drawPath(_symbols()[colour])


def _glass(painter: QPainter, glass: QColor) -> None:
    """Light enters at the top left, and gathers at the bottom right."""
    if not look.theme.bevelled:
        draw_glow(painter, QPointF(0, 0.08), 1.32, faded(glass, 0.5))
    painter.setPen(NO_PEN)
    painter.setBrush(faded(BLACK, 0.4))
    painter.drawEllipse(QPointF(0.04, 0.09), 1, 1)
    body = QRadialGradient(QPointF(0.04, 0.12), 1.12, QPointF(0.2, 0.5))
    body.setColorAt(0, mixed(glass, WHITE, 0.34))
    body.setColorAt(0.45, glass)
    body.setColorAt(0.78, mixed(glass, _NIGHT, 0.24))
    body.setColorAt(1, mixed(glass, _NIGHT, 0.66))
    painter.setBrush(body)
    rim = downwards(-1, 1, mixed(glass, _NIGHT, 0.35), mixed(glass, WHITE, 0.25))
    painter.setPen(pen(BLACK, 0.08) if look.theme.bevelled else pen(rim, 0.035))
    painter.drawEllipse(ORIGIN, 1, 1)


def _shine(painter: QPainter) -> None:
    with placed(painter, ORIGIN):
        painter.rotate(-28)
        painter.setPen(NO_PEN)
        painter.setBrush(downwards(-0.93, -0.2, faded(WHITE, 0.62), faded(WHITE, 0.02)))
        painter.drawEllipse(QPointF(0, -0.55), 0.6, 0.38)
        painter.setBrush(faded(WHITE, 0.95))
        painter.drawEllipse(QPointF(-0.06, -0.76), 0.17, 0.075)
        painter.setBrush(NO_BRUSH)
        painter.setPen(pen(downwards(0.55, 0.88, faded(WHITE, 0), faded(WHITE, 0.55)), 0.06))
        painter.drawArc(QRectF(-0.86, -0.86, 1.72, 1.72), 16 * 220, 16 * 100)


def marble(painter: QPainter, colour: Colour) -> None:
    glass = GLASS[colour]
    _glass(painter, glass)
    pale = colour in _PALE
    with placed(painter, QPointF(0.01, 0.07), 0.48):
        symbol(painter, colour, faded(WHITE, 0.4) if pale else mixed(glass, _NIGHT, 0.5))
    with placed(painter, QPointF(0, 0.025), 0.48):
        symbol(painter, colour, mixed(glass, _NIGHT, 0.8) if pale else mixed(glass, WHITE, 0.95))
    _shine(painter)


def draw_marbles(painter: QPainter, box: Box, colours: Sequence[Colour], size: float) -> None:
    """A row in the middle of `box`. `size` is a radius, as a share of the room for one marble."""
    pitch = min(box.height, box.width / len(colours))
    places = box.centred(pitch * len(colours), pitch).columns(len(colours))
    for colour, place in zip(colours, places, strict=True):
        stamp(painter, place.centre, size * pitch, marble, colour)


def draw_pencilled(
    painter: QPainter, centre: QPointF, radius: float, colour: Colour, ruled_in: bool | None
) -> None:
    """A marble with a ring if it is ruled in, and faint under a stroke if it is ruled out."""
    with placed(painter, ORIGIN):
        opacity = painter.opacity()
        painter.setOpacity(opacity * (0.3 if ruled_in is False else 1))
        stamp(painter, centre, radius, marble, colour)
        painter.setOpacity(opacity)
        painter.setPen(pen(look.theme.ink, max(1.3, 0.14 * radius)))
        painter.setBrush(NO_BRUSH)
        if ruled_in:
            painter.drawEllipse(centre, 1.2 * radius, 1.2 * radius)
        elif ruled_in is False:
            slant = QPointF(0.8, -0.8) * radius
            painter.drawLine(centre - slant, centre + slant)


def hole(painter: QPainter) -> None:
    theme = look.theme
    if theme.bevelled:
        painter.setPen(pen(downwards(-0.3, 0.3, BLACK, WHITE), 0.09))
        painter.setBrush(theme.edge)
        painter.drawEllipse(ORIGIN, 0.96, 0.96)
        return
    painter.setPen(pen(downwards(-1, 1, faded(BLACK, 0.55), faded(WHITE, 0.2)), 0.09))
    depths = QColor("#1c2347"), QColor("#151a38"), QColor("#05060f")
    painter.setBrush(outwards(QPointF(0.06, 0.4), 1.35, *depths))
    painter.drawEllipse(ORIGIN, 0.96, 0.96)


def socket(painter: QPainter) -> None:
    """For a mark. Workbench's has no black rim, which would thicken a cross that stands in it."""
    if look.theme.bevelled:
        painter.setPen(NO_PEN)
        painter.setBrush(faded(BLACK, 0.16))
        painter.drawEllipse(ORIGIN, 0.8, 0.8)
    else:
        hole(painter)


def peg(painter: QPainter, kind: Peg) -> None:
    """A red peg bears a tick, so that it is told from a white one by more than colour."""
    bevelled = look.theme.bevelled
    if kind is Peg.CROSS:
        # The least of the marks, so in Workbench it is grey and thin beside a peg's black rim.
        strokes = (faded(BLACK, 0.6), 0.55), (look.theme.soft_ink, 0.3)
        for ink, width in [(_GRAPHITE, 0.2)] if bevelled else strokes:
            painter.setPen(pen(ink, width))
            painter.drawLine(QPointF(-0.58, -0.58), QPointF(0.58, 0.58))
            painter.drawLine(QPointF(-0.58, 0.58), QPointF(0.58, -0.58))
        return
    red = kind is Peg.RED
    colour = QColor("#f0242e") if red else QColor("#f6f7ff")
    if not bevelled:
        draw_glow(painter, ORIGIN, _REACH, faded(colour, 0.6 if red else 0.35))
    shades = mixed(colour, WHITE, 0.3), colour, mixed(colour, _NIGHT, 0.4)
    painter.setPen(pen(BLACK, 0.13) if bevelled else NO_PEN)
    painter.setBrush(outwards(QPointF(-0.3, -0.4), 1.5, *shades))
    painter.drawEllipse(ORIGIN, 1, 1)
    if red:
        painter.setPen(pen(WHITE, 0.24))
        painter.drawPolyline([QPointF(-0.42, 0.04), QPointF(-0.12, 0.36), QPointF(0.44, -0.3)])


def padlock(painter: QPainter, shut: bool) -> None:
    theme = look.theme
    ink = theme.on_accent if shut else theme.soft_ink
    if shut:
        painter.setPen(pen(BLACK, 0.1))
        painter.setBrush(theme.accent)
        painter.drawEllipse(ORIGIN, 1, 1)
    painter.setPen(pen(ink, 0.17))
    painter.setBrush(NO_BRUSH)
    painter.drawArc(
        QRectF(-0.3, -0.6 if shut else -0.74, 0.6, 0.9), 0 if shut else 16 * 25, 16 * 180
    )
    painter.setBrush(ink)
    painter.drawRect(QRectF(-0.38, -0.05, 0.76, 0.5))
