"""What could be argued about the chosen guess of a review."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.scrolling import Scroller
from coverdisk.gui.kit.surfaces import draw_card
from coverdisk.gui.kit.text import TOP_LEFT

_MOST_PASSAGES, _TEXT_SIZE = 2, 12


class FindingsPanel(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._scroller = Scroller(self, "Reasons", self._flow)
        self._labels = [
            Label(self._scroller.content, size=_TEXT_SIZE, bold=is_title, align=TOP_LEFT)
            for _ in range(_MOST_PASSAGES)
            for is_title in (True, False)
        ]

    def present(self, passages: Sequence[tuple[str, str]]) -> None:
        texts = [text for passage in passages for text in passage]
        texts += [""] * (len(self._labels) - len(texts))
        if texts != [label.text() for label in self._labels]:
            for label, text in zip(self._labels, texts, strict=True):
                label.setText(text)
                label.setVisible(bool(text))
            self._scroller.reflow()
            self._scroller.verticalScrollBar().setValue(0)

    def _flow(self, width: float) -> float:
        column = Box(0, 0, width, 0)
        for number, label in enumerate(each for each in self._labels if each.text()):
            column.cut_top(label.height_at(width - 1) + 2, gap=6 * (number % 2)).place(label)
        return max(0, column.y - 6)

    def arrange(self, box: Box) -> None:
        box.inset(9, 7).place(self._scroller)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_card(painter, box)
