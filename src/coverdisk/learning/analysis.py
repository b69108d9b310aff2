"""A long list of questions for an engine, whose answers come in one by one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic

from coverdisk.engines.client import Engines, Ticket
from coverdisk.engines.jobs import Answer, Request

# Enough that the worker never waits for the front end, and few enough to cancel at once.
_ASKED_AHEAD = 8

Pass = Callable[[Sequence[Answer]], Mapping[int, Request[Answer]]]
"""Given all the answers so far, which of them to replace, each by its number."""


class Analysis(Generic[Answer]):
    """`answers[n]` answers `requests[n]`, or is None so far. `on_change` hears of every change.

    Once all are in, each of `later_passes` in turn may ask for better ones. `merge` gets
    such a request, the old answer and the new, and returns the one to keep.
    """

    def __init__(
        self,
        engines: Engines,
        requests: Sequence[Request[Answer]],
        on_change: Callable[[], None] = lambda: None,
        later_passes: Sequence[Pass[Answer]] = (),
        merge: Callable[[Any, Answer, Answer], Answer] = lambda _request, _old, new: new,
    ) -> None:
        self._merge = merge
        self._engines, self._on_change, self._later_passes = engines, on_change, later_passes
        self._tickets: dict[int, Ticket] = {}
        self._unasked: list[int] = []
        self.answers: list[Answer | None] = [None] * len(requests)
        self._passes_done = 0
        self._unanswered = dict(enumerate(requests))
        self._size_of_pass = len(requests)
        self.failure = ""

    @property
    def running(self) -> bool:
        return bool(self._tickets)

    @property
    def complete(self) -> bool:
        return not self._unanswered

    @property
    def progress(self) -> float:
        """It rises with every answer. Each pass has an equal share."""
        if self.complete:
            return 1.0
        part = (self._size_of_pass - len(self._unanswered)) / self._size_of_pass
        return (self._passes_done + part) / (1 + len(self._later_passes))

    def restore(self, answers: Sequence[Answer]) -> None:
        """Before `start`: take the answers with which the same analysis once ended."""
        self.answers, self._unanswered = list(answers), {}

    def start(self) -> None:
        """Begin, or go on from where it stopped."""
        if not self.running:
            self.failure = ""
            self._unasked = list(reversed(self._unanswered))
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
                self._unanswered[number],
                partial(self._receive, number),
                self._fail,
                background=True,
            )

    def _receive(self, number: int, answer: Answer) -> None:
        del self._tickets[number]
        request, old = self._unanswered.pop(number), self.answers[number]
        self.answers[number] = answer if old is None else self._merge(request, old, answer)
        while not self._unanswered and self._passes_done < len(self._later_passes):
            self._begin_pass()
        self._ask_more()
        self._on_change()

    def _begin_pass(self) -> None:
        choose = self._later_passes[self._passes_done]
        self._passes_done += 1
        self._unanswered = dict(choose([answer for answer in self.answers if answer is not None]))
        self._size_of_pass = len(self._unanswered)
        self._unasked = list(reversed(self._unanswered))

    def _fail(self, reason: str) -> None:
        self.failure = reason
        self.stop()
