"""What the pages of both games share: the menu, saving, help, and asking before a game is lost."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from coverdisk.client import destinations as to
from coverdisk.errors import MachineError
from coverdisk.storage.files import Saved
from coverdisk.storage.names import printable
from coverdisk.terminal.kit.dialogs import FilePrompt, Menu, Reader
from coverdisk.terminal.kit.page import Command, Page
from coverdisk.terminal.saving import save_game

if TYPE_CHECKING:
    from coverdisk.terminal.application import Coverdisk


class _Table(Protocol):
    @property
    def saved(self) -> Saved: ...

    @property
    def in_progress(self) -> bool: ...

    def start(self) -> None: ...

    def pause(self) -> None: ...


class GamePage(Page):
    """The computer plays only while the page is uncovered."""

    table: _Table
    rules: Sequence[tuple[str, str]]
    board_keys: Mapping[str, str]

    def __init__(self, host: Coverdisk, path: Path | None) -> None:
        super().__init__()
        self.host = host
        self.path = path

    def game_commands(self) -> list[Command]:
        raise NotImplementedError

    def pause(self) -> None:
        self.table.pause()

    def back_out(self) -> bool:
        """Drop whatever is half done, and return whether there was anything."""
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return [
            *self.game_commands(),
            Command("Save", self._ask_where_to_save, ("ctrl+s",), in_bar=True),
            Command("Open", self.host.ask_for_file, ("ctrl+o",)),
            Command("Help", self._show_keys, ("question_mark",), in_bar=True),
            Command("Rules", self._show_rules, ("f1",)),
            Command("Launcher", lambda: self.host.open(to.Launcher()), ("ctrl+l",)),
            Command("Menu", self._escape, ("escape", "f10"), in_bar=True),
            Command("Quit", self.host.exit, ("ctrl+q",), in_bar=True),
        ]

    def on_screen_resume(self) -> None:
        if self.host.screen is self:
            self.table.start()

    def on_screen_suspend(self) -> None:
        self.pause()

    def leave(self) -> None:
        """For good. The game stays in its autosave."""
        raise NotImplementedError

    def confirm(self, title: str, text: str, answer: str, run: Callable[[], None]) -> None:
        """Ask first, if there is an unfinished game to lose."""
        if self.table.in_progress:
            answers = Command("Keep playing", lambda: None), Command(answer, run)
            self.host.push_screen(Menu(title, answers, text))
        else:
            run()

    def confirm_new_game(self, start: Callable[[], None], *, at_stake: bool = False) -> None:
        loss = " It will count as a loss." if at_stake else ""
        text = f"This game is not finished, and will be dropped.{loss}"
        self.confirm("Start a new game?", text, "New game", start)

    def _escape(self) -> None:
        if not self.back_out():
            listed = [command for command in self.commands() if command.run != self._escape]
            self.host.push_screen(Menu(self.heading, listed))

    def _show_keys(self) -> None:
        keys = {
            command.key_name.replace("^", "Ctrl+"): command.name
            for command in self.commands()
            if command.keys
        }
        self.host.push_screen(Reader("Keys and rules", self.rules, {**self.board_keys, **keys}))

    def _show_rules(self) -> None:
        self.host.push_screen(Reader(f"How to play {self.heading}", self.rules))

    def _ask_where_to_save(self) -> None:
        name = str(self.path or f"{self.heading.lower()}.json")
        self.host.push_screen(FilePrompt("Save as", self._save_unless_taken, name))

    def _save_unless_taken(self, path: Path) -> None:
        def replace() -> None:
            try:
                self._save(path)
            except MachineError as error:
                self.host.tell(str(error))

        if path != self.path and os.path.isfile(path):  # noqa: PTH113 (Path's can raise)
            answers = Command("Keep the file", self._ask_where_to_save), Command("Replace", replace)
            question = Menu("Replace it?", answers, f"{printable(path)} already exists.")
            self.host.switch_screen(question)
        else:
            self._save(path)

    def _save(self, path: Path) -> None:
        self.host.tell(save_game(self.host.context, path, self.table.saved))
        self.path = path
