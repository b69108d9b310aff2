"""Runs timers, and callbacks from the engines' threads, on Qt's event loop."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal


class Delay:
    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback: Callable[[], None] | None = callback

    def cancel(self) -> None:
        self._callback = None

    def expire(self) -> None:
        if self._callback:
            self._callback()


class Scheduler(QObject):
    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def deliver(self, callback: Callable[[], None]) -> None:
        """Run `callback` on the window's thread. Safe to call from any other."""
        self._posted.emit(callback)

    def later(self, seconds: float, callback: Callable[[], None]) -> Delay:
        delay = Delay(callback)
        QTimer.singleShot(round(1000 * seconds), self, lambda: delay.expire())
        return delay

    def _run(self, callback: Callable[[], None]) -> None:
        callback()
