"""All that a screen or a sheet may ask of the window."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import SignalInstance

from coverdisk.client.context import Context
from coverdisk.client.destinations import Destination
from coverdisk.gui.kit.sheets import Sheet

if TYPE_CHECKING:
    from coverdisk.gui.sound.speaker import Speaker


class Host(Protocol):
    @property
    def context(self) -> Context: ...

    @property
    def speaker(self) -> Speaker: ...

    @property
    def compiling_changed(self) -> SignalInstance:
        """Emitted when `context.engines.compiling` changes."""

    def go(self, destination: Destination) -> None:
        """Screens that would close are asked first. A failure to open is shown in a sheet."""

    def go_back(self) -> None:
        """To the screen underneath, or to the launcher if there is none."""

    def go_back_or_exit(self) -> None:
        """To the screen underneath, or to the desktop if there is none."""

    def open_sheet(self, sheet: Sheet) -> None: ...

    def notify(self, text: str) -> None:
        """Show a notice that needs no answer."""

    def explaining(self, title: str) -> AbstractContextManager[None]:
        """Bad input or a fault of the machine inside this block is shown in a sheet."""

    def choose_file(self, title: str, use: Callable[[Path], object], *, save_as: str = "") -> None:
        """Ask for a file to read or, given a name to suggest, to write. Errors are shown."""

    def apply_settings(self) -> None:
        """Redraw everything, because a setting has changed."""
