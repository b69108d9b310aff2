"""Lets news from a server be told while the session is waiting for a line."""

from collections.abc import Callable, Iterable, Iterator
from queue import SimpleQueue
from threading import Condition, Thread
from typing import TypeVar

T = TypeVar("T")


class Pump:
    """Runs delivered callbacks on a thread of its own, but only while its maker is waiting.

    So the two threads never touch the game at once. `after` follows each callback. An error in
    either is raised by whichever call was waiting.
    """

    def __init__(self, after: Callable[[], None]) -> None:
        self._after = after
        self._callbacks: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._error: Exception | None = None
        self._turn = Condition()
        self._turn.acquire()
        Thread(target=self._run, name="pump", daemon=True).start()

    def deliver(self, callback: Callable[[], None]) -> None:
        self._callbacks.put(callback)

    def wait_until(self, condition: Callable[[], object]) -> None:
        while not (self._error or condition()):
            self._turn.wait(0.25)  # On Windows, Ctrl-C cannot break into a wait that has no end.
        if self._error:
            raise self._error

    def waiting_for(self, items: Iterable[T]) -> Iterator[T]:
        """Each of `items`, with callbacks running while the next is awaited."""
        self._turn.release()
        held = False
        try:
            for item in items:
                held = self._turn.acquire()
                self.wait_until(lambda: True)
                yield item
                self._turn.release()
                held = False
        finally:
            if not held:
                self._turn.acquire()

    def _run(self) -> None:
        while not self._error:
            callback = self._callbacks.get()
            with self._turn:
                try:
                    callback()
                    self._after()
                except Exception as error:
                    self._error = error
                self._turn.notify_all()
