"""A review's verdict or, until there is one, its progress with a button to stop it or go on."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button
from coverdisk.gui.kit.labels import Label, announce
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import NO_PEN, draw_well
from coverdisk.gui.kit.text import CENTRE, SMALL
from coverdisk.gui.kit.theme import look
from coverdisk.gui.menus import Command
from coverdisk.learning.analysis import Analysis

VERDICT_HEIGHT = 58
_ROW_HEIGHT, _BUTTON_WIDTH = 26, 62


class VerdictPanel(Panel):
    def __init__(
        self, parent: QWidget, analysis: Analysis[Any], verdict: Callable[[], str]
    ) -> None:
        super().__init__(parent)
        self._analysis, self._find_verdict = analysis, verdict
        self._verdict = Label(self, bold=True, align=CENTRE)
        self._status = Label(self, size=SMALL, soft=True)
        self._button = Button(self, "Stop", self._toggle)
        self.stop_or_go_on = Command(
            "Stop or go on", self._toggle, "Ctrl+.", lambda: not analysis.complete
        )

    def refresh(self, *, compiling: bool) -> None:
        analysis, done = self._analysis, f"{int(100 * self._analysis.progress)}%"
        if not analysis.running:
            self._status.setText(f"Stopped at {done}.")
        elif compiling:
            self._status.setText("Preparing the engine. This happens only once.")
        else:
            self._status.setText(f"Weighing every choice: {done}")
        self._button.relabel("Stop" if analysis.running else "Go on")
        for part in self._status, self._button:
            part.setVisible(not analysis.complete)
        self._verdict.setVisible(analysis.complete)
        if analysis.complete and not self._verdict.text():
            self._verdict.setText(self._find_verdict())
            announce(self, self._verdict.text())
        self.update()

    def _toggle(self) -> None:
        if self._analysis.running:
            self._analysis.stop()
            announce(self, "The review is stopped.")
        else:
            self._analysis.start()
            announce(self, "The review goes on.")

    def arrange(self, box: Box) -> None:
        box.place(self._verdict)
        box = box.centred(box.width, VERDICT_HEIGHT)
        box.cut_bottom(_ROW_HEIGHT, gap=2).cut_right(_BUTTON_WIDTH).place(self._button)
        box.place(self._status)

    def draw(self, painter: QPainter, box: Box) -> None:
        if self._analysis.complete:
            return
        row = box.centred(box.width, VERDICT_HEIGHT).cut_bottom(_ROW_HEIGHT)
        bar = row.cut_left(row.width - _BUTTON_WIDTH - 8).inset(0, 7)
        draw_well(painter, bar, radius=6)
        bar, radius = bar.inset(2), 0 if look.theme.bevelled else 4
        painter.setPen(NO_PEN)
        painter.setBrush(look.theme.accent)
        filled = bar.cut_left(bar.width * self._analysis.progress)
        painter.drawRoundedRect(filled.rect, radius, radius)
