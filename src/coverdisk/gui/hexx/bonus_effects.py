"""The animation of each bonus, and the banner that names it."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from coverdisk.client.hexx.words import BONUS_BANNER, BONUS_NAMES
from coverdisk.gui.hexx import art, signs
from coverdisk.gui.hexx.canvas import Canvas
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.panel import eased
from coverdisk.gui.kit.surfaces import NO_BRUSH, draw_card, draw_glow, pen, placed
from coverdisk.gui.kit.text import CENTRE, draw_text
from coverdisk.gui.kit.theme import BLACK, WHITE, faded, look, mixed
from coverdisk.hexx import Bonus, BonusFound

_TWO_RINGS = 4.2


def draw_effect(painter: QPainter, canvas: Canvas, found: BonusFound, progress: float) -> None:
    colour = mixed(art.colour_of(found.side), WHITE, 0.35)
    centre = canvas.centre(found.cell)
    with placed(painter, centre, canvas.radius):
        match found.bonus:
            case Bonus.EXPLODE:
                _blast(painter, colour, eased(progress), 1 - progress)
            case Bonus.IMPLODE:
                _blast(painter, WHITE, 1 - progress**2, math.sin(math.pi * progress))
            case Bonus.LINE_FILL:
                offsets = [0, *(canvas.centre(cell).x() - centre.x() for cell in found.cells)]
                ends = min(offsets) / canvas.radius - 1, max(offsets) / canvas.radius + 1
                _beam(painter, colour, ends, progress)
            case Bonus.COLLAPSING_STAR:
                _collapse(painter, progress)


def _blast(painter: QPainter, colour: QColor, spread: float, strength: float) -> None:
    radius = _TWO_RINGS * spread
    draw_glow(painter, art.ORIGIN, 0.6 * radius + 0.4, faded(WHITE, 0.8 * strength))
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(faded(colour, strength), 0.3))
    painter.drawEllipse(art.ORIGIN, radius, radius)
    painter.setPen(pen(faded(WHITE, strength), 0.09))
    for angle in range(15, 360, 30):
        painter.drawLine(art.polar(0.75 * radius, angle), art.polar(1.15 * radius, angle))


def _beam(painter: QPainter, colour: QColor, ends: tuple[float, float], progress: float) -> None:
    left, right = (QPointF(end * min(1, 1.8 * progress), 0) for end in ends)
    strength = min(1, 3 * (1 - progress))
    for shade, width, opacity in ((colour, 1.0, 0.25), (colour, 0.5, 0.6), (WHITE, 0.16, 1)):
        painter.setPen(pen(faded(shade, opacity * strength), width))
        painter.drawLine(left, right)


def _collapse(painter: QPainter, progress: float) -> None:
    painter.setPen(pen(faded(look.theme.highlight, 1 - progress**3), 0.14))
    painter.setBrush(faded(BLACK, 0.7 * math.sin(math.pi * progress)))
    painter.drawPolygon(signs.star(_TWO_RINGS * (1 - progress**2), turn=120 * progress**2))


def draw_banner(painter: QPainter, canvas: Canvas, found: BonusFound, opacity: float) -> None:
    """Draw the banner in the half of the board that the bonus is not in."""
    width, height = canvas.size.width(), canvas.size.height()
    low = canvas.centre(found.cell).y() < height / 2
    painter.setOpacity(opacity)
    with placed(painter, QPointF(width / 2, height * (0.85 if low else 0.15)), height / 420):
        box = Box(-130, -29, 260, 58)
        draw_card(painter, box, edge=look.theme.accent)
        box = box.inset(14, 8)
        draw_lettering(painter, box.cut_top(24), BONUS_BANNER, 19, colour=look.theme.accent_ink)
        draw_text(painter, box, BONUS_NAMES[found.bonus], align=CENTRE)
    painter.setOpacity(1)
