"""Each side's chances over a game: pink's from the bottom, and blue's from the top."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from coverdisk.client.wording import percent
from coverdisk.gui.hexx import art, signs
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import NO_PEN, draw_focus_ring, draw_well, pen, placed
from coverdisk.gui.kit.text import CENTRE, SMALL, draw_text
from coverdisk.gui.kit.theme import BLACK, WHITE, faded, look, mixed
from coverdisk.hexx import Side
from coverdisk.hexx.events import found_bonus
from coverdisk.learning.hexx.moments import Moment
from coverdisk.learning.hexx.review import Review

_KEY_WIDTH, _MARKER_RADIUS, _BADGE_SIZE = 40, 7, 14
_NEAR_A_MARKER = 8


class ChanceGraph(Panel):
    """A click or a drag calls `on_pick` with a number of moves. A click on a marker goes to it."""

    def __init__(self, parent: QWidget, review: Review, on_pick: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._review, self._on_pick = review, on_pick
        self._shown = 0
        self._moments: list[Moment] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("Discs are bonuses, and numbers are the key moves.")

    def present(self, shown: int, moments: list[Moment]) -> None:
        self._shown, self._moments = shown, moments
        chances = ", ".join(f"{self._review.names[side]} {self._chance_of(side)}" for side in Side)
        self.setAccessibleName(f"Chances: after {shown} of {self._review.last} moves, {chances}")
        self.update()

    def point_at(self, number: int) -> QPointF:
        """Where the curve is after `number` moves, in design units."""
        plot, chance = self._plot, self._review.chance(Side.PINK, number)
        across = plot.x + plot.width * number / max(1, self._review.last)
        return QPointF(across, plot.y + plot.height * (0.5 if chance is None else 1 - chance))

    @property
    def _plot(self) -> Box:
        box = Box.of(self).inset(5)
        box.cut_left(_KEY_WIDTH)
        box.cut_right(3)
        return box

    def _chance_of(self, side: Side) -> str:
        chance = self._review.chance(side, self._shown)
        return "?" if chance is None else percent(chance)

    def _badges(self) -> list[tuple[Moment, QPointF]]:
        """Each is on the curve or, if an earlier one is in the way, as near as it can be."""
        room, badges = self._plot.inset(0, _MARKER_RADIUS).rect, list[tuple[Moment, QPointF]]()
        for moment in self._moments:
            point = self.point_at(moment.shown)
            y = min(max(point.y(), room.top()), room.bottom())
            spots = [
                QPointF(point.x() - _BADGE_SIZE * across, y + _BADGE_SIZE * down)
                for across in range(len(self._moments))
                for down in (0, -1, 1)
                if room.top() <= y + _BADGE_SIZE * down <= room.bottom()
            ]
            free = (s for s in spots if not any(_overlap(s, taken) for _, taken in badges))
            badges.append((moment, next(free, spots[0])))
        return badges

    def _disc_at(self, number: int) -> QPointF:
        """A bonus is marked on the graph's edge for the side that found it, clear of the curve."""
        room = self._plot.inset(0, _MARKER_RADIUS - 3).rect
        pink_found_it = self._review.games[number].position.turn is Side.BLUE
        return QPointF(self.point_at(number).x(), room.bottom() if pink_found_it else room.top())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        def distance(number: int) -> float:
            return (markers[number] - event.position() / look.scale).manhattanLength()

        markers = {number: self._disc_at(number) for number in self._review.bonus_moves}
        markers |= {moment.shown: centre for moment, centre in self._badges()}
        nearest = min(markers, key=distance, default=None)
        if nearest is not None and distance(nearest) <= _NEAR_A_MARKER:
            self._on_pick(nearest)
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() / look.scale - self._plot.x) / self._plot.width
        self._on_pick(round(share * self._review.last))

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_well(painter, box)
        plot = self._plot
        self._draw_key(painter, box.inset(4).cut_left(_KEY_WIDTH - 2))
        self._draw_curve(painter, plot)
        for colour, width in (BLACK, 3), (WHITE, 1.4):
            painter.setPen(pen(colour, width))
            across = self.point_at(self._shown).x()
            painter.drawLine(QPointF(across, plot.y - 1), QPointF(across, plot.rect.bottom() + 1))
        for number in self._review.bonus_moves:
            if found := found_bonus(self._review.games[number].events):
                painter.setPen(pen(faded(look.theme.warning, 0.7), 0.8))
                painter.drawLine(self._disc_at(number), self.point_at(number))
                with placed(painter, self._disc_at(number), _MARKER_RADIUS / 0.6):
                    signs.bonus(painter, found.bonus)
        for moment, centre in self._badges():
            draw_badge(painter, centre, moment.badge)
        draw_focus_ring(painter, self, box)

    def _draw_key(self, painter: QPainter, box: Box) -> None:
        for side, half in zip((Side.BLUE, Side.PINK), box.rows(2), strict=True):
            half = half.centred(half.width, 32)
            with placed(painter, half.cut_top(18).centre, 11):
                art.gem(painter, side)
            draw_text(painter, half, self._chance_of(side), SMALL, bold=True, align=CENTRE)

    def _draw_curve(self, painter: QPainter, plot: Box) -> None:
        review, area = self._review, plot.rect
        graded = takewhile(
            lambda number: review.chance(Side.PINK, number) is not None, range(review.last + 1)
        )
        if curve := list(map(self.point_at, graded)):
            painter.setPen(NO_PEN)
            for side, edge in (Side.PINK, area.bottom()), (Side.BLUE, area.top()):
                corners = [QPointF(curve[-1].x(), edge), QPointF(area.left(), edge)]
                painter.setBrush(_tint_of(side))
                painter.drawPolygon(QPolygonF(curve + corners))
        painter.fillRect(plot.centred(plot.width, 0.8).rect, faded(look.theme.ink, 0.45))
        # In a long game, a bold line would blot out the swings from move to move.
        painter.setPen(pen(look.theme.ink, 1.4 if plot.width > 3 * review.last else 0.6))
        painter.drawPolyline(QPolygonF(curve))


def draw_badge(painter: QPainter, centre: QPointF, text: str) -> None:
    """A key move's badge, the same on the graph as in the list."""
    badge = QRectF(centre.x() - 6.5, centre.y() - 6.5, 13, 13)
    painter.setPen(pen(BLACK, 1))
    painter.setBrush(WHITE)
    painter.drawRoundedRect(badge, 3, 3)
    box = Box(badge.x(), badge.y(), badge.width(), badge.height())
    draw_text(painter, box, text, 10, colour=BLACK, bold=True, align=CENTRE)


def _overlap(one: QPointF, other: QPointF) -> bool:
    return max(abs(one.x() - other.x()), abs(one.y() - other.y())) < _BADGE_SIZE - 0.5


def _tint_of(side: Side) -> QColor:
    """Blue is darker than pink, so that the two differ without colour."""
    if look.theme.bevelled:
        return art.colour_of(side)
    return mixed(art.colour_of(side), look.theme.well, 0.22 if side is Side.PINK else 0.62)
