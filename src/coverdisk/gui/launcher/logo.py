"""The floppy disk that stands for Coverdisk."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from coverdisk.gui.hexx import art
from coverdisk.gui.kit.surfaces import NO_PEN, downwards, pen, placed
from coverdisk.gui.kit.theme import look
from coverdisk.hexx import Side


def draw_disk(painter: QPainter) -> None:
    """Around (0, 0), from -1 to 1."""
    corners = [(-0.9, -0.9), (0.68, -0.9), (0.9, -0.68), (0.9, 0.9), (-0.9, 0.9)]
    shell = downwards(-1, 1, QColor("#5f7fe0"), QColor("#2f3f96"))
    painter.setPen(pen(shell, 0.16))
    painter.setBrush(shell)
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    painter.setPen(NO_PEN)
    painter.setBrush(downwards(-1, -0.4, QColor("#f4f6ff"), QColor("#aab2d0")))
    painter.drawRoundedRect(QRectF(-0.5, -0.98, 0.98, 0.6), 0.06, 0.06)
    painter.setBrush(QColor("#26306e"))
    painter.drawRoundedRect(QRectF(0.1, -0.88, 0.22, 0.4), 0.03, 0.03)
    painter.setBrush(look.theme.card if look.theme.bevelled else look.theme.well)
    painter.drawRoundedRect(QRectF(-0.78, -0.18, 1.56, 1.02), 0.1, 0.1)
    for x, side in ((-0.35, Side.PINK), (0.35, Side.BLUE)):
        with placed(painter, QPointF(x, 0.32), 0.47):
            art.gem(painter, side)
