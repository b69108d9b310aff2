"""How the rest of the program asks an engine for something."""

from collections.abc import Callable
from typing import Protocol

from coverdisk.engines.jobs import Answer, Request


class Ticket(Protocol):
    def cancel(self) -> None:
        """Stop the work. No callback runs after this, even if the answer is on its way."""


class Engines(Protocol):
    """Callbacks run on the caller's own thread, and never before `ask` has returned."""

    @property
    def compiling(self) -> bool:
        """Whether the compiler is at work, so that a front end can say so."""

    def prepare(self, engine: str) -> None:
        """Start loading an engine's compiled code, because it is likely to be wanted."""

    def ask(
        self,
        request: Request[Answer],
        on_answer: Callable[[Answer], None],
        on_failure: Callable[[str], None],
        *,
        background: bool = False,
    ) -> Ticket:
        """`on_failure` gets a sentence for the player. Background requests wait for the others."""
