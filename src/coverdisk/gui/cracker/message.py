"""A message box that grows to hold a long reason."""

from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.labels import MessageBox
from coverdisk.gui.kit.text import text_height

_TALLEST, _TEXT_SIZE = 140, 12


class GrowingMessage(MessageBox):
    """It stays tall until `shrink`, so that the board does not jump with every marble."""

    def __init__(self, parent: QWidget, usual_height: float) -> None:
        super().__init__(parent)
        self._usual_height = usual_height
        self._longest = ""

    def say(self, text: str, *, result: bool = False) -> None:
        self._longest = max(self._longest, text, key=len)
        super().say(text, result=result)

    def shrink(self) -> None:
        self._longest = ""

    def height_at(self, width: float) -> float:
        needed = max(
            text_height(text, width - 22, _TEXT_SIZE) for text in (self._longest, self.text())
        )
        return min(max(self._usual_height, needed + 8), _TALLEST)
