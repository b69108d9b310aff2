"""Markers drawn over cells. They are flat outlines, so that none looks like a gem."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from coverdisk.gui.hexx.art import ORIGIN, colour_of, corners, gem_outline, hexagon, polar
from coverdisk.gui.kit.lettering import draw_icon
from coverdisk.gui.kit.surfaces import NO_BRUSH, NO_PEN, pen
from coverdisk.gui.kit.theme import BLACK, WHITE, faded, look, mixed
from coverdisk.hexx import Bonus, Side

# Far lighter than Workbench's grey tiles.
_PALE = {Side.PINK: QColor("#ffd9d9"), Side.BLUE: QColor("#bfe3ff")}


def _outline(painter: QPainter, colour: QColor, width: float, *, dashed: bool = False) -> None:
    line = pen(colour, width)
    if dashed:
        # One dash bends round each corner.
        line.setCapStyle(Qt.PenCapStyle.FlatCap)
        line.setDashPattern([0.43 / width, 0.43 / width])
        line.setDashOffset(0.215 / width)
    painter.setPen(line)
    painter.drawPolygon(hexagon(0.86))


def _edged_outline(
    painter: QPainter, colour: QColor, width: float, *, dashed: bool = False
) -> None:
    """On Workbench's pale tiles, a pale line shows only between dark edges."""
    if look.theme.bevelled:
        _outline(painter, BLACK, width + 0.14)
        painter.setBrush(NO_BRUSH)
    _outline(painter, colour, width, dashed=dashed)


def _target(painter: QPainter, side: Side, *, dashed: bool) -> QColor:
    """Tint a cell in a side's colour, and return an ink that shows on it."""
    colour, bevelled = colour_of(side), look.theme.bevelled
    ink = mixed(colour, BLACK, 0.6) if bevelled else mixed(colour, WHITE, 0.3)
    painter.setBrush(_PALE[side] if bevelled else faded(colour, 0.26))
    _outline(painter, ink if bevelled else colour, 0.11 if bevelled else 0.075, dashed=dashed)
    return ink


def duplicate(painter: QPainter) -> None:
    draw_icon(painter, ORIGIN, "plus", 0.7, _target(painter, Side.BLUE, dashed=False))


def jump(painter: QPainter) -> None:
    hop = QPainterPath(QPointF(-0.3, 0.18))
    hop.cubicTo(-0.25, -0.32, 0.2, -0.32, 0.27, 0.16)
    hop.moveTo(0.07, 0.03)
    hop.lineTo(0.27, 0.18)
    hop.lineTo(0.41, -0.03)
    painter.strokePath(hop, pen(_target(painter, Side.PINK, dashed=True), 0.09))


def selected(painter: QPainter) -> None:
    painter.setBrush(NO_BRUSH)
    _edged_outline(painter, look.theme.highlight if look.theme.bevelled else look.theme.focus, 0.12)


def last_move(painter: QPainter, left: bool) -> None:
    """On the cell landed on or, dashed, on the cell that a jump `left`."""
    painter.setBrush(NO_BRUSH)
    colour, width = (WHITE, 0.12) if look.theme.bevelled else (look.theme.accent, 0.08)
    _edged_outline(painter, colour, width, dashed=left)


def spotlight(painter: QPainter) -> None:
    painter.setBrush(faded(look.theme.highlight, 0.2))
    _edged_outline(painter, look.theme.highlight, 0.11)


def named(painter: QPainter) -> None:
    """On a cell whose name is being pointed at."""
    painter.setBrush(faded(WHITE, 0.25))
    for colour, width in ((BLACK, 0.26), (WHITE, 0.14)):
        painter.setPen(pen(colour, width))
        painter.drawPolygon(hexagon(0.98))


def cursor(painter: QPainter) -> None:
    painter.setBrush(NO_BRUSH)
    for colour, width in ((BLACK, 0.24), (WHITE, 0.12)):
        painter.setPen(pen(colour, width))
        painter.drawPolygon(hexagon(1.02))


def danger(painter: QPainter) -> None:
    painter.setPen(pen(BLACK, 0.08))
    painter.setBrush(look.theme.highlight)
    painter.drawPolygon(QPolygonF(corners(0.62, 3, turn=-90)).translated(0, 0.1))
    painter.setPen(pen(BLACK, 0.12))
    painter.drawLine(QPointF(0, -0.17), QPointF(0, 0.07))
    painter.drawPoint(QPointF(0, 0.26))


def capture(painter: QPainter, side: Side) -> None:
    """On a piece that `side` would take: it dims, and shows what it would become."""
    painter.setBrush(faded(BLACK, 0.5))
    _outline(painter, colour_of(side), 0.1)
    painter.setPen(pen(WHITE, 0.05))
    painter.setBrush(colour_of(side))
    painter.drawPolygon(QPolygonF([point * 0.45 for point in gem_outline(side)]))


def flag(painter: QPainter) -> None:
    draw_icon(painter, ORIGIN, "close", 0.9, look.theme.highlight)


def bonus(painter: QPainter, kind: Bonus) -> None:
    painter.setPen(pen(BLACK, 0.05))
    painter.setBrush(look.theme.accent)
    painter.drawEllipse(QRectF(-0.55, -0.55, 1.1, 1.1))
    ink = look.theme.on_accent
    painter.setPen(pen(ink, 0.085))
    painter.setBrush(NO_BRUSH)
    match kind:
        case Bonus.EXPLODE:
            for angle in range(0, 360, 45):
                painter.drawLine(polar(0.17, angle), polar(0.38, angle))
        case Bonus.IMPLODE:
            painter.drawEllipse(ORIGIN, 0.33, 0.33)
            painter.drawEllipse(ORIGIN, 0.07, 0.07)
        case Bonus.LINE_FILL:
            painter.drawLine(QPointF(-0.38, 0), QPointF(0.38, 0))
            for x in (-0.3, 0, 0.3):
                painter.drawEllipse(QPointF(x, 0), 0.05, 0.05)
        case Bonus.COLLAPSING_STAR:
            painter.setPen(NO_PEN)
            painter.setBrush(ink)
            painter.drawPolygon(star(0.45))


def star(radius: float, turn: float = 0) -> QPolygonF:
    return QPolygonF([polar(radius * (0.5 if n % 2 else 1), turn + 30 * n) for n in range(12)])
