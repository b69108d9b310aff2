"""A board on which a person can make moves: by clicks, by dragging, by keys or by typing."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from coverdisk.client.hexx.picker import WARN_OF_TRAPS, Picker
from coverdisk.client.hexx.words import prompt
from coverdisk.errors import BadInputError
from coverdisk.gui.hexx.board_view import BoardView
from coverdisk.gui.hexx.cursor import CURSOR_KEYS
from coverdisk.gui.hexx.highlights import NO_HIGHLIGHTS, Highlights
from coverdisk.gui.kit.labels import announce
from coverdisk.gui.kit.theme import look
from coverdisk.gui.preferences import COORDINATES
from coverdisk.hexx import Cell, Event, Game, Move
from coverdisk.hexx.moves import check
from coverdisk.storage.settings import Settings

BOARD_KEYS = CURSOR_KEYS | {
    "Space, Enter": "Click the cell under the cursor",
    ". and ,": "Select the next or the previous piece that can move",
    "b7 or a7c7, then Enter": "Type a move",
    "Esc": "Drop the selection",
}
_LONGEST_MOVE = len("a10-c10")


class PlayBoard(BoardView):
    move_chosen = Signal(object)
    """Always a legal move. The board does not change until it is handed the next game."""
    said = Signal(str)

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self._game: Game | None = None
        self._picker: Picker | None = None
        self._refusal, self._typed = "", ""
        self._extras = NO_HIGHLIGHTS
        self._pointed_at: Cell | None = None
        self.cell_clicked.connect(self._click)
        self.cell_pointed_at.connect(self._point_at)
        self.dragged.connect(self._drag_over)
        self.dropped.connect(self._drop_on)
        look.changed.connect(self._follow_settings)

    def present(
        self,
        game: Game,
        events: tuple[Event, ...] = (),
        *,
        refusal: str | None = None,
        extras: Highlights = NO_HIGHLIGHTS,
    ) -> None:
        """Show `game`. With a `refusal`, no move can be made, and a click is told why."""
        new_turn = game is not self._game or bool(refusal) != bool(self._refusal)
        self._game, self._refusal, self._extras = game, refusal or "", extras
        self.set_position(game.position, events)
        if new_turn:
            self._start_turn()
        else:
            self._highlight()

    def _follow_settings(self) -> None:
        self._start_turn(self._picker.selected if self._picker else None)

    def _start_turn(self, selected: Cell | None = None) -> None:
        self.set_coordinates(self._settings[COORDINATES])
        self._picker, self._typed, self.carrying = None, "", False
        if self._game and not self._refusal and not self._game.outcome:
            self._picker = Picker(self._game.view, warn=self._settings[WARN_OF_TRAPS])
            self._picker.selected = selected
        self._highlight()

    def _highlight(self) -> None:
        shown = replace(self._extras, last_events=self._game.events if self._game else ())
        if picker := self._picker:
            shown = replace(
                shown,
                selected=picker.selected,
                duplicates=picker.duplicates,
                jumps=picker.jumps,
                risky=picker.risky,
            )
            if preview := self._pointed_at and picker.preview(self._pointed_at):
                shown = replace(shown, ghost=self._pointed_at, captures=preview.captures)
        self.set_highlights(shown)

    def _point_at(self, cell: Cell | None) -> None:
        self._pointed_at = cell
        self._highlight()
        if preview := self._picker and cell and self._picker.preview(cell):
            if preview.risky:
                self.said.emit(str(preview))
            elif look.keyboard_in_use:
                announce(self, str(preview))

    def _click(self, cell: Cell) -> None:
        if self._typed and look.keyboard_in_use:
            self._submit_typed()
            return
        result = self._picker.click(cell) if self._picker else self._refusal
        if isinstance(result, Move):
            self.move_chosen.emit(result)
        else:
            self._highlight()
            self.said.emit(result)

    def _drag_over(self, origin: Cell, cell: Cell | None) -> None:
        if self._picker and origin in self.position.pieces(self.position.turn):
            self._picker.selected, self.carrying = origin, True
            self._point_at(cell)
        elif not self._picker:
            self.said.emit(self._refusal)
        elif origin in self.position.pieces(self.position.turn.other):
            self._click(origin)

    def _drop_on(self, cell: Cell | None) -> None:
        if self.carrying and self._picker and cell and cell != self._picker.selected:
            self._click(cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text().lower()
        if event.key() == Qt.Key.Key_Escape and self._picker:
            self._start_turn()
            self.said.emit(prompt(self.position))
        elif text in (".", ","):
            self._select_next(1 if text == "." else -1)
        elif event.key() == Qt.Key.Key_Backspace and self._typed:
            self._type(self._typed[:-1])
        elif text.isalpha() or (self._typed and (text.isdigit() or text == "-")):
            self._type((self._typed + text)[:_LONGEST_MOVE])
        else:
            super().keyPressEvent(event)

    def _select_next(self, direction: int) -> None:
        if not self._picker:
            self.said.emit(self._refusal)
            return
        pieces, here = self._picker.movable[::direction], self._picker.selected
        piece = pieces[(pieces.index(here) + 1) % len(pieces)] if here in pieces else pieces[0]
        self._picker.selected, self._typed = None, ""
        self.put_cursor(piece)
        self._click(piece)

    def _type(self, typed: str) -> None:
        self._typed = typed
        self.said.emit(f"Your move: {typed}_ (Enter plays it)" if typed else prompt(self.position))

    def _submit_typed(self) -> None:
        typed, self._typed = self._typed, ""
        if not self._picker:
            self.said.emit(self._refusal)
            return
        try:
            move = Move.parse(typed)
            check(self.position, move)
        except BadInputError as error:
            self.said.emit(f"That cannot be played: {error}.")
        else:
            self.put_cursor(move.target)
            self.move_chosen.emit(move)
