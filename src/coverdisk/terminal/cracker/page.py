"""A game of Cracker on the full screen."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from textual.geometry import Region

from coverdisk.client.cracker import words
from coverdisk.client.cracker.daily import DailyTable
from coverdisk.client.cracker.match import MatchTable
from coverdisk.client.cracker.seating import chosen_table, new_table
from coverdisk.client.cracker.setup import Setup
from coverdisk.client.cracker.table import Table
from coverdisk.cracker import Size
from coverdisk.terminal.cracker.board import BoardPainter
from coverdisk.terminal.cracker.controls import BOARD_KEYS, Controls
from coverdisk.terminal.cracker.layout import SCALES, Layout
from coverdisk.terminal.cracker.manual import RULES
from coverdisk.terminal.cracker.setup_form import SetupForm
from coverdisk.terminal.cracker.tray import draw_reminder, draw_tray
from coverdisk.terminal.game_page import GamePage
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.message import MESSAGE_LINES, draw_message
from coverdisk.terminal.kit.page import Command

if TYPE_CHECKING:
    from coverdisk.terminal.application import Coverdisk

# The reminder's lines, in full or in brief, and all that must then be free below the board.
_ROOM_BELOW = {len(words.Peg): 6, 1: 3}


class CrackerPage(GamePage):
    heading = "Cracker"
    table: Table
    rules = RULES
    board_keys = BOARD_KEYS

    def __init__(self, host: Coverdisk, table: Table, path: Path | None = None) -> None:
        super().__init__(host, path)
        self._seat(table)

    def _seat(self, table: Table) -> None:
        self.table = table
        self._controls = Controls(table, again=self._ask_for_new_game, leave=self.host.go_back)
        table.listener = lambda _: self.redraw()

    def leave(self) -> None:
        self.table.close()

    def back_out(self) -> bool:
        return self._controls.back_out()

    def subheading(self) -> str:
        table, saved = self.table, self.table.saved
        facts = [words.MODE_NAMES[saved.mode], words.size(table.view.size)]
        if isinstance(table, MatchTable):
            facts = [f"Round {table.round} of {saved.match.rounds}", table.standing]
        return " · ".join([*facts, "assisted"] if saved.assisted else facts)

    def game_commands(self) -> list[Command]:
        commands = [
            Command("Hint", self.table.ask_for_hint, ("ctrl+t",), in_bar=True),
            Command("Undo", self._controls.undo, ("ctrl+z",), in_bar=True),
            Command("Redo", self.table.redo, ("ctrl+y",), in_bar=True),
            Command("New", self._ask_for_new_game, ("ctrl+n",), in_bar=True),
            Command("Set-up", self._show_setup, ("ctrl+e",)),
        ]
        if isinstance(table := self.table, DailyTable) and table.over:
            commands.append(Command("Copy the result", lambda: self._copy(table.result)))
        return commands

    def press(self, key: str, character: str) -> None:
        self._controls.press(key, character)

    def click(self, target: object) -> None:
        self._controls.click(target)

    def drag(self, origin: object, target: object) -> None:
        self._controls.drag(origin, target)

    def draw(self, canvas: Canvas, box: Region) -> None:
        draw_message(canvas, box, self._controls.message, momentous=self.table.over)
        room = box.shrink((0, 1, MESSAGE_LINES, 1))
        layout, reminder = arrangement(self.table.view.size, room)
        spare = room.height - layout.height - 1 - reminder
        gap = 2 if spare > 8 else min(1, spare)
        second_gap = min(gap, spare - gap)
        board = layout.centred_at(room, room.y + (spare - gap - second_gap + 1) // 2)
        BoardPainter(canvas, layout, board).draw_game(self.table)
        tray = Region(room.x, board.bottom + gap, room.width, 1)
        draw_tray(canvas, tray, self.table, self._controls)
        draw_reminder(canvas, Region(room.x, tray.bottom + second_gap, room.width, reminder))

    def _copy(self, text: str) -> None:
        self.host.copy_to_clipboard(text)
        self.host.tell("Copied, if this terminal lets programs use the clipboard.")

    def _ask_for_new_game(self, setup: Setup | None = None) -> None:
        def start() -> None:
            self.table.abandon()
            context, again = self.host.context, Setup.after(self.table.saved)
            self._seat(chosen_table(context, setup) if setup else new_table(context, again))
            self.path = None
            self.table.start()
            self.redraw()

        self.confirm_new_game(start)

    def _show_setup(self) -> None:
        self.host.push_screen(SetupForm(Setup.after(self.table.saved), self._ask_for_new_game))


def arrangement(size: Size, room: Region) -> tuple[Layout, int]:
    """The largest board that fits, and how many lines it leaves for the reminder."""
    for scale in SCALES:
        for lines, below in _ROOM_BELOW.items():
            if Layout(size, scale).fits(room.shrink((0, 0, below, 0))):
                return Layout(size, scale), lines
    return Layout(size, SCALES[-1]), 1
