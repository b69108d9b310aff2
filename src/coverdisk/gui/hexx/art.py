"""Tiles, gems and black holes. Each is drawn around (0, 0), in a cell whose radius is 1."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QConicalGradient, QLinearGradient, QPainter, QPolygonF

from coverdisk.gui.kit.surfaces import NO_BRUSH, NO_PEN, downwards, draw_glow, outwards, pen
from coverdisk.gui.kit.theme import BLACK, WHITE, faded, look, mixed
from coverdisk.hexx import Side

ORIGIN = QPointF()
TILE_RADIUS = 0.93
_TOWARDS_LIGHT = -125
_EMBER = QColor("#ffb454")
_VIOLET_PIT, _GREY_PIT = ("#000000", "#1b1536", "#54439a"), ("#3d3d3d", "#5c5c5c", "#858585")


def colour_of(side: Side) -> QColor:
    return look.theme.pink if side is Side.PINK else look.theme.blue


def polar(radius: float, degrees: float) -> QPointF:
    angle = math.radians(degrees)
    return QPointF(radius * math.cos(angle), radius * math.sin(angle))


def corners(radius: float, count: int = 6, turn: float = 0) -> list[QPointF]:
    return [polar(radius, turn + 360 * n / count) for n in range(count)]


def hexagon(radius: float = TILE_RADIUS) -> QPolygonF:
    return QPolygonF(corners(radius))


def plate(painter: QPainter) -> None:
    """The slab under a cell. Those of neighbours overlap, and make one board."""
    painter.setPen(NO_PEN)
    painter.setBrush(look.theme.edge if look.theme.bevelled else QColor("#090b19"))
    painter.drawPolygon(hexagon(1.1))


def rim(painter: QPainter) -> None:
    """Drawn under the plates, so that it shows only as the board's outer edge."""
    colour = BLACK if look.theme.bevelled else look.theme.edge
    painter.setPen(pen(colour, 0.1))
    painter.setBrush(colour)
    painter.drawPolygon(hexagon(1.1))


def tile(painter: QPainter, side: Side | None = None) -> None:
    """An empty socket, or one lit by the gem that stands in it."""
    theme = look.theme
    if theme.bevelled:
        points = corners(TILE_RADIUS)
        painter.setPen(NO_PEN)
        painter.setBrush(theme.card)
        painter.drawPolygon(hexagon())
        for colour, edges in ((BLACK, [points[5], *points[:3]]), (WHITE, points[2:])):
            painter.setPen(pen(colour, 0.06))
            painter.drawPolyline(QPolygonF(edges))
        return
    base = QColor("#303a69")
    if side:
        base = mixed(mixed(base, BLACK, 0.45), colour_of(side), 0.2)
    painter.setPen(pen(downwards(-0.8, 0.8, mixed(base, WHITE, 0.13), base), 0.05))
    painter.setBrush(downwards(-0.8, 0.8, mixed(base, WHITE, 0.06), base))
    painter.drawPolygon(hexagon(TILE_RADIUS - 0.02))
    painter.setPen(pen(downwards(-0.7, 0.7, faded(BLACK, 0.3), faded(WHITE, 0.07)), 0.045))
    painter.setBrush(downwards(-0.7, 0.7, mixed(base, BLACK, 0.3), mixed(base, BLACK, 0.08)))
    painter.drawPolygon(hexagon(0.76))


def swatch(painter: QPainter) -> None:
    """A cell in a thumbnail, where shading would only be a smudge."""
    painter.setPen(NO_PEN)
    painter.setBrush(WHITE if look.theme.bevelled else QColor("#56639f"))
    painter.drawPolygon(hexagon(0.86))


def gap(painter: QPainter) -> None:
    """Where a cell could be, in the editor."""
    painter.setPen(pen(faded(look.theme.soft_ink, 0.22), 0.045))
    painter.setBrush(NO_BRUSH)
    painter.drawPolygon(hexagon(0.8))


def gem_outline(side: Side) -> list[QPointF]:
    """Pink is cut round, and blue as a diamond, so that shape alone tells them apart."""
    if side is Side.PINK:
        return corners(0.64, 10, turn=18)
    return [QPointF(0.76, 0), QPointF(0, 0.76), QPointF(-0.76, 0), QPointF(0, -0.76)]


def gem(painter: QPainter, side: Side) -> None:
    colour, girdle = colour_of(side), gem_outline(side)
    bright, deep = mixed(colour, WHITE, 0.62), mixed(colour, QColor("#160638"), 0.62)
    table = corners(0.37, 10, turn=36) if side is Side.PINK else [p * 0.52 for p in girdle]
    if not look.theme.bevelled:
        draw_glow(painter, QPointF(0, 0.04), 0.95, faded(colour, 0.5))
    painter.setPen(NO_PEN)
    painter.setBrush(faded(BLACK, 0.4))
    painter.drawPolygon(QPolygonF(girdle).translated(0.03, 0.08))

    for n, (outer, inner) in enumerate(zip(girdle, table, strict=True)):
        next_outer, next_inner = girdle[(n + 1) % len(girdle)], table[(n + 1) % len(table)]
        for facet, tilt in (([outer, next_outer, inner], 0), ([inner, next_outer, next_inner], 1)):
            middle = sum(facet, QPointF())
            light = math.cos(math.atan2(middle.y(), middle.x()) - math.radians(_TOWARDS_LIGHT))
            light = 0.5 * light + 0.2 if tilt else 0.9 * light - 0.08
            shade = mixed(colour, bright if light > 0 else deep, abs(light))
            painter.setPen(pen(shade, 0.012))
            painter.setBrush(shade)
            painter.drawPolygon(QPolygonF(facet))

    sheen = QLinearGradient(-0.25, -0.3, 0.25, 0.3)
    sheen.setColorAt(0, mixed(colour, WHITE, 0.5))
    sheen.setColorAt(0.55, colour)
    sheen.setColorAt(1, mixed(colour, WHITE, 0.12))
    painter.setPen(pen(faded(WHITE, 0.4), 0.018))
    painter.setBrush(colour if look.theme.bevelled else sheen)
    painter.drawPolygon(QPolygonF(table))
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(BLACK, 0.06) if look.theme.bevelled else pen(faded(bright, 0.55), 0.025))
    painter.drawPolygon(QPolygonF(girdle))
    _glint(painter, QPointF(-0.2, -0.27))


def crown(painter: QPainter) -> None:
    """A small, tilted crown to draw on a gem."""
    points = (
        (-0.4, 0),
        (-0.52, -0.46),
        (-0.22, -0.24),
        (0, -0.56),
        (0.22, -0.24),
        (0.52, -0.46),
        (0.4, 0),
    )
    painter.translate(0.12, -0.42)
    painter.rotate(14)
    painter.setPen(pen(BLACK, 0.04))
    painter.setBrush(downwards(-0.56, 0, mixed(_EMBER, WHITE, 0.6), _EMBER))
    painter.drawPolygon(QPolygonF([QPointF(*point) for point in points]))


def _glint(painter: QPainter, centre: QPointF) -> None:
    star = [centre + polar(0.04 if n % 2 else 0.18, 45 * n) for n in range(8)]
    painter.setPen(NO_PEN)
    painter.setBrush(faded(WHITE, 0.92))
    painter.drawPolygon(QPolygonF(star))


def black_hole(painter: QPainter) -> None:
    """A pit with one dim ring. Nothing in it is bright, so that a cluster recedes."""
    core, wall, ring = map(QColor, _GREY_PIT if look.theme.bevelled else _VIOLET_PIT)
    painter.setPen(NO_PEN)
    painter.setBrush(outwards(ORIGIN, 0.85, core, wall))
    painter.drawPolygon(hexagon(TILE_RADIUS - 0.01))
    swirl = QConicalGradient(ORIGIN, 40)
    for stop, opacity in ((0, 1), (0.45, 0.15), (0.5, 1), (0.95, 0.15), (1, 1)):
        swirl.setColorAt(stop, faded(ring, opacity))
    painter.setPen(pen(swirl, 0.07))
    painter.setBrush(core)
    painter.drawEllipse(ORIGIN, 0.46, 0.46)
