"""What playing any puzzle involves: the defence's reply, taking a move back, and hints."""

from collections.abc import Callable
from typing import NamedTuple

from coverdisk.client.context import Context
from coverdisk.client.hexx.words import COLOUR_NAMES
from coverdisk.hexx import Event, Game, Move
from coverdisk.hexx.grid import NO_CELLS, only
from coverdisk.learning.hexx.exercise import Exercise, Phase
from coverdisk.learning.hexx.puzzles import Puzzle

_REPLY_SECONDS = 0.8


class Briefing(NamedTuple):
    """The words beside the board."""

    title: str
    text: str
    task: str


class PuzzleAttempt(Exercise):
    def __init__(
        self, context: Context, puzzle: Puzzle, listener: Callable[[tuple[Event, ...]], None]
    ) -> None:
        super().__init__(context, puzzle.start, listener)
        self._solved = puzzle.solved

    @property
    def briefing(self) -> Briefing:
        raise NotImplementedError

    def _await_reply(
        self,
        move: Move,
        reply: Move,
        events: tuple[Event, ...],
        conclude: Callable[[tuple[Event, ...]], None],
    ) -> None:
        self._soon(_REPLY_SECONDS, lambda: conclude(self._make(reply)))
        defender = COLOUR_NAMES[self.side.other]
        self._become(Phase.WAITING, f"You play {move}. {defender} replies…", events)

    def _take_back_to(self, game: Game, task: str) -> None:
        if self.phase is Phase.FAILED:
            self.game, self.spotlit = game, NO_CELLS
            self._become(Phase.TRYING, task)

    def _point_out(self, move: Move) -> None:
        """First the cell to land on, and then the whole move."""
        if not self.spotlit:
            self.spotlit = only(move.target)
            self._become(Phase.TRYING, f"Hint: land on {move.target}. But with which piece?")
        else:
            self.arrow = move
            how = f"jump from {move.source}" if move.source else "duplicate"
            self._become(Phase.TRYING, f"Hint: {how} to {move.target}.")

    def _solve(self, message: str, events: tuple[Event, ...]) -> None:
        self._context.remember(self._solved, True)
        self._become(Phase.SOLVED, message, events)
