"""A long list of questions for an engine, whose answers come in one by one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from coverdisk.engines.client import Engines, Ticket
from coverdisk.engines.jobs import Answer, Request

# Enough that the worker never waits for the front end, and few enough to cancel at once.
_ASKED_AHEAD = 8


class Analysis(Generic[Answer]):
    """`answers[n]` answers `requests[n]`, or is None so far. `on_change` hears of every change."""

    def __init__(
        self,
        engines: Engines,
        requests: Sequence[Request[Answer]],
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self._engines, self._requests, self._on_change = engines, requests, on_change
        self._tickets: dict[int, Ticket] = {}
        self._unasked: list[int] = []
        self.answers: list[Answer | None] = [None] * len(requests)
        self._answered = 0
        self.failure = ""

    @property
    def running(self) -> bool:
        return bool(self._tickets)

    @property
    def complete(self) -> bool:
        return self._answered == len(self._requests)

    @property
    def progress(self) -> float:
        return 1.0 if self.complete else self._answered / len(self._requests)

    def start(self) -> None:
        """Begin, or go on from where it stopped."""
        if not self.running:
            self.failure = ""
            self._unasked = [n for n, answer in enumerate(self.answers) if answer is None][::-1]
            self._ask_more()
            self._on_change()

    def stop(self) -> None:
        """The answers so far are kept."""
        while self._tickets:
            self._tickets.popitem()[1].cancel()
        self._on_change()

    def _ask_more(self) -> None:
        while self._unasked and len(self._tickets) < _ASKED_AHEAD:
            number = self._unasked.pop()
            self._tickets[number] = self._engines.ask(
                self._requests[number], partial(self._receive, number), self._fail, background=True
            )

    def _receive(self, number: int, answer: Answer) -> None:
        del self._tickets[number]
        self.answers[number] = answer
        self._answered += 1
        self._ask_more()
        self._on_change()

    def _fail(self, reason: str) -> None:
        self.failure = reason
        self.stop()
