"""Sheets: dialogs drawn inside the window, over a screen. They never block the event loop."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.actions import Answer as Answer
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import Heading, Label
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.scrolling import Page, Passage
from coverdisk.gui.kit.surfaces import draw_card
from coverdisk.gui.kit.text import TOP_LEFT
from coverdisk.gui.kit.theme import BLACK, faded, look

PADDING = 18
_TITLE_HEIGHT, _BUTTON_HEIGHT = 20, 32


class Sheet(Panel):
    """A titled card. The last answer is the main one. It closes before an answer is run.

    Subclasses give the size of their body in `body_size`, and fill it in `arrange_body`.
    """

    closed = Signal()

    def __init__(self, title: str, answers: Sequence[Answer]) -> None:
        super().__init__(None)
        self.setAccessibleName(title)
        self._title = Heading(self, title, size=16)
        self.buttons = [Button(self, each.text, partial(self._answer, each)) for each in answers]
        self.buttons[-1].kind = Style.PRIMARY
        self._default = self.buttons[0 if answers[-1].destroys else -1]

    def body_size(self) -> tuple[float, float]:
        raise NotImplementedError

    def arrange_body(self, box: Box) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        self._default.setFocus()

    def spoken(self) -> str:
        """What a screen reader says when the sheet opens."""
        return self.accessibleName()

    def dismiss(self) -> None:
        self.closed.emit()

    def _answer(self, answer: Answer) -> None:
        self.dismiss()
        answer.run()

    def card_box(self) -> Box:
        width, height = self.body_size()
        height += _TITLE_HEIGHT + _BUTTON_HEIGHT + 26
        return Box.of(self).inset(8).centred(width + 2 * PADDING, height + 2 * PADDING)

    def foot_box(self) -> Box:
        """The row whose right end holds the answers."""
        return self.card_box().inset(PADDING).cut_bottom(_BUTTON_HEIGHT)

    def arrange(self, box: Box) -> None:
        box = self.card_box().inset(PADDING)
        box.cut_top(_TITLE_HEIGHT, gap=12).place(self._title)
        foot = box.cut_bottom(_BUTTON_HEIGHT, gap=14)
        for button in reversed(self.buttons):
            foot.cut_right(max(88, button.natural_width()), gap=8).place(button)
        self.arrange_body(box)

    def draw(self, painter: QPainter, box: Box) -> None:
        painter.fillRect(box.rect, faded(BLACK, 0.3 if look.theme.bevelled else 0.6))
        draw_card(painter, self.card_box(), radius=14)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._default.click()


class Question(Sheet):
    """A few sentences and their answers."""

    def __init__(self, title: str, text: str, *answers: Answer) -> None:
        super().__init__(title, answers or [Answer("OK")])
        self._text = Label(self, text, align=TOP_LEFT)

    def spoken(self) -> str:
        return f"{self.accessibleName()} {self._text.text()}"

    def body_size(self) -> tuple[float, float]:
        width = max(380, sum(max(88, button.natural_width()) + 8 for button in self.buttons))
        return width, self._text.height_at(width - 1) + 4

    def arrange_body(self, box: Box) -> None:
        box.place(self._text)


class PageSheet(Sheet):
    """Something to read, such as a game's rules."""

    def __init__(self, title: str, passages: list[Passage]) -> None:
        super().__init__(title, [Answer("Close")])
        self._page = Page(self, title, passages)

    def take_focus(self) -> None:
        self._page.setFocus()

    def body_size(self) -> tuple[float, float]:
        return 680, 640

    def arrange_body(self, box: Box) -> None:
        box.place(self._page)


class Form:
    """Rows of a label and a control, for the body of a sheet."""

    ROW_HEIGHT, GAP = 28, 6

    def __init__(self, parent: QWidget, *, label_width: float = 110) -> None:
        self._parent, self._label_width = parent, label_width
        self._rows: list[tuple[Label | None, QWidget]] = []

    def add(self, control: QWidget, label: str = "") -> None:
        self._rows.append((Label(self._parent, label) if label else None, control))

    @property
    def height(self) -> float:
        return len(self._rows) * (self.ROW_HEIGHT + self.GAP) - self.GAP

    def arrange(self, box: Box) -> None:
        for label, control in self._rows:
            row = box.cut_top(self.ROW_HEIGHT, gap=self.GAP)
            if label:
                row.cut_left(self._label_width).inset(4, 0).place(label)
            row.place(control)
