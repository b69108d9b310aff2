"""Asking for a file, and saving a game to one. Nothing here blocks the event loop."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QSplitter, QToolButton

from coverdisk.gui.kit.lettering import draw_icon
from coverdisk.gui.kit.surfaces import render_sprite
from coverdisk.gui.kit.theme import look
from coverdisk.storage import files
from coverdisk.storage.names import printable

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


def choose_file(
    window: Window, title: str, use: Callable[[Path], object], *, save_as: str = ""
) -> None:
    """With `save_as`, the name to suggest, the file is one to write. Errors in `use` are shown."""
    recent = window.context.recent_files()
    dialog = QFileDialog(window, title, str(recent[0].parent if recent else Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(["Games and boards (*.json *.txt)", "All files (*)"])
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix.lstrip("."))
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

    def chosen(name: str) -> None:
        with window.explaining("Not saved" if save_as else "Not opened"):
            use(Path(name))

    dialog.fileSelected.connect(chosen)
    dialog.open()
    _dress(dialog)


def _icon(name: str) -> QIcon:
    return QIcon(render_sprite(lambda p: draw_icon(p, QPointF(), name, 1.6, look.theme.ink), 32))


def _dress(dialog: QFileDialog) -> None:
    """Where the system has no dialog of its own Qt draws one, which should look like ours."""
    icons = {"backButton": "back", "forwardButton": "forward", "toParentButton": "up"}
    icons["newFolderButton"] = "plus"
    if buttons := dialog.findChildren(QToolButton):
        dialog.resize(QSize(600, 400) * look.scale)
        dialog.setViewMode(QFileDialog.ViewMode.List)
    for splitter in dialog.findChildren(QSplitter):
        splitter.setSizes([dialog.width() // 4, dialog.width() * 3 // 4])
    for button in buttons:
        if icon := icons.get(button.objectName()):
            button.setIcon(_icon(icon))
        else:
            button.hide()


class GameFile:
    """Save and Save as, for one game. `path` is where it was last opened from or saved."""

    def __init__(
        self, window: Window, name: str, saved: Callable[[], files.Saved], path: Path | None = None
    ) -> None:
        self._window, self._name, self._saved, self._path = window, name, saved, path

    def save(self) -> None:
        if not self._path:
            self.save_as()
            return
        with self._window.explaining("Not saved"):
            self._write(self._path)

    def save_as(self) -> None:
        suggestion = self._path.name if self._path else f"{self._name}.json"
        choose_file(self._window, "Save the game", self._write, save_as=suggestion)

    def _write(self, path: Path) -> None:
        files.save(path, self._saved())
        self._path = path
        self._window.context.add_recent_file(path)
        self._window.notify(f"Saved as {printable(path.name)}.")
