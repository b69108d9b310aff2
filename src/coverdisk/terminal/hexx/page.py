"""A game of Hexx on the full screen."""

from time import monotonic

from textual.geometry import Region

from coverdisk.client.actions import Action, Change, Place
from coverdisk.client.hexx.client import HexxClient
from coverdisk.client.hexx.cursor import step_from
from coverdisk.client.hexx.rules import RULES
from coverdisk.client.hexx.scene import Scene
from coverdisk.client.hexx.words import CONTENT_NAMES
from coverdisk.hexx.events import found_bonus
from coverdisk.hexx.grid import Cell
from coverdisk.terminal.game_page import GamePage
from coverdisk.terminal.hexx.board import draw_board, draw_coordinates
from coverdisk.terminal.hexx.layout import Layout
from coverdisk.terminal.hexx.panel import draw_next_games, draw_panel
from coverdisk.terminal.hexx.setup_form import SetupForm
from coverdisk.terminal.hexx.signs import LEGEND, signs_for
from coverdisk.terminal.host import Host
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.message import MESSAGE_LINES, draw_message

_BOARD_KEYS = {
    "Arrow keys": "Move the cursor. In a low terminal the board is turned",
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
_PANEL_WIDTHS = 16, 26
_PANEL_HEIGHT = 18
_TICK_SECONDS = 0.25


class HexxPage(GamePage[HexxClient]):
    """The cursor is the cell that the picker is pointed at."""

    heading = "Hexx"
    rules = RULES
    board_keys = _BOARD_KEYS | LEGEND

    def __init__(self, host: Host, client: HexxClient) -> None:
        super().__init__(host, client)
        self._picker, self._turned = client.picker, False
        self._reset_cursor()

    def show_change(self, change: Change) -> None:
        if change is Change.NEW_GAME:
            self._reset_cursor()
        elif change is Change.HINT and (hint := self.client.scene.highlights.arrow):
            # So that Enter plays it.
            self._picker.pointed_at, self._picker.selected = hint.target, hint.source
        super().show_change(change)

    def show_setup(self) -> None:
        self.app.push_screen(
            SetupForm(self.host.context, self.client.setup, self.client.start_game)
        )

    def back_out(self) -> bool:
        return self._picker.cancel()

    def subheading(self) -> str:
        return " · ".join(self.client.scene.facts)

    def press(self, key: str, character: str) -> None:
        picker, cursor = self._picker, self._picker.pointed_at
        if (direction := _DIRECTIONS.get(key.removeprefix("shift+"))) and cursor:
            across, down = direction[::-1] if self._turned else direction
            cells, half_cells = self.client.scene.position.cells, down if across else 2 * down
            picker.pointed_at = step_from(cursor, across, half_cells, cells, shifted="shift" in key)
        elif key in _NEXT_PIECE:
            picker.pointed_at = picker.select_next(_NEXT_PIECE[key]) or cursor
        elif key == "backspace":
            picker.erase()
        elif key == "enter" and picker.typed:
            self._submit_typed()
        elif character in ("1", "2") and not picker.typed and self.client.scene.ending:
            for action in self._next_games[int(character) - 1 : int(character)]:
                self.client.perform(action.id)
        elif not (character and picker.type(character)) and key in ("enter", "space") and cursor:
            picker.click(cursor)

    def click(self, target: object) -> None:
        if isinstance(target, Cell) and not self.repeats.is_double_click(target, monotonic()):
            self._picker.pointed_at = target
            self._picker.click(target)

    def point_at(self, target: object) -> None:
        if isinstance(target, Cell):
            self._picker.pointed_at = target

    def drag(self, origin: object, target: object) -> None:
        if isinstance(origin, Cell) and isinstance(target, Cell) and self._picker.pick_up(origin):
            self.click(target)

    def draw(self, canvas: Canvas, box: Region) -> None:
        scene, cursor, status = self.client.scene, self._picker.pointed_at, ""
        if cursor:
            # A message seldom needs its third line, so the board may have that too.
            self._draw_board(canvas, box.shrink((0, 0, MESSAGE_LINES - 1, 0)), scene)
            status = (
                self._picker.preview(cursor) or f"{cursor}, {CONTENT_NAMES[scene.position[cursor]]}"
            )
        if scene.ending:
            status = scene.ending.note
        momentous = bool(scene.ending) or bool(found_bonus(scene.ply.events))
        draw_message(canvas, box, self.client.message, status, momentous=momentous)

    def _draw_board(self, canvas: Canvas, upper: Region, scene: Scene) -> None:
        narrow, wide = _PANEL_WIDTHS
        room, cells, cursor = (
            upper.shrink((0, narrow + 2, 0, 0)),
            scene.position.cells,
            self._picker.pointed_at,
        )
        # The board gets the room first. The panel takes some of what is left, and both are centred.
        layout = Layout.fitting(cells, room)
        spare = room.width - layout.frame.width
        panel_width = min(wide, narrow + spare // 3)
        gap = (spare + narrow + 2 - panel_width + 1) // 3
        layout = Layout(cells, layout.scale, Region(gap, room.y, layout.frame.width, room.height))
        self._turned = layout.turned
        signs = signs_for(self._picker.highlights(scene.highlights), cursor)
        draw_board(canvas, layout, scene.position, signs)
        draw_coordinates(canvas, layout, cursor)
        height = max(_PANEL_HEIGHT, layout.frame.height - 2)
        top = upper.y + (upper.height - height) // 2
        panel = Region(layout.frame.right + gap, top, panel_width, height)
        draw_panel(canvas, panel, scene, self.client.look_at)
        if scene.ending:
            draw_next_games(canvas, panel, self._next_games, self.client.perform)

    def on_mount(self) -> None:
        self.set_interval(_TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        if self.client.scene.ticking:
            self.redraw()

    @property
    def _next_games(self) -> list[Action]:
        return [each for each in self.client.actions() if each.place is Place.ENDING]

    def _reset_cursor(self) -> None:
        scene = self.client.scene
        own = scene.position.pieces((*scene.people, scene.position.turn)[0])
        self._picker.pointed_at = next(iter(own or scene.position.cells), None)

    def _submit_typed(self) -> None:
        """A command can be typed by its name, or by the first words of that."""
        picker, typed = self._picker, f"{self._picker.typed} "
        for command in self.commands():
            if f"{command.name.lower().removesuffix('…')} ".startswith(typed):
                picker.cancel()
                command.run()
                return
        picker.pointed_at = picker.submit_typed() or picker.pointed_at
