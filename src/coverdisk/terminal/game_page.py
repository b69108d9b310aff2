"""What the pages of both games share: they follow a client, and offer its actions."""

import os
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from rich.cells import cell_len

from coverdisk.client import destinations as to
from coverdisk.client.actions import Action, Change, Place, Question, Share
from coverdisk.client.base import Client
from coverdisk.client.manual import Rule, passages_of
from coverdisk.client.online.presence import Tone
from coverdisk.errors import BadInputError, MachineError
from coverdisk.storage.names import printable
from coverdisk.terminal.friends import LinkDialog
from coverdisk.terminal.host import Host
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.dialogs import FilePrompt, Menu, Reader
from coverdisk.terminal.kit.page import Command, Page
from coverdisk.terminal.kit.palette import GOLD, QUIET, STRONG, filled

ClientT = TypeVar("ClientT", bound=Client[Any, Any])

# The actions in the bottom line, and their order there and at the top of the menu.
_IN_BAR = {"hint": 0, "undo": 1, "redo": 2, "new": 3}
_LAMPS = {Tone.TOGETHER: "●", Tone.ALONE: "○", Tone.ASKED: "?", Tone.TROUBLE: "!"}


class GamePage(Page, Generic[ClientT]):
    """A `FrontEnd`. The computer plays only while the page is uncovered."""

    rules: Sequence[Rule]
    board_keys: Mapping[str, str]

    def __init__(self, host: Host, client: ClientT) -> None:
        super().__init__()
        self.host, self.client = host, client
        client.attach(self)

    def show_setup(self) -> None:
        raise NotImplementedError

    def back_out(self) -> bool:
        """Drop whatever is half done, and return whether there was anything."""
        raise NotImplementedError

    def show_change(self, change: Change) -> None:
        self.redraw()

    def ask(self, question: Question) -> None:
        answers = [Command(answer.text, answer.run) for answer in question.answers]
        self.app.push_screen(Menu(question.title, answers, question.text))

    def copy_text(self, text: str) -> None:
        self.app.copy_to_clipboard(text)

    def show_link(self, shares: Sequence[Share]) -> None:
        self.app.push_screen(LinkDialog(shares, self.copy_text))

    def hide_link(self) -> None:
        if isinstance(self.app.screen, LinkDialog):
            self.app.screen.action_close()

    def draw_subheading(self, canvas: Canvas, x: int) -> None:
        """On a server, the news of the friend comes first."""
        if not self.client.online:
            super().draw_subheading(canvas, x)
            return
        presence = self.client.online.presence
        ink = filled(GOLD) if presence.tone in (Tone.ASKED, Tone.TROUBLE) else STRONG
        x = canvas.put(x, 0, f" {_LAMPS[presence.tone]} {presence.status} ", ink)
        for fact in (*presence.facts, self.subheading()):
            if x + cell_len(fact) + 3 <= canvas.area.width:
                x = canvas.put(x, 0, f"· {fact} ", QUIET)

    def go_back(self) -> None:
        self.host.go_back()

    def commands(self) -> list[Command]:
        leaving = self.client.confirm_leaving
        actions = sorted(self.client.actions(), key=lambda each: _IN_BAR.get(each.id, len(_IN_BAR)))
        return [
            *map(self._command_for, actions),
            Command("Set-up", self.show_setup, ("ctrl+e",)),
            Command("Save", self._ask_where_to_save, ("ctrl+s",), in_bar=True),
            Command("Open", partial(leaving, self.host.ask_for_file), ("ctrl+o",)),
            Command("Help", self._show_keys, ("question_mark",), in_bar=True),
            Command("Rules", self._show_rules, ("f1",)),
            Command(
                "Launcher", partial(leaving, partial(self.host.go, to.Launcher())), ("ctrl+l",)
            ),
            Command("Menu", self._escape, ("escape", "f10"), in_bar=True, in_menu=False),
            Command("Quit", partial(leaving, self.app.exit), ("ctrl+q",), in_bar=True),
        ]

    def on_screen_resume(self) -> None:
        if self.app.screen is self:
            self.client.start()

    def on_screen_suspend(self) -> None:
        self.client.pause()

    def leave(self) -> None:
        self.client.close()

    def _command_for(self, action: Action) -> Command:
        # In a terminal, Ctrl+C always quits.
        keys = tuple(key for key in action.keys.lower().split("; ") if key not in ("", "ctrl+c"))
        run = partial(self.client.perform, action.id)
        in_bar = action.id in _IN_BAR
        if self.client.online:
            # Few of the usual ones apply there, and the room is needed for the answers.
            in_bar = action.enabled and bool(keys) and (in_bar or action.place is Place.PRESENCE)
        return Command(action.label, run, keys, in_bar, in_menu=action.enabled)

    def _escape(self) -> None:
        if not self.back_out():
            by_name: dict[str, Command] = {}
            for command in self.commands():
                if command.in_menu:
                    by_name.setdefault(command.name, command)
            self.app.push_screen(Menu(self.heading, list(by_name.values())))

    def _show_keys(self) -> None:
        keys = {c.key_name.replace("^", "Ctrl+"): c.name for c in self.commands() if c.keys}
        passages = passages_of(self.rules)
        self.app.push_screen(Reader("Keys and rules", passages, {**self.board_keys, **keys}))

    def _show_rules(self) -> None:
        self.app.push_screen(Reader(f"How to play {self.heading}", passages_of(self.rules)))

    def _ask_where_to_save(self) -> None:
        name = str(self.client.path or f"{self.client.game}.json")
        self.app.push_screen(FilePrompt("Save as", self._save_unless_taken, name))

    def _save_unless_taken(self, path: Path) -> None:
        def replace() -> None:
            try:
                self._save(path)
            except (BadInputError, MachineError) as error:
                self.host.context.notify(str(error))

        if path != self.client.path and os.path.isfile(path):  # noqa: PTH113 (Path's can raise)
            answers = Command("Keep the file", self._ask_where_to_save), Command("Replace", replace)
            self.app.switch_screen(
                Menu("Replace it?", answers, f"{printable(path)} already exists.")
            )
        else:
            self._save(path)

    def _save(self, path: Path) -> None:
        self.host.context.notify(self.client.save(path))
