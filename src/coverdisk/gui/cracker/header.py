"""The strip above the board: which game this is, and the buttons that are always there."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coverdisk.app.cracker import words
from coverdisk.app.cracker.table import Table
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import Heading, Label
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.text import SMALL

Action = Callable[[], object]


class Header(Panel):
    def __init__(
        self,
        parent: QWidget,
        *,
        undo: Action,
        redo: Action,
        aids: Action,
        set_up: Action,
        new: Action,
    ) -> None:
        super().__init__(parent)
        self._mode, self._facts = Heading(self, size=13), Label(self, size=SMALL, soft=True)
        self._widths = {
            Button(self, "Undo", undo, icon="undo", icon_only=True): 34,
            Button(self, "Redo", redo, icon="redo", icon_only=True): 34,
            Button(self, "Aids", aids, icon="hint"): 70,
            Button(self, "Set-up", set_up, icon="sliders"): 84,
            Button(self, "NEW!", new, style=Style.GADGET): 64,
        }

    def present(self, table: Table) -> None:
        self._mode.setText(words.MODE_NAMES[table.saved.mode])
        self._facts.setText(table.facts)

    def arrange(self, box: Box) -> None:
        for button, width in reversed(self._widths.items()):
            box.cut_right(width, gap=5).inset(0, 1).place(button)
        box.inset(3, 0).place_down(self._mode, self._facts, gap=0)
