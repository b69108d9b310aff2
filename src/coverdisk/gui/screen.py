"""What the window needs of a screen."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import Signal

from coverdisk.client import destinations as to
from coverdisk.client.context import Context
from coverdisk.gui.host import Host
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.menus import Menus

MARGIN = 10
GAP = 8


class Screen(Panel):
    """Fills the window under the menus. It is made when it opens and deleted when it is left."""

    menus_changed = Signal()
    title = ""
    game: ClassVar[to.GameName | None] = None
    """The game whose records are shown from here."""
    keys: ClassVar[dict[str, str]] = {}
    """For the list of shortcuts: what the keys that are in no menu do."""
    destination: to.Destination
    """What the screen was opened for. The window sets it."""

    def __init__(self, host: Host) -> None:
        super().__init__(None)
        self.host = host
        self.setAccessibleName(self.title or "Coverdisk")

    @property
    def context(self) -> Context:
        return self.host.context

    def menus(self) -> Menus:
        """Commands by menu. They go before the window's own."""
        return {}

    def enter(self) -> None:
        """The screen has come to the front, at first or from under a sheet or another screen."""

    def cover(self) -> None:
        """A sheet or another screen now lies over this one."""

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        """Call `leave`, after asking if work would be lost."""
        leave()

    def leave(self) -> None:
        """The screen is about to be deleted: cancel requests and release files."""
