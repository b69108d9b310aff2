"""The animation of a move, made from its events."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from coverdisk.gui.hexx import art, bonus_effects
from coverdisk.gui.hexx.canvas import Canvas
from coverdisk.gui.kit.panel import eased
from coverdisk.gui.kit.surfaces import NO_BRUSH, pen
from coverdisk.gui.kit.theme import faded, look
from coverdisk.hexx.bonuses import Bonus
from coverdisk.hexx.events import BonusFound, Converted, Ended, Event, Landed
from coverdisk.hexx.grid import NO_CELLS, Cell, Cells, only
from coverdisk.hexx.position import Content, Position

# All in seconds.
FLIGHT = 0.2
TURNING = 0.2
BONUS_STARTS = 0.4
OUTLINING = 0.4
BONUS_EFFECT = 0.55
BANNER = 1.8
CHEER = 1.1


@dataclass(frozen=True, slots=True)
class _Change:
    start: float
    old: Content
    new: Content
    length: float = TURNING


class MoveAnimation:
    """`cells` are those that it draws itself; the board draws the rest as they end up."""

    def __init__(
        self, events: tuple[Event, ...], position: Position, canvas: Canvas, *, carried: bool
    ) -> None:
        """`position` is where the events lead. A piece `carried` by the pointer does not fly."""
        self._canvas = canvas
        self._changes: dict[Cell, list[_Change]] = {}
        self._flight = 0.02 if carried else FLIGHT
        self._bonus: BonusFound | None = None
        self._converts = False
        self._cheered = NO_CELLS
        self.length = self._flight
        for event in events:
            match event:
                case Landed():
                    self._landed = event
                    arrival = _Change(self._flight, Content.EMPTY, event.side.piece, length=0)
                    self._changes[event.move.target] = [arrival]
                case Converted():
                    self._plan_conversions(event)
                case BonusFound():
                    self._plan_bonus(event)
                case Ended(outcome) if outcome.winner:
                    self._cheered, self._cheer_starts = position.pieces(outcome.winner), self.length
                    self._winner = outcome.winner
                    self.length += CHEER
        self.cells = Cells(self._changes)

    def _plan_conversions(self, event: Converted) -> None:
        self._converts = True
        for n, cell in enumerate(event.cells):
            start = 0.8 * self._flight + 0.015 * n
            self._changes[cell] = [_Change(start, event.side.other.piece, event.side.piece)]
            self.length = start + TURNING

    def _plan_bonus(self, found: BonusFound) -> None:
        self._bonus, self.length = found, BONUS_STARTS + BANNER
        self._shape = self._canvas.outline(found.cells | only(found.cell))
        centre = self._canvas.centre(found.cell)
        offsets = {
            cell: self._canvas.centre(cell) - centre
            for cell in found.after.cells
            if found.before[cell] is not found.after[cell]
        }
        distances = {cell: math.hypot(offset.x(), offset.y()) for cell, offset in offsets.items()}
        furthest = max([1, *distances.values()])
        inwards = found.bonus in (Bonus.IMPLODE, Bonus.COLLAPSING_STAR)
        for cell, distance in distances.items():
            share = 1 - distance / furthest if inwards else distance / furthest
            start = BONUS_STARTS + OUTLINING + share * (BONUS_EFFECT - TURNING - 0.05)
            change = _Change(start, found.before[cell], found.after[cell])
            self._changes.setdefault(cell, []).append(change)

    def draw(self, painter: QPainter, time: float) -> None:
        for cell, changes in self._changes.items():
            current = next((each for each in reversed(changes) if each.start <= time), changes[0])
            self._draw_change(painter, cell, current, time)
        if time < self._flight:
            self._draw_flight(painter, time / self._flight)
        if self._converts:
            self._draw_ripple(painter, (time - 0.7 * self._flight) / TURNING)
        if self._bonus and time > BONUS_STARTS:
            self._draw_bonus(painter, self._bonus, time - BONUS_STARTS)
        if self._cheered and time > self._cheer_starts:
            self._draw_cheer(painter, (time - self._cheer_starts) / CHEER)

    def _draw_change(self, painter: QPainter, cell: Cell, change: _Change, time: float) -> None:
        if time < change.start:
            self._canvas.draw_content(painter, cell, change.old)
        elif time >= change.start + change.length:
            self._canvas.draw_content(painter, cell, change.new)
        else:
            progress = (time - change.start) / change.length
            self._canvas.draw_content(painter, cell, change.old, max(0, 1 - 1.6 * progress))
            swell = eased(progress) + 0.22 * math.sin(math.pi * progress**2)
            self._canvas.draw_content(painter, cell, change.new, swell)

    def _draw_flight(self, painter: QPainter, progress: float) -> None:
        canvas, landed = self._canvas, self._landed
        start, end = canvas.centre(landed.origin), canvas.centre(landed.move.target)
        if self._flight < FLIGHT:
            canvas.stamp(painter, end, art.gem, landed.side)
        elif landed.move.is_jump:
            lift, ground = math.sin(math.pi * progress), start + (end - start) * progress
            aloft = ground - QPointF(0, 1.1 * canvas.radius * lift)
            canvas.stamp(painter, aloft, art.gem, landed.side, scale=1 + 0.4 * lift)
        else:
            bud = start + (end - start) * eased(progress)
            canvas.stamp(painter, bud, art.gem, landed.side, scale=0.35 + 0.65 * progress)

    def _draw_ripple(self, painter: QPainter, progress: float) -> None:
        if 0 < progress < 1:
            radius = self._canvas.radius * (0.7 + 1.9 * eased(progress))
            colour = faded(art.colour_of(self._landed.side), 1 - progress)
            painter.setPen(pen(colour, 0.14 * self._canvas.radius))
            painter.setBrush(NO_BRUSH)
            painter.drawEllipse(self._canvas.centre(self._landed.move.target), radius, radius)

    def _draw_cheer(self, painter: QPainter, progress: float) -> None:
        """A wave runs through the winner's pieces, from left to right."""
        for cell in self._cheered:
            centre = self._canvas.centre(cell)
            crest = (progress - 0.7 * centre.x() / self._canvas.size.width()) / 0.3
            if 0 < crest < 1:
                swell = 1 + 0.4 * math.sin(math.pi * crest)
                self._canvas.stamp(painter, centre, art.gem, self._winner, scale=swell)

    def _draw_bonus(self, painter: QPainter, found: BonusFound, time: float) -> None:
        pulse = math.sin(math.pi * min(1, time / (OUTLINING + BONUS_EFFECT)))
        colour = faded(look.theme.highlight, 0.75 * min(1, time / 0.1) + 0.25 * pulse)
        painter.strokePath(self._shape, pen(colour, (0.07 + 0.1 * pulse) * self._canvas.radius))
        if 0 < (progress := (time - OUTLINING) / BONUS_EFFECT) < 1:
            bonus_effects.draw_effect(painter, self._canvas, found, progress)
        opacity = min(1, time / 0.12, (BANNER - time) / 0.3)
        bonus_effects.draw_banner(painter, self._canvas, found, opacity)
