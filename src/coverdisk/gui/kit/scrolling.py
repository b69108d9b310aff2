"""Scrolling areas: a general one, and a page of text with pictures."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import Heading, Label
from coverdisk.gui.kit.panel import Drawing, Panel, Picture
from coverdisk.gui.kit.qt_style import SCROLL_BAR_WIDTH
from coverdisk.gui.kit.surfaces import draw_well
from coverdisk.gui.kit.text import SMALL, TOP_LEFT
from coverdisk.gui.kit.theme import look


class Scroller(QScrollArea):
    """Scrolls its `content`. `flow` places the children at a width and returns their height."""

    def __init__(self, parent: QWidget, name: str, flow: Callable[[float], float]) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self._flow = flow
        self.content = QWidget()
        self.setWidget(self.content)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        look.changed.connect(self.reflow)

    def reflow(self) -> None:
        box = Box.of(self)
        height = self._flow(box.width)
        if height > box.height + 0.5:
            box.cut_right(SCROLL_BAR_WIDTH, gap=5)
            height = self._flow(box.width)
        self.content.resize(round(box.width * look.scale), int(height * look.scale))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.reflow()
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.reflow()


@dataclass(frozen=True, slots=True)
class Passage:
    """A part of a page. A `ruling` settles a point on which the original's manual is silent."""

    title: str
    text: str
    picture: Drawing | None = None
    ruling: str = ""
    picture_height: float = 112


class _PassagePanel(Panel):
    PICTURE_WIDTH = 210

    def __init__(self, parent: QWidget, passage: Passage) -> None:
        super().__init__(parent)
        self._title = Heading(self, passage.title, size=12)
        self._text = Label(self, passage.text, align=TOP_LEFT)
        self._ruling = Label(self, f"Ruling: {passage.ruling}", size=SMALL, soft=True)
        self._ruling.setVisible(bool(passage.ruling))
        self._picture = passage.picture and Picture(self, passage.picture, passage.title)
        self._picture_height = passage.picture_height

    def _heights(self, width: float) -> tuple[float, float]:
        """Of the text beside its picture, and of the ruling under both."""
        ruling = 0 if self._ruling.isHidden() else self._ruling.height_at(width - 20) + 12
        if self._picture:
            beside = self._text.height_at(width - self.PICTURE_WIDTH - 14) + 24
            return max(beside, self._picture_height), ruling
        return self._text.height_at(width) + 24, ruling

    def height_at(self, width: float) -> float:
        return sum(self._heights(width)) + 8

    def arrange(self, box: Box) -> None:
        upper, ruling = self._heights(box.width)
        box.cut_bottom(ruling).inset(10, 4).place(self._ruling)
        box = box.cut_top(upper + 2)
        if self._picture:
            box.cut_right(self.PICTURE_WIDTH, gap=13).place(self._picture)
        box.cut_top(18, gap=4).place(self._title)
        box.place(self._text)

    def draw(self, painter: QPainter, box: Box) -> None:
        if ruling := self._heights(box.width)[1]:
            draw_well(painter, box.cut_bottom(ruling), radius=6)


class Page(Scroller):
    def __init__(self, parent: QWidget, name: str, passages: list[Passage]) -> None:
        super().__init__(parent, name, self._flow_passages)
        self._passages = [_PassagePanel(self.content, passage) for passage in passages]

    def _flow_passages(self, width: float) -> float:
        column = Box(0, 0, width, 0)
        for passage in self._passages:
            column.cut_top(passage.height_at(width), gap=16).place(passage)
        return column.y - 16
