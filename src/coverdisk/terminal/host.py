"""All that a page may ask of the application."""

from typing import Protocol

from coverdisk.client import destinations as to
from coverdisk.client.context import Context
from coverdisk.terminal.kit.dialogs import Dialog


class Host(Protocol):
    context: Context

    def go(self, destination: to.Start) -> None:
        """In place of all that is open. A failure to open it is told to the player."""

    def go_back(self) -> None:
        """To where the player came from: the launcher, or the shell."""

    def open_dialog(self, dialog: Dialog) -> None: ...

    def ask_for_file(self) -> None: ...
