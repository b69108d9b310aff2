"""A seat that the computer holds. It sees only that seat's updates, as a person would."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from coverdisk.engines.client import Engines, Ticket
from coverdisk.engines.jobs import Answer, Request
from coverdisk.protocol.commands import Command
from coverdisk.protocol.updates import Update

Later = Callable[[float, Callable[[], None]], Ticket]
"""Runs a callback after some seconds, on the caller's thread."""

UpdateT = TypeVar("UpdateT", bound=Update)


class Computer(ABC, Generic[UpdateT]):
    """Whoever seats it sets `send` and `on_failure`, and hands it each update by `follow`."""

    send: Callable[[Command], object]
    on_failure: Callable[[str], None]

    def __init__(self, engines: Engines, later: Later) -> None:
        self._engines, self._later = engines, later
        self._tickets: list[Ticket] = []

    def follow(self, update: UpdateT) -> None:
        self.stop()
        self._respond(update)

    def stop(self) -> None:
        while self._tickets:
            self._tickets.pop().cancel()

    @abstractmethod
    def _respond(self, update: UpdateT) -> None: ...

    def _ask(
        self, request: Request[Answer], act: Callable[[Answer], object], *, pause: float = 0
    ) -> None:
        """Act on the engine's answer, but not within `pause` seconds, so that people can follow."""
        answers: list[Answer] = []
        waiting = 2 if pause else 1

        def arrive(*answer: Answer) -> None:
            nonlocal waiting
            answers.extend(answer)
            waiting -= 1
            if not waiting:
                act(answers[0])

        self._tickets.append(self._engines.ask(request, arrive, self.on_failure))
        if pause:
            self._tickets.append(self._later(pause, arrive))
