"""The base class of widgets that lay out or draw in design units, and an animation timer."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QObject
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.surfaces import painting
from coverdisk.gui.kit.theme import look

Drawing = Callable[[QPainter, Box], None]


class Panel(QWidget):
    """Subclasses place their children in `arrange` and paint in `draw`, both in design units."""

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        look.changed.connect(self.rearrange)

    def arrange(self, box: Box) -> None:
        pass

    def draw(self, painter: QPainter, box: Box) -> None:
        pass

    def rearrange(self) -> None:
        if self.isVisible():
            self.arrange(Box.of(self))
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rearrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.arrange(Box.of(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter, Box.of(self))


class Picture(Panel):
    """A panel that is nothing but a drawing. `name` describes it to a screen reader."""

    def __init__(self, parent: QWidget, draw: Drawing, name: str) -> None:
        super().__init__(parent)
        self._draw = draw
        self.setAccessibleName(name)

    def draw(self, painter: QPainter, box: Box) -> None:
        self._draw(painter, box)


class Motion(QAbstractAnimation):
    """Calls `on_frame` while it runs, and costs nothing while it does not.

    It keeps to the player's animation speed, so with animation off it is over at once.
    """

    def __init__(self, parent: QObject, on_frame: Callable[[], None]) -> None:
        super().__init__(parent)
        self._on_frame = on_frame
        self._milliseconds = 0
        self.progress = 1.0

    @property
    def running(self) -> bool:
        return self.progress < 1

    def run(self, seconds: float) -> None:
        self.stop()
        self._milliseconds = round(1000 * seconds * look.tempo)
        self.start()

    def finish(self) -> None:
        if self.running:
            self.run(0)

    def duration(self) -> int:
        return self._milliseconds

    def updateCurrentTime(self, milliseconds: int) -> None:
        self.progress = milliseconds / self._milliseconds if self._milliseconds else 1.0
        self._on_frame()


def eased(progress: float) -> float:
    """Quick at first, and settling at the end. Anything outside 0 to 1 is clamped."""
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3
