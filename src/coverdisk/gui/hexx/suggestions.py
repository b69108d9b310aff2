"""Draws the engine's best moves on a board: an arrow for each, and the chance that it gives."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from coverdisk.client.hexx.highlights import Highlights
from coverdisk.gui.hexx import art
from coverdisk.gui.hexx.canvas import Canvas
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.surfaces import pen, placed
from coverdisk.gui.kit.text import CENTRE, SMALL, draw_text, text_width
from coverdisk.gui.kit.theme import BLACK, faded, look
from coverdisk.hexx.grid import Cell
from coverdisk.hexx.position import Position

_BEST, _OTHER = QColor("#5cf0b0"), QColor("#a5d3c0")
_TAG_HEIGHT = 14


def draw_suggestions(
    painter: QPainter, canvas: Canvas, position: Position, shown: Highlights
) -> None:
    """The best has the boldest arrow, and is on top. Moves to one cell share the best one's tag."""
    scale = max(canvas.radius / 24, min(0.8 * look.scale, canvas.radius / 15))
    tags: dict[Cell, tuple[str, bool]] = {}
    for rank, suggestion in reversed(list(enumerate(shown.suggestions))):
        move = suggestion.move
        origin = move.source or next(iter(move.target.near & position.pieces(position.turn)))
        _draw_arrow(painter, canvas, origin, move.target, best=not rank)
        tags[move.target] = suggestion.chance, not rank
    below_a_bonus = QPointF(0, 0.4 * canvas.radius + _TAG_HEIGHT * scale / 2)
    for cell, (chance, best) in tags.items():
        shift = below_a_bonus if cell in dict(shown.bonuses) else QPointF()
        with placed(painter, canvas.centre(cell) + shift, scale):
            draw_chance(painter, QPointF(), chance, best=best)


def draw_chance(painter: QPainter, centre: QPointF, chance: str, *, best: bool) -> None:
    """A line's tag, the same on the board as in the list."""
    width = text_width(chance, SMALL, bold=best) + 6
    tag = Box(centre.x() - width / 2, centre.y() - _TAG_HEIGHT / 2, width, _TAG_HEIGHT)
    radius = 0 if look.theme.bevelled else 5
    painter.setPen(pen(BLACK, 1))
    painter.setBrush(_BEST if best else _OTHER)
    painter.drawRoundedRect(tag.rect, radius, radius)
    draw_text(painter, tag, chance, SMALL, colour=BLACK, bold=best, align=CENTRE)


def _draw_arrow(
    painter: QPainter, canvas: Canvas, origin: Cell, target: Cell, *, best: bool
) -> None:
    """It stops short of the target's centre, where the tag is."""
    start, end, radius = canvas.centre(origin), canvas.centre(target), canvas.radius
    back = math.degrees(math.atan2((start - end).y(), (start - end).x()))
    tip = end + art.polar(0.62 * radius, back)
    path = QPainterPath(start)
    path.lineTo(tip)
    path.moveTo(tip + art.polar(0.4 * radius, back - 38))
    path.lineTo(tip)
    path.lineTo(tip + art.polar(0.4 * radius, back + 38))
    width = (0.16 if best else 0.09) * radius
    painter.strokePath(path, pen(faded(BLACK, 0.8), width + 0.11 * radius))
    painter.strokePath(path, pen(_BEST if best else _OTHER, width))
