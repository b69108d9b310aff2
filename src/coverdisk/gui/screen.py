"""What the window needs of a screen."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.menus import Items

if TYPE_CHECKING:
    from coverdisk.gui.window import Window

MARGIN = 10
GAP = 8


class Screen(Panel):
    """Fills the window under the menus. It is made when it opens and deleted when it is left."""

    title: ClassVar[str] = ""
    keys: ClassVar[dict[str, str]] = {}
    """For the list of shortcuts: what the keys that are in no menu do."""

    def __init__(self, window: Window) -> None:
        super().__init__(None)
        self.host = window
        self.context = window.context
        self.setAccessibleName(self.title or "Coverdisk")

    def menus(self) -> dict[str, Items]:
        """Commands by menu. Those under "Help" go before the window's own."""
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
