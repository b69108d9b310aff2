"""The keys of the screen in front."""

from PySide6.QtGui import QKeySequence

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.scrolling import Scroller
from coverdisk.gui.kit.sheets import Answer, Sheet
from coverdisk.gui.kit.text import RIGHT
from coverdisk.gui.menus import Menus

_ROW_HEIGHT = 21


class ShortcutsSheet(Sheet):
    def __init__(self, keys: dict[str, str], menus: Menus) -> None:
        super().__init__("Keyboard shortcuts", [Answer("Close")])
        self._listed = keys | {"Tab, Shift+Tab": "Go to the next or the previous control"}
        self._listed |= {
            command.keys[0].toString(QKeySequence.SequenceFormat.NativeText): command.text
            for items in menus.values()
            for command in items
            if command and command.keys
        }
        self._list = Scroller(self, "Shortcuts", self._flow)
        self._rows = [
            (Label(self._list.content, key, bold=True, align=RIGHT), Label(self._list.content, use))
            for key, use in self._listed.items()
        ]

    def spoken(self) -> str:
        return ". ".join(f"{key}: {use}" for key, use in self._listed.items())

    def take_focus(self) -> None:
        self._list.setFocus()

    def _flow(self, width: float) -> float:
        column = Box(0, 0, width, 0)
        for key, use in self._rows:
            row = column.cut_top(_ROW_HEIGHT)
            row.cut_left(190, gap=14).place(key)
            row.place(use)
        return column.y

    def body_size(self) -> tuple[float, float]:
        return 580, len(self._rows) * _ROW_HEIGHT + 1

    def arrange_body(self, box: Box) -> None:
        box.place(self._list)
