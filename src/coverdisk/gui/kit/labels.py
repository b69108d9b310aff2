"""Labels and the message box. Their text is never read as markup."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.surfaces import draw_card, draw_well, painting
from coverdisk.gui.kit.text import BODY, CENTRE, LEFT, draw_text, fit_text, text_height
from coverdisk.gui.kit.text_layout import word_at
from coverdisk.gui.kit.theme import WHITE, look


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader speak `text`."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # Slow to load.

    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Label(QLabel):
    """Wrapped text that shrinks a little rather than be clipped."""

    def __init__(
        self,
        parent: QWidget,
        text: str = "",
        *,
        size: int = BODY,
        bold: bool = False,
        soft: bool = False,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self._size, self._bold, self._soft, self._align = size, bold, soft, align

    def set_size(self, size: int) -> None:
        self._size = size

    def height_at(self, width: float) -> float:
        return text_height(self.text(), width, self._size, bold=self._bold)

    def is_cut_short(self) -> bool:
        box = self.text_box()
        fitted = fit_text(self.text(), box.width, box.height, self._size, self._bold, True)
        return fitted.text != self.text()

    def text_box(self) -> Box:
        return Box.of(self)

    def word_at(self, point: QPointF) -> str:
        """`point` is in design units."""
        box, text = self.text_box(), self.text()
        return word_at(point, box, text, self._size, bold=self._bold, align=self._align)

    def draw(self, painter: QPainter) -> None:
        draw_text(
            painter,
            self.text_box(),
            self.text(),
            self._size,
            colour=look.theme.soft_ink if self._soft else look.theme.ink,
            bold=self._bold,
            align=self._align,
            wrap=True,
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter)


class Heading(Label):
    """A title in Coverdisk's own capitals, `size` units tall."""

    def is_cut_short(self) -> bool:
        return False

    def draw(self, painter: QPainter) -> None:
        colour = look.theme.soft_ink if self._soft else look.theme.ink
        box = self.text_box()
        draw_lettering(painter, box, self.text(), self._size, colour=colour, align=self._align)


class MessageBox(Label):
    """Shows a game's messages, and announces them to a screen reader."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, align=CENTRE)
        self.setObjectName("message")

    def say(self, text: str, *, result: bool = False) -> None:
        """A `result`, such as who has won, stands out."""
        self._bold = result
        if text != self.text():
            self.setText(text)
            announce(self, text)

    def text_box(self) -> Box:
        return Box.of(self).inset(10, 3)

    def draw(self, painter: QPainter) -> None:
        if self._bold:
            fill = WHITE if look.theme.bevelled else look.theme.control
            draw_card(painter, Box.of(self), fill, edge=look.theme.accent)
        else:
            draw_well(painter, Box.of(self))
        super().draw(painter)
