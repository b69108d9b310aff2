"""Stands in for an event loop, in a front end that waits for every answer."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from coverdisk.engines.client import Ticket
from coverdisk.engines.worker import BlockingEngines


@dataclass(slots=True)
class _Call:
    run: Callable[[], None] | None

    def cancel(self) -> None:
        self.run = None


class BlockingScheduler:
    def __init__(self, engines: BlockingEngines) -> None:
        self._engines = engines
        self._waiting: deque[_Call] = deque()

    def later(self, _seconds: float, callback: Callable[[], None]) -> Ticket:
        """Printed lines stay to be read, so a pause would help nobody."""
        self._waiting.append(_Call(callback))
        return self._waiting[-1]

    def finish(self) -> None:
        """Returns once the computer has nothing left to do."""
        self._engines.wait()
        while self._waiting:
            if run := self._waiting.popleft().run:
                run()
            self._engines.wait()
