"""Keeps the window, with its title bar and borders, within the screen that it is on."""

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QRect, QSize, QTimer
from PySide6.QtWidgets import QWidget

SMALLEST = QSize(640, 512)
_FIRST_SIZE = QSize(1120, 760)
# A window that is being dragged is left alone until it has rested for this long.
_REST_MILLISECONDS = 300


class Placement(QObject):
    """Give it the size that the window last had, or an empty one."""

    def __init__(self, window: QWidget, wanted: QSize) -> None:
        super().__init__(window)
        self._window, self._exposed = window, False
        self._timer = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._timer.timeout.connect(self._fit)
        if wanted.isEmpty():
            wanted = _FIRST_SIZE * max(1, window.screen().availableSize().height() / 1080)
        window.resize(wanted)
        self._fit(centre=True)

    def watch(self) -> None:
        """Call this once the window has a native handle."""
        handle = self._window.windowHandle()
        handle.installEventFilter(self)
        handle.screenChanged.connect(self._follow_screen)
        handle.windowStateChanged.connect(self._fit_soon)
        self._window.screen().availableGeometryChanged.connect(self._fit_soon)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose and not self._exposed:
            # X11 tells the size of the frame only once the window is on the screen.
            self._exposed = True
            self._fit(centre=True)
        elif event.type() == QEvent.Type.Move and self._timer.isActive():
            self._timer.start()
        return False

    def _follow_screen(self) -> None:
        self._window.screen().availableGeometryChanged.connect(self._fit_soon)
        self._fit_soon()

    def _fit_soon(self) -> None:
        self._timer.start()

    def _fit(self, *, centre: bool = False) -> None:
        window = self._window
        if window.isFullScreen() or window.isMaximized() or window.isMinimized():
            return
        screen, handle = window.screen().availableGeometry(), window.windowHandle()
        margins = handle.frameMargins() if handle else QMargins()
        room = screen.size().shrunkBy(margins)
        size = window.size().boundedTo(room)
        shrinks = size != window.size()
        window.setMinimumSize(SMALLEST.boundedTo(room))
        if centre or shrinks:
            place = QRect(QPoint(), size)
            place.moveCenter(screen.marginsRemoved(margins).center())
            window.setGeometry(place)
