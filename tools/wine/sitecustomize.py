"""Runs as the Windows Python starts. It also serves as a run-time hook for PyInstaller."""

import _winapi
import sys

del _winapi.CopyFile2  # Wine 8 aborts in it, and shutil can do without.


class BeforeWidgets:
    """Qt aborts when it asks Wine 8 for the desktop's colours, so it is told not to ask.

    This finds no module. It waits for Qt to be wanted, so that other programs do not load it.
    """

    def find_spec(self, name: str, *_: object) -> None:
        if name == "PySide6.QtWidgets":
            from PySide6.QtGui import QGuiApplication

            QGuiApplication.setDesktopSettingsAware(False)


sys.meta_path.insert(0, BeforeWidgets())
