"""A game of Hexx on the full screen."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from textual.geometry import Region

from coverdisk.client.hexx.line import found_bonus
from coverdisk.client.hexx.picker import WARN_OF_TRAPS
from coverdisk.client.hexx.setup import Setup
from coverdisk.client.hexx.standing import facts_of
from coverdisk.client.hexx.table import Table
from coverdisk.client.keeper import Keeper
from coverdisk.hexx import Cell, Event
from coverdisk.storage.hexx_games import SavedHexx
from coverdisk.terminal.game_page import GamePage
from coverdisk.terminal.hexx.board import draw_board, draw_coordinates
from coverdisk.terminal.hexx.controls import BOARD_KEYS, Controls
from coverdisk.terminal.hexx.layout import Layout
from coverdisk.terminal.hexx.manual import RULES
from coverdisk.terminal.hexx.marks import LEGEND
from coverdisk.terminal.hexx.panel import draw_panel
from coverdisk.terminal.hexx.setup_form import SetupForm
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.message import MESSAGE_LINES, draw_message
from coverdisk.terminal.kit.page import Command

if TYPE_CHECKING:
    from coverdisk.terminal.application import Coverdisk

_PANEL_WIDTHS = 16, 26
_PANEL_HEIGHT = 18


class HexxPage(GamePage):
    heading = "Hexx"
    table: Table
    rules = RULES
    board_keys = BOARD_KEYS | LEGEND

    def __init__(
        self,
        host: Coverdisk,
        saved: SavedHexx,
        path: Path | None = None,
        keeper: Keeper | None = None,
    ) -> None:
        super().__init__(host, path)
        self._keeper = keeper or Keeper(host.context, "hexx")
        self._turned = False
        self._seat(saved)

    def _seat(self, saved: SavedHexx) -> None:
        context = self.host.context
        self.table = Table(context, saved, self._keeper, self._follow_table)
        self._controls = Controls(self.table, self._run_typed, warn=context.settings[WARN_OF_TRAPS])

    def pause(self) -> None:
        # On a person's turn there is no move to hold back, and a hint may be on its way.
        if self.table.refusal:
            self.table.pause()

    def leave(self) -> None:
        self.table.pause()
        self._keeper.close()

    def back_out(self) -> bool:
        return self._controls.back_out()

    def subheading(self) -> str:
        facts = facts_of(self.table, compiling=self.host.context.engines.compiling)
        return facts.replace("\n", " · ")

    def game_commands(self) -> list[Command]:
        table, shown = self.table, self.table.line.shown
        commands = [
            Command("Hint", table.ask_for_hint, ("ctrl+t",), in_bar=True),
            Command("Undo", table.undo, ("ctrl+z",), in_bar=True),
            Command("Redo", table.redo, ("ctrl+y",), in_bar=True),
            Command("New", self._ask_for_new_game, ("ctrl+n",), in_bar=True),
            Command("Set-up", self._show_setup, ("ctrl+e",)),
            Command("Look back", lambda: table.show(shown - 1), ("ctrl+left",)),
            Command("Look on", lambda: table.show(shown + 1), ("ctrl+right",)),
        ]
        if table.line.browsing:
            commands.append(Command("Play on", table.play_on))
        elif table.live:
            commands.append(Command("Play out", self._ask_to_play_out))
        if table.people and not table.over:
            commands.append(Command("Resign", self._ask_to_resign))
        return commands

    def press(self, key: str, character: str) -> None:
        self._controls.press(key, character, turned=self._turned)

    def click(self, target: object) -> None:
        if isinstance(target, Cell):
            self._controls.click(target)

    def point_at(self, target: object) -> None:
        if isinstance(target, Cell):
            self._controls.cursor = target

    def drag(self, origin: object, target: object) -> None:
        if isinstance(origin, Cell) and isinstance(target, Cell):
            self._controls.drag(origin, target)

    def draw(self, canvas: Canvas, box: Region) -> None:
        # A message seldom needs its third line, so the board may have that too.
        self._draw_table(canvas, box.shrink((0, 0, MESSAGE_LINES - 1, 0)))
        table, message = self.table, self._controls.message
        momentous = message == table.message and bool(not table.live or found_bonus(table.game))
        draw_message(canvas, box, message, self._controls.status, momentous=momentous)

    def _draw_table(self, canvas: Canvas, upper: Region) -> None:
        narrow, wide = _PANEL_WIDTHS
        room, position = upper.shrink((0, narrow + 2, 0, 0)), self.table.game.position
        if not position.cells:
            return
        # The board gets the room first. The panel takes some of what is left, and both are centred.
        layout = Layout.fitting(position.cells, room)
        spare = room.width - layout.frame.width
        panel_width = min(wide, narrow + spare // 3)
        gap = (spare + narrow + 2 - panel_width + 1) // 3
        layout = Layout(
            position.cells, layout.scale, Region(gap, room.y, layout.frame.width, room.height)
        )
        self._turned = layout.turned
        draw_board(canvas, layout, position, self._controls.marks)
        draw_coordinates(canvas, layout, self._controls.cursor)
        height = max(_PANEL_HEIGHT, layout.frame.height - 2)
        top = upper.y + (upper.height - height) // 2
        draw_panel(canvas, Region(layout.frame.right + gap, top, panel_width, height), self.table)

    def _follow_table(self, _events: tuple[Event, ...]) -> None:
        self._controls.follow_table()
        self.redraw()

    def _run_typed(self, name: str) -> bool:
        command = next((each for each in self.commands() if each.name.lower() == name), None)
        if command:
            command.run()
        return command is not None

    def _ask_for_new_game(self, setup: Setup | None = None) -> None:
        def start() -> None:
            self.table.abandon()
            self._seat((setup or Setup.of(self.table.saved)).new_game())
            self.path = None
            self.table.start()
            self.redraw()

        self.confirm_new_game(start, at_stake=self.table.at_stake)

    def _show_setup(self) -> None:
        form = SetupForm(self.host.context, Setup.of(self.table.saved), self._ask_for_new_game)
        self.host.push_screen(form)

    def _ask_to_resign(self) -> None:
        self.confirm("Resign?", "Your opponent will win.", "Resign", self.table.resign)

    def _ask_to_play_out(self) -> None:
        text = "The computer will finish the game for both sides, at speed."
        self.confirm("Play it out?", text, "Play out", self.table.play_out)
