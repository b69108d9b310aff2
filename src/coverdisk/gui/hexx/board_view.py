"""The board as a widget. It is handed a position and highlights, and knows no rules."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from coverdisk.client.hexx.highlights import NO_HIGHLIGHTS, Highlights
from coverdisk.client.hexx.words import CONTENT_NAMES
from coverdisk.gui.hexx import art, cursor, signs
from coverdisk.gui.hexx.canvas import Canvas
from coverdisk.gui.hexx.cell_names import NameWatcher
from coverdisk.gui.hexx.highlights import draw_highlights, draw_last_move
from coverdisk.gui.hexx.move_animation import MoveAnimation
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.panel import Motion, Panel
from coverdisk.gui.kit.surfaces import SMOOTH
from coverdisk.gui.kit.theme import look
from coverdisk.hexx.events import Event
from coverdisk.hexx.grid import FRAME, NO_CELLS, Cell, Cells
from coverdisk.hexx.moves import Move
from coverdisk.hexx.position import Position

_LARGEST_RADIUS = 72
_MARGIN = 13


class CellButton(QAbstractButton):
    """An invisible hexagon, by which a pointer, a screen reader or a script finds a cell."""

    def __init__(self, board: "BoardView", cell: Cell) -> None:
        super().__init__(board)
        self._board, self.cell = board, cell
        self._dragging = False
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # The board paints everything; this spares each frame a call into Python for every cell.
        self.setUpdatesEnabled(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def nextCheckState(self) -> None:
        # Qt calls this for every click, however it is made, so no cell needs a connection.
        self._board.cell_clicked.emit(self.cell)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._board.cell_pointed_at.emit(self.cell)

    def leaveEvent(self, event: QEvent) -> None:
        self._board.cell_pointed_at.emit(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._board.note_cursor(self.cell)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._board.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Qt sends this in place of a second press, which would undo the first's selection."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._dragging |= not self.mask().contains(event.position().toPoint())
            if self._dragging:
                self.setDown(False)
                self._board.drag(self.cell, self.mapToParent(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragging = False
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._board.drop(self.mapToParent(event.position()))


class BoardView(Panel):
    cell_clicked = Signal(object)
    cell_pointed_at = Signal(object)
    """By the pointer or the keyboard's cursor; None when the pointer leaves the cells."""
    dragged = Signal(object, object)
    """From a cell, and now over another or None. It is sent on each step of the pointer."""
    dropped = Signal(object)

    def __init__(self, parent: QWidget, *, whole_frame: bool = False) -> None:
        """With `whole_frame`, places that have no cell can be seen and clicked too."""
        super().__init__(parent)
        self.setAccessibleName("Board")
        self.position, self.highlights = Position(), NO_HIGHLIGHTS
        self.cursor_cell: Cell | None = None
        self.carrying = False
        """Whether a drag shows a piece of the side to move under the pointer."""
        self._whole_frame, self._coordinates = whole_frame, False
        self._buttons: dict[Cell, CellButton] = {}
        self._canvas = Canvas(FRAME, self.size())
        self._ground: QPixmap | None = None
        self._still, self._still_is_stale = QPixmap(), True
        self._tags: QPixmap | None = None
        self._animation: MoveAnimation | None = None
        self._motion = Motion(self, self._next_frame)
        self._pointer: QPointF | None = None
        self.lit = NO_CELLS
        """The cells whose names are being pointed at."""
        self._under_pointer = NO_CELLS
        self._name_watcher = NameWatcher(self, self.light)
        self.cell_pointed_at.connect(self._note_pointer)

    @property
    def cells(self) -> Cells:
        return FRAME if self._whole_frame else self.position.cells

    def set_position(self, position: Position, events: tuple[Event, ...] = ()) -> None:
        """Show `position`, by way of the `events` of the move that led to it."""
        if position == self.position and self._buttons:
            return
        self._motion.finish()
        reshaped = position.cells != self.position.cells or not self._buttons
        before, self.position, self._still_is_stale = self.position, position, True
        if reshaped:
            self._ground = None
            if self.cells != Cells(self._buttons):
                self._make_buttons()
        elif events and look.tempo and self.isVisible():
            self._animation = MoveAnimation(events, position, self._canvas, carried=self.carrying)
            self._motion.run(self._animation.length)
        unchanged = before.pink & position.pink | before.blue & position.blue
        self._name_cells(
            self.cells if reshaped else self.cells - unchanged - (before.empty & position.empty)
        )
        self.update()

    def set_highlights(self, highlights: Highlights) -> None:
        if highlights != self.highlights:
            before, self.highlights = self.highlights, highlights
            self._name_cells(Cells([*_states_in(before), *_states_in(highlights)]) & self.cells)
            self.update()

    def set_coordinates(self, shown: bool) -> None:
        if shown != self._coordinates:
            self._coordinates, self._ground = shown, None
            self.update()

    def light(self, cells: Cells) -> None:
        if (cells := cells & self.cells) != self.lit:
            self.lit = cells
            self.update()

    def light_move(self, move: Move | None) -> None:
        self.light(Cells(filter(None, (move.source, move.target))) if move else NO_CELLS)

    def _note_pointer(self, cell: Cell | None) -> None:
        self._under_pointer = Cells([cell] if cell else [])
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._name_watcher.watch_labels_in(self.parentWidget() or self)

    def put_cursor(self, cell: Cell | None = None) -> None:
        """Give the board the keyboard, on `cell` or where its cursor last was."""
        if button := self._buttons.get(cell or self.cursor_cell or Cell(0, 0)):
            button.setFocus()

    def note_cursor(self, cell: Cell) -> None:
        self._make_tab_stop(cell)
        if look.keyboard_in_use:
            self.cell_pointed_at.emit(cell)
        self.update()

    def drag(self, origin: Cell, point: QPointF) -> None:
        self._pointer = point * self.devicePixelRatioF()
        self.dragged.emit(origin, self._cell_at(point))
        self.update()

    def drop(self, point: QPointF) -> None:
        if self._pointer is not None:
            self._pointer = None
            self.dropped.emit(self._cell_at(point))
            self.carrying = False
            self.update()

    def _cell_at(self, point: QPointF) -> Cell | None:
        cell = self._canvas.cell_at(point * self.devicePixelRatioF())
        return cell if cell in self.cells else None

    def _make_buttons(self) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        for button in self._buttons.values():
            button.hide()
            button.deleteLater()
        self._buttons = {cell: CellButton(self, cell) for cell in self.cells}
        self.cursor_cell = None
        self.rearrange()
        for button in self._buttons.values():
            button.show()
        if start := next(iter(self.position.pieces(self.position.turn) or self.cells), None):
            self._make_tab_stop(start)
            if had_focus:
                self.put_cursor()

    def _make_tab_stop(self, cell: Cell) -> None:
        """The Tab key visits the board once, at its cursor."""
        if self.cursor_cell:
            self._buttons[self.cursor_cell].setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.cursor_cell = cell
        self._buttons[cell].setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _name_cells(self, cells: Cells) -> None:
        states = _states_in(self.highlights)
        for cell in cells if self._buttons else ():
            name = f"{cell}, {CONTENT_NAMES[self.position[cell]]}{states.get(cell, '')}"
            self._buttons[cell].setAccessibleName(name)

    def _next_frame(self) -> None:
        if not self._motion.running:
            self._animation, self._still_is_stale = None, True
        self.update()

    def arrange(self, box: Box) -> None:
        self._motion.finish()
        ratio = self.devicePixelRatioF()
        largest = _LARGEST_RADIUS * look.scale * ratio
        margin = round(_MARGIN * look.scale * ratio)
        self._canvas = Canvas(self.cells, self.size() * ratio, largest=largest, margin=margin)
        self._ground = None
        for cell, button in self._buttons.items():
            area = self._canvas.hit_area(cell, ratio)
            button.setGeometry(bounds := area.boundingRect())
            button.setMask(area.translated(-bounds.topLeft()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in cursor.DIRECTIONS and self.cursor_cell:
            shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.put_cursor(cursor.step(self.cursor_cell, event.key(), self.cells, shifted=shifted))
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        canvas, ratio = self._canvas, self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            painter.drawPixmap(0, 0, self._still_layer())
            painter.setRenderHints(SMOOTH)
            if self._animation:
                self._animation.draw(painter, self._motion.progress * self._animation.length)
            else:
                draw_last_move(painter, canvas, self.highlights.last_events)
            draw_highlights(painter, canvas, self.position, self.highlights)
            canvas.stamp_all(painter, self.lit, signs.named)
            if pointed_at := (self.lit or self._under_pointer) & self.cells:
                canvas.draw_coordinates(painter, pointed_at)
            if self._tags:
                painter.drawPixmap(0, 0, self._tags)
            if (
                look.keyboard_in_use
                and self.cursor_cell
                and self._buttons[self.cursor_cell].hasFocus()
            ):
                canvas.stamp(painter, self.cursor_cell, signs.cursor)
            if self.carrying and self._pointer is not None:
                canvas.stamp(painter, self._pointer, art.gem, self.position.turn, scale=1.2)

    def _still_layer(self) -> QPixmap:
        """The board with every piece that is not moving, kept from frame to frame."""
        cells = self.position.cells
        if self._ground is None:
            self._ground = self._canvas.ground(cells, gaps=self._whole_frame)
            with QPainter(self._ground) as painter:
                painter.setRenderHints(SMOOTH)
                self._canvas.draw_coordinates(painter)
            self._tags = self._canvas.name_tags(cells) if self._coordinates else None
            self._still, self._still_is_stale = self._ground.copy(), True
        if self._still_is_stale:
            self._still_is_stale = False
            moving = self._animation.cells if self._animation else NO_CELLS
            # Painted over, since a new pixmap for every move leaves megabytes of holes in the heap.
            with QPainter(self._still) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.drawPixmap(0, 0, self._ground)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                self._canvas.draw_contents(painter, self.position, cells - moving)
        return self._still


def _states_in(shown: Highlights) -> dict[Cell, str]:
    """What a highlight adds to a cell's name."""
    states = dict.fromkeys(shown.duplicates, ", duplicate") | dict.fromkeys(shown.jumps, ", jump")
    return states | ({shown.selected: ", selected"} if shown.selected else {})
