"""The front end's side of the worker. All of its state belongs to the front end's own thread."""

from __future__ import annotations

import queue
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from coverdisk.engines.client import Ticket
from coverdisk.engines.jobs import Answer, Request
from coverdisk.engines.worker.messages import (
    Answered,
    Ask,
    Cancel,
    Compiling,
    Failed,
    Order,
    Prepare,
    Report,
    Started,
)

if TYPE_CHECKING:
    from coverdisk.engines.worker.link import Link

Callback = Callable[[], None]

_ATTEMPTS = 3
_KEEPS_DYING = (
    f"the computer player stopped {_ATTEMPTS} times before it could answer: "
    "the machine may be short of memory"
)


@dataclass(slots=True)
class _Pending:
    ask: Ask
    on_answer: Callable[[Any], None]
    on_failure: Callable[[str], None]
    crashes: int = 0


class _Ticket(NamedTuple):
    cancel: Callback


class Worker:
    """Fits `Engines`. The process starts when it is first wanted, and again if it dies.

    `deliver(callback)` is called on other threads, and must have `callback()` run on the front
    end's. `on_change()` runs there whenever `compiling` changes.
    """

    def __init__(
        self, deliver: Callable[[Callback], object], on_change: Callback | None = None
    ) -> None:
        self._deliver = deliver
        self._on_change = on_change
        self._link: Link | None = None
        self._ids = count()
        self._pending: dict[int, _Pending] = {}
        self._started: int | None = None
        self._prepared: set[str] = set()
        self._compiling = False
        self._closed = False

    @property
    def compiling(self) -> bool:
        return self._compiling

    def prepare(self, engine: str) -> None:
        self._send(Prepare(engine))
        self._prepared.add(engine)

    def ask(
        self,
        request: Request[Answer],
        on_answer: Callable[[Answer], None],
        on_failure: Callable[[str], None],
        *,
        background: bool = False,
    ) -> Ticket:
        ask = Ask(next(self._ids), request, background)
        if not self._closed:
            self._pending[ask.id] = _Pending(ask, on_answer, on_failure)
            self._send(ask)
        return _Ticket(partial(self._cancel, ask.id))

    def close(self) -> None:
        """End the process for good. No callback runs after this."""
        link, self._link = self._link, None
        self._closed, self._compiling = True, False
        self._pending.clear()
        if link:
            link.close()

    def _cancel(self, number: int) -> None:
        if self._pending.pop(number, None) and self._link:
            self._link.send(Cancel(number))

    def _send(self, order: Order) -> None:
        if self._closed:
            return
        if not self._link:
            from coverdisk.engines.worker.link import Link  # Kept off the path to the first frame.

            self._link = Link(self._forward)
            for engine in self._prepared:
                self._link.send(Prepare(engine))
        self._link.send(order)

    def _forward(self, link: Link, report: Report | None) -> None:
        """Pass a report to the front end's thread. Only this method runs on another."""
        if not self._closed:
            # Both Qt and Textual raise this when the front end has already gone.
            with suppress(RuntimeError):
                self._deliver(partial(self._receive, link, report))

    def _receive(self, link: Link, report: Report | None) -> None:
        if link is not self._link:
            return
        match report:
            case Started(number):
                self._started = number
            case Answered(number, answer):
                if pending := self._pending.pop(number, None):
                    pending.on_answer(answer)
            case Failed(number, reason):
                self._fail(number, reason)
            case Compiling(busy):
                self._set_compiling(busy)
            case None:
                self._replace_process()

    def _fail(self, number: int, reason: str) -> None:
        if pending := self._pending.pop(number, None):
            pending.on_failure(reason)

    def _set_compiling(self, busy: bool) -> None:
        if busy != self._compiling:
            self._compiling = busy
            if self._on_change:
                self._on_change()

    def _replace_process(self) -> None:
        # The crash counts against the running request or, if there was none, against them all.
        suspects = [self._started] if self._started in self._pending else list(self._pending)
        self._link = self._started = None
        failed = []
        for number, pending in self._pending.items():
            pending.crashes += number in suspects
            if pending.crashes < _ATTEMPTS:
                self._send(pending.ask)
            else:
                failed.append(number)
        self._set_compiling(False)
        for number in failed:
            self._fail(number, _KEEPS_DYING)


class BlockingEngines(Worker):
    """A worker for callers that have no event loop. As a context manager, it closes itself."""

    def __init__(self, on_change: Callback | None = None) -> None:
        self._callbacks: queue.SimpleQueue[Callback] = queue.SimpleQueue()
        super().__init__(self._callbacks.put, on_change)

    def wait(self) -> None:
        """Run callbacks until nothing is pending, not even what those callbacks have asked."""
        while self._pending:
            try:
                # On Windows, Ctrl-C cannot break into a wait that has no end.
                callback = self._callbacks.get(timeout=0.25)
            except queue.Empty:
                continue
            callback()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
