"""Draws everything that a board shows besides its position."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from coverdisk.client.hexx.highlights import Highlights
from coverdisk.gui.hexx import art, signs
from coverdisk.gui.hexx.canvas import Canvas
from coverdisk.gui.hexx.suggestions import draw_suggestions
from coverdisk.gui.kit.surfaces import pen
from coverdisk.gui.kit.theme import BLACK, faded, look
from coverdisk.hexx.events import BonusFound, Event, Landed
from coverdisk.hexx.grid import Cell, only
from coverdisk.hexx.moves import Move
from coverdisk.hexx.position import Position

_PLAYED = QColor("#d8dbe8")


def draw_last_move(painter: QPainter, canvas: Canvas, events: tuple[Event, ...]) -> None:
    for event in events:
        if isinstance(event, Landed):
            canvas.stamp(painter, event.move.target, signs.last_move, False)
            if event.move.source:
                canvas.stamp(painter, event.move.source, signs.last_move, True)
        elif isinstance(event, BonusFound):
            shape = canvas.outline(event.cells | only(event.cell))
            painter.strokePath(shape, pen(faded(look.theme.highlight, 0.75), 0.07 * canvas.radius))


def draw_highlights(
    painter: QPainter, canvas: Canvas, position: Position, shown: Highlights
) -> None:
    for cells, sign in (
        (shown.spotlit, signs.spotlight),
        (shown.duplicates, signs.duplicate),
        (shown.jumps, signs.jump),
        (shown.flagged, signs.flag),
    ):
        canvas.stamp_all(painter, cells, sign)
    if shown.reach:
        border = canvas.outline(shown.reach)
        painter.strokePath(border, pen(BLACK, 0.26 * canvas.radius))
        painter.strokePath(border, pen(art.colour_of(position.turn), 0.14 * canvas.radius))
    if shown.selected:
        canvas.stamp(painter, shown.selected, signs.selected)
    if shown.ghost:
        canvas.stamp(painter, shown.ghost, art.gem, position.turn, opacity=0.55)
    canvas.stamp_all(painter, shown.captures, signs.capture, position.turn)
    canvas.stamp_all(painter, shown.risky, signs.danger)
    for cell, kind in shown.bonuses:
        canvas.stamp(painter, cell, signs.bonus, kind, scale=1 if cell in position.empty else 0.7)
    if shown.arrow:
        canvas.stamp(painter, shown.arrow.target, signs.spotlight)
    for move, dashed in (shown.played, True), (shown.arrow, False):
        if move:
            parents = move.target.near & position.pieces(position.turn)
            if origin := move.source or move.parent or next(iter(parents), None):
                _draw_arrow(painter, canvas, origin, move, dashed=dashed)
    draw_suggestions(painter, canvas, position, shown)


def _draw_arrow(
    painter: QPainter, canvas: Canvas, origin: Cell, move: Move, *, dashed: bool
) -> None:
    start, end = canvas.centre(origin), canvas.centre(move.target)
    span = end - start
    sideways = QPointF(span.y(), -span.x()) * (1 if span.x() >= 0 else -1)
    bend = (start + end) / 2 + sideways * (0.3 if move.is_jump else 0)
    back = math.degrees(math.atan2((bend - end).y(), (bend - end).x()))
    path = QPainterPath(start + (bend - start) * 0.2)
    path.quadTo(bend, end)
    head = QPainterPath(end + art.polar(0.5 * canvas.radius, back - 35))
    head.lineTo(end)
    head.lineTo(end + art.polar(0.5 * canvas.radius, back + 35))
    painter.strokePath(path, pen(BLACK, 0.3 * canvas.radius))
    painter.strokePath(head, pen(BLACK, 0.3 * canvas.radius))
    line = pen(_PLAYED if dashed else look.theme.highlight, 0.17 * canvas.radius)
    painter.strokePath(head, line)
    if dashed:
        line.setDashPattern([0.6, 1.9])
    painter.strokePath(path, line)
