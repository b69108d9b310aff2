"""The board. It is handed a scene, shows what is new in it arriving, and reports clicks."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from time import monotonic

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker import words
from coverdisk.client.cracker.scene import Scene
from coverdisk.gui.cracker import art
from coverdisk.gui.cracker.painter import draw_play, draw_slab
from coverdisk.gui.cracker.plan import Plan
from coverdisk.gui.cracker.timeline import Cue, cues
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.panel import Motion, Panel
from coverdisk.gui.kit.surfaces import SMOOTH, blank_pixmap, draw_focus_ring
from coverdisk.gui.kit.theme import look

_MOST_SHRUNK = 0.65
_BY_TAB = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason


class Board(Panel):
    guess_clicked = Signal(int)
    hole_clicked = Signal(int)
    """A place in the active column."""
    hole_right_clicked = Signal(int)
    marble_dragged = Signal(int, int)
    """From one place in the active column to another."""
    cover_clicked = Signal()
    slab_clicked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Board")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.scene = Scene()
        self._ceded, self._tabbed_to = 0.0, False
        self._slab: QPixmap | None = None
        self._arriving: dict[Hashable, tuple[float, float]] = {}
        self._motion = Motion(self, self.update)
        self._carried: tuple[int, QPointF] | None = None
        self._cover = _Spot(self, "CODE", self.cover_clicked.emit)
        self._guesses: list[_Spot] = []
        self._holes: list[_Hole] = []

    @property
    def plan(self) -> Plan:
        """Laid out afresh if ceding would crush its columns together."""
        scene, whole = self.scene, Box.of(self)
        whole.width += self._ceded
        plan_in = partial(Plan, size=scene.size, used=scene.used, together=scene.marks_together)
        plan = plan_in(whole, ceded=self._ceded)
        return plan if plan.shrunk > _MOST_SHRUNK else plan_in(Box.of(self))

    def place_under(self, point: QPoint) -> int | None:
        """The place that is level with a point of the screen, if that is over the board."""
        local = QPointF(self.mapFromGlobal(point)) / look.scale
        return self.plan.place_at(local.y()) if self.plan.slab.rect.contains(local) else None

    def stand_in(self, box: Box, *, ceding: float) -> None:
        """Fill `box` but for a strip on the right, and keep to the layout that suits all of it."""
        if ceding != self._ceded:
            self._ceded, self._slab = ceding, None
        Box(box.x, box.y, box.width - ceding, box.height).place(self)

    def present(self, scene: Scene, *, animated: bool = True) -> list[Cue]:
        """Returns what has been set in motion, for its sounds to keep time with."""
        last_column = self.plan.column(self.scene.size.guesses - 1)
        before, self.scene = self.scene, scene
        self._tabbed_to &= before == scene
        if before.draft != scene.draft:
            self._carried = None
        reshaped = (before.size, before.marks_together) != (scene.size, scene.marks_together)
        if reshaped or self.plan.column(scene.size.guesses - 1) != last_column:
            self._slab = None
        started = list(cues(before, scene)) if animated else []
        self._animate(started)
        self._name_parts()
        self._place_parts()
        self.update()
        return started

    def _animate(self, started: list[Cue]) -> None:
        now, tempo = monotonic(), look.tempo
        if not self._motion.running:
            self._arriving.clear()
        if started and tempo:
            self._arriving |= {c.thing: (now + c.start * tempo, c.length * tempo) for c in started}
            self._motion.run((max(map(sum, self._arriving.values())) - now) / tempo)

    def _progress(self, thing: Hashable) -> float:
        if not (self._motion.running and thing in self._arriving):
            return 1
        start, length = self._arriving[thing]
        return min(1.0, max(0.0, (monotonic() - start) / length))

    def _name_parts(self) -> None:
        scene = self.scene
        while len(self._guesses) < len(scene.clues):
            self._guesses.append(
                _Spot(self, "", partial(self.guess_clicked.emit, len(self._guesses)))
            )
        while len(self._holes) < len(scene.draft):
            self._holes.append(_Hole(self, len(self._holes)))
        for index, spot in enumerate(self._guesses):
            spot.setVisible(index < len(scene.clues))
        for number, (spot, clue) in enumerate(zip(self._guesses, scene.clues, strict=False), 1):
            spot.setAccessibleName(words.clue(number, clue))
        for place, hole in enumerate(self._holes):
            hole.setVisible(place < len(scene.draft))
        for place, (hole, marble) in enumerate(zip(self._holes, scene.draft, strict=False)):
            held = "filled" if marble and scene.face_down else marble or "empty"
            hole.setAccessibleName(f"Hole {place + 1}, {held}{', kept' * (place in scene.kept)}")
        self._cover.setAccessibleName(
            f"CODE: {words.colours(scene.code)}" if scene.code else "CODE"
        )

    def _place_parts(self) -> None:
        plan = self.plan
        plan.cover().place(self._cover)
        for index, spot in enumerate(self._guesses):
            plan.column(index).place(spot)
        for place, hole in enumerate(self._holes):
            plan.hole_box(self.scene.active or 0, place).place(hole)
            hole.raise_()

    def carry(self, place: int, point: QPointF) -> None:
        """Show the marble of `place` at `point`, which is in pixels."""
        if not self.scene.face_down and any(self.scene.draft[place : place + 1]):
            self._carried = place, point / look.scale
            self.update()

    def let_go(self) -> bool:
        """Whether a marble was being carried. Off its column, it is as good as clicked."""
        if not self._carried:
            return False
        (place, point), self._carried = self._carried, None
        column = self.plan.column(self.scene.active or 0)
        if not column.inset(-column.width / 2, 0).rect.contains(point):
            self.hole_clicked.emit(place)
        elif (target := self.plan.place_at(point.y())) != place:
            self.marble_dragged.emit(place, target)
        self.update()
        return True

    def arrange(self, box: Box) -> None:
        self._slab = None
        self._place_parts()

    def draw(self, painter: QPainter, box: Box) -> None:
        plan = self.plan
        self._slab = self._slab or self._render_slab(plan)
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, self._slab)
        painter.restore()
        if self._carried:
            place, point = self._carried
            draft = self.scene.draft
            lifted = replace(self.scene, draft=(*draft[:place], None, *draft[place + 1 :]))
            draw_play(painter, plan, lifted, self._progress)
            art.stamp(painter, point, 1.15 * plan.radius, art.marble, draft[place])
        else:
            draw_play(painter, plan, self.scene, self._progress)
        if self._tabbed_to:  # At other times the frame around the next guess is sign enough.
            draw_focus_ring(painter, self, plan.slab, radius=0.3 * plan.pitch)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in _BY_TAB
        super().focusInEvent(event)

    def _render_slab(self, plan: Plan) -> QPixmap:
        pixmap = blank_pixmap(self.width(), self.height(), self.devicePixelRatioF())
        with QPainter(pixmap) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(look.scale, look.scale)
            draw_slab(painter, plan)
        return pixmap

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.slab_clicked.emit()


class _Spot(Pressable):
    """An invisible button, by which a pointer or a screen reader finds a part of the board."""

    def __init__(self, board: Board, name: str, on_click: Callable[[], object]) -> None:
        super().__init__(board, name, on_click)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover, False)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass


class _Hole(_Spot):
    def __init__(self, board: Board, place: int) -> None:
        super().__init__(board, "", partial(board.hole_clicked.emit, place))
        self._board, self._place, self._pressed_at = board, place, QPointF()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        if event.button() == Qt.MouseButton.RightButton:
            self._board.hole_right_clicked.emit(self._place)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = (event.position() - self._pressed_at).manhattanLength()
        if event.buttons() & Qt.MouseButton.LeftButton and moved > self.height() / 4:
            self._board.carry(self._place, self.mapToParent(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._board.let_go():
            self.setDown(False)
        super().mouseReleaseEvent(event)
