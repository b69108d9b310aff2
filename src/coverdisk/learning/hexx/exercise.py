"""A position with a task. A lesson and a puzzle are both played this way."""

from collections.abc import Callable
from enum import Enum, auto

from coverdisk.client.context import Context
from coverdisk.engines.client import Ticket
from coverdisk.hexx import Event, Game, Move
from coverdisk.hexx.grid import NO_CELLS


class Phase(Enum):
    TRYING = auto()
    WAITING = auto()
    """The board is about to change by itself."""
    FAILED = auto()
    SOLVED = auto()


class Exercise:
    """A front end shows `game`, `message`, `spotlit` and `arrow` whenever `listener` is called."""

    def __init__(
        self, context: Context, game: Game, listener: Callable[[tuple[Event, ...]], None]
    ) -> None:
        self._context, self._listener = context, listener
        self._pending: Ticket | None = None
        self.game, self.side = game, game.position.turn
        self.phase, self.message = Phase.TRYING, ""
        self.spotlit = NO_CELLS
        self.arrow: Move | None = None

    @property
    def refusal(self) -> str | None:
        """What a click is told while no move can be made: whatever was last said."""
        return None if self.phase is Phase.TRYING else self.message

    def play(self, move: Move) -> None:
        raise NotImplementedError

    def hint(self) -> None:
        raise NotImplementedError

    def retry(self) -> None:
        """Take back a wrong move."""
        raise NotImplementedError

    def close(self) -> None:
        if self._pending:
            self._pending.cancel()

    def _make(self, move: Move) -> tuple[Event, ...]:
        self.spotlit, self.arrow = NO_CELLS, None
        self.game, events = self.game.play(move)
        return events

    def _soon(self, seconds: float, step: Callable[[], None]) -> None:
        self._pending = self._context.later(seconds, step)

    def _become(self, phase: Phase, message: str, events: tuple[Event, ...] = ()) -> None:
        self.phase, self.message = phase, message
        self._listener(events)
