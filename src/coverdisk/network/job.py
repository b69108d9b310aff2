"""One coroutine on a thread of its own, whose results go to the front end's thread."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import ParamSpec

Details = ParamSpec("Details")

_SECONDS_TO_STOP = 5


class Job:
    """Fits `Ticket`, and `Socket` if the coroutine sends what is in `outbox`."""

    def __init__(
        self,
        work: Callable[["Job"], Awaitable[None]],
        deliver: Callable[[Callable[[], None]], object],
        *,
        wait_for_stop: bool = False,
    ) -> None:
        self.outbox: asyncio.Queue[str] = asyncio.Queue()
        self._deliver, self._wait_for_stop, self._cancelled = deliver, wait_for_stop, False
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop = self._runner.get_loop()
        self._task = self._loop.create_task(self._guard(work))
        self._thread = Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    def tell(
        self, callback: Callable[Details, None], *details: Details.args, **named: Details.kwargs
    ) -> None:
        """Run `callback` on the front end's thread, unless the job is cancelled by then."""
        if not self._cancelled:
            self._deliver(lambda: None if self._cancelled else callback(*details, **named))

    def send(self, text: str) -> None:
        self._soon(partial(self.outbox.put_nowait, text))

    def cancel(self) -> None:
        if not self._cancelled:
            self._cancelled = True
            self._soon(self._task.cancel)
        if self._wait_for_stop:
            self._thread.join(_SECONDS_TO_STOP)

    def _soon(self, callback: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The coroutine has ended, and its loop is closed.
            self._loop.call_soon_threadsafe(callback)

    async def _guard(self, work: Callable[["Job"], Awaitable[None]]) -> None:
        try:
            await work(self)
        except Exception as error:
            self.tell(_raise, error)  # The front end reports it, as it does any other.

    def _run(self) -> None:
        with self._runner, suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)


def _raise(error: Exception) -> None:
    raise error
