"""Turns keys and clicks on the board into moves."""

from collections.abc import Callable

from coverdisk.client.hexx.cursor import step_from
from coverdisk.client.hexx.picker import Picker
from coverdisk.client.hexx.table import Table
from coverdisk.client.hexx.words import CONTENT_NAMES
from coverdisk.errors import BadInputError
from coverdisk.hexx import Cell, Game, Move
from coverdisk.terminal.hexx.marks import Marks, marks_for

BOARD_KEYS = {
    "Arrow keys": "Move the cursor along a column or a row",
    "Shift+arrow": "Move it to the other neighbour on that side",
    "Home End PgUp PgDn": "Move it diagonally",
    "Space, Enter": "Click the cell under the cursor",
    "Tab, Shift+Tab": "Select the next or previous piece that can move",
    "b7 or a7c7, Enter": "Type a move, or the name of a command",
}
# Across and down the screen.
_DIRECTIONS = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "home": (-1, -1),
    "end": (-1, 1),
    "pageup": (1, -1),
    "pagedown": (1, 1),
}
_NEXT_PIECE = {"tab": 1, "full_stop": 1, "shift+tab": -1, "comma": -1}
_LONGEST_ENTRY = 12


class Controls:
    """`run_command` is offered whatever is typed, and says whether it was a command's name."""

    def __init__(self, table: Table, run_command: Callable[[str], bool], *, warn: bool) -> None:
        self._table, self._run_command, self._warn = table, run_command, warn
        self._picker: Picker | None = None
        self._picking_in: Game | None = None
        self._said, self._typed = "", ""
        position = table.game.position
        own = position.pieces((table.people or [position.turn])[0])
        self.cursor: Cell | None = next(iter(own or position.cells), None)
        self.follow_table()

    @property
    def message(self) -> str:
        if self._typed:
            return f"Your move: {self._typed}_  (Enter plays it)"
        return self._said or self._table.message

    @property
    def status(self) -> str:
        """What the cursor is on, or what a click there would do."""
        if not self.cursor:
            return ""
        preview = self._picker and self._picker.preview(self.cursor)
        held = CONTENT_NAMES[self._table.game.position[self.cursor]]
        return str(preview or f"{self.cursor}, {held}")

    @property
    def marks(self) -> Marks:
        return marks_for(self._table.game.events, self._picker, self._table.hint, self.cursor)

    def follow_table(self) -> None:
        game = None if self._table.refusal else self._table.game
        if game is not self._picking_in:
            self._picking_in = game
            self._picker = Picker(game.view, warn=self._warn) if game else None
        self._said = ""
        if hint := self._table.hint:
            self.cursor = hint.target
            if self._picker:
                self._picker.selected = hint.source

    def back_out(self) -> bool:
        half_done = bool(self._typed or (self._picker and self._picker.selected))
        self._typed = self._said = ""
        if self._picker:
            self._picker.selected = None
        return half_done

    def press(self, key: str, character: str, *, turned: bool) -> None:
        if direction := _DIRECTIONS.get(key.removeprefix("shift+")):
            across, down = direction[::-1] if turned else direction
            self._step(across, down, shifted=key.startswith("shift+"))
        elif key in _NEXT_PIECE:
            self._select_next(_NEXT_PIECE[key])
        elif key == "backspace":
            self._typed = self._typed[:-1]
        elif key == "enter" and self._typed:
            self._submit()
        elif character.isalnum() or (self._typed and character in ("-", " ")):
            self._typed = (self._typed + character.lower())[:_LONGEST_ENTRY]
        elif key in ("enter", "space") and self.cursor:
            self.click(self.cursor)

    def click(self, cell: Cell) -> None:
        self.cursor, self._typed = cell, ""
        result = self._picker.click(cell) if self._picker else self._table.refusal or ""
        if isinstance(result, Move):
            self._table.play(result)
        else:
            self._said = result

    def drag(self, origin: Cell, target: Cell) -> None:
        position = self._table.game.position
        if self._picker and origin in position.pieces(position.turn):
            self._picker.selected = origin
            self.click(target)

    def _step(self, across: int, down: int, *, shifted: bool) -> None:
        if self.cursor:
            cells, half_cells = self._table.game.position.cells, down if across else 2 * down
            self.cursor = step_from(self.cursor, across, half_cells, cells, shifted=shifted)

    def _select_next(self, direction: int) -> None:
        if not self._picker:
            self._said = self._table.refusal or ""
            return
        pieces, here = self._picker.movable[::direction], self._picker.selected
        self._picker.selected = None
        self.click(pieces[(pieces.index(here) + 1) % len(pieces)] if here in pieces else pieces[0])

    def _submit(self) -> None:
        typed, self._typed = self._typed, ""
        if self._run_command(typed):
            return
        try:
            move = Move.parse(typed)
            position = self._table.game.position
            if not (move.source or move.parent) and self._picker:
                # One cell is as good as a click on it, if that selects or jumps.
                own = move.target in position.pieces(position.turn)
                if own or self._picker.move_to(move.target):
                    self.click(move.target)
                    return
            self._table.play(move)
            self.cursor = move.target
        except BadInputError as error:
            self._said = self._table.refusal or f"That cannot be played: {error}."
