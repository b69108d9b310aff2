"""The engine's best lines for the position on show, searched deeper for as long as it stays."""

from collections.abc import Callable
from functools import partial

from coverdisk.engines.client import Engines, Ticket
from coverdisk.engines.hexx.requests import BestLines, FindBestLines
from coverdisk.hexx.game import View

LINES = 3
_BUDGETS = tuple(8_000 * 4**step for step in range(7))  # Nodes.
_SHALLOW_STEPS = 3


class LiveLines:
    """`found` is the deepest answer so far. A position that is returned to goes on from its own."""

    def __init__(self, engines: Engines, on_change: Callable[[], None]) -> None:
        self._engines, self._on_change = engines, on_change
        self._answers: dict[View, tuple[BestLines, int]] = {}
        self._view: View | None = None
        self._ticket: Ticket | None = None
        self._steps = len(_BUDGETS)
        self.failure = ""

    @property
    def found(self) -> BestLines | None:
        return self._answers[self._view][0] if self._view in self._answers else None

    @property
    def searching(self) -> bool:
        return self._ticket is not None

    def follow(self, view: View | None, *, shallow: bool = False) -> None:
        """None stops the search. While it is `shallow`, it leaves the engine to other work."""
        self._steps = _SHALLOW_STEPS if shallow else len(_BUDGETS)
        if view != self._view:
            if self._ticket:
                self._ticket.cancel()
            self._view, self._ticket, self.failure = view, None, ""
        self._ask()

    def _ask(self) -> None:
        if not self._view or self._ticket or self.failure:
            return
        found, step = self._answers.get(self._view, (None, 0))
        if step < self._steps and not (found and found.final):
            # Only the first answer is waited for, so only that one goes ahead of a review.
            self._ticket = self._engines.ask(
                FindBestLines(self._view, LINES, _BUDGETS[step]),
                partial(self._receive, self._view, step + 1),
                self._fail,
                background=step > 0,
            )

    def _receive(self, view: View, steps: int, found: BestLines) -> None:
        self._answers[view], self._ticket = (found, steps), None
        self._ask()
        self._on_change()

    def _fail(self, reason: str) -> None:
        self._ticket, self.failure = None, reason
        self._on_change()
