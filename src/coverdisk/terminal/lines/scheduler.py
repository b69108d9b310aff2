"""Stands in for an event loop, in a front end that waits for every answer."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from threading import Timer

from coverdisk.engines.client import Ticket
from coverdisk.engines.worker import BlockingEngines


@dataclass(slots=True)
class _Call:
    run: Callable[[], None] | None

    def cancel(self) -> None:
        self.run = None


class _Alarm:
    def __init__(
        self, seconds: float, callback: Callable[[], None], deliver: Callable[..., None]
    ) -> None:
        self._callback: Callable[[], None] | None = callback
        self._timer = Timer(seconds, deliver, [self._ring])
        self._timer.daemon = True
        self._timer.start()

    def cancel(self) -> None:
        self._timer.cancel()
        self._callback = None

    def _ring(self) -> None:
        if self._callback:
            self._callback()


class BlockingScheduler:
    """`deliver` hands a callback over from another thread."""

    def __init__(self, engines: BlockingEngines, deliver: Callable[..., None]) -> None:
        self._engines, self._deliver = engines, deliver
        self._waiting: deque[_Call] = deque()

    def later(self, _seconds: float, callback: Callable[[], None]) -> Ticket:
        """Printed lines stay to be read, so a pause would help nobody."""
        self._waiting.append(_Call(callback))
        return self._waiting[-1]

    def alarm(self, seconds: float, callback: Callable[[], None]) -> Ticket:
        """Lines are read meanwhile."""
        return _Alarm(seconds, callback, self._deliver)

    def finish(self) -> None:
        """Returns once the computer has nothing left to do."""
        self._engines.wait()
        while self._waiting:
            if run := self._waiting.popleft().run:
                run()
            self._engines.wait()
