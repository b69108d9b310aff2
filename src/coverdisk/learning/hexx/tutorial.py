"""Plays one lesson of the tutorial, under the real rules."""

from collections.abc import Callable

from coverdisk.client.context import Context
from coverdisk.client.hexx.words import BONUS_BANNER
from coverdisk.hexx import Event, Move
from coverdisk.hexx.events import found_bonus
from coverdisk.learning.hexx.exercise import Exercise, Phase
from coverdisk.learning.hexx.lessons import Lesson

_SECONDS_TO_SEE_A_MISS = 1.2


class LessonAttempt(Exercise):
    """A wrong move is made like any other, and then taken back with the right one drawn."""

    def __init__(
        self, context: Context, lesson: Lesson, listener: Callable[[tuple[Event, ...]], None]
    ) -> None:
        super().__init__(context, lesson.start, listener)
        self._lesson = lesson
        self.message, self.spotlit = "Your move.", lesson.spotlit

    def play(self, move: Move) -> None:
        events = self._make(move)
        if self._lesson.is_done(self.game):
            banner = f"{BONUS_BANNER} " if found_bonus(self.game.events) else ""
            self._become(Phase.SOLVED, banner + self._lesson.moral, events)
        else:
            self._soon(_SECONDS_TO_SEE_A_MISS, self.retry)
            self._become(Phase.WAITING, self._lesson.miss, events)

    def retry(self) -> None:
        self.game = self._lesson.start
        self._point_out(f"{self._lesson.miss} Try")

    def hint(self) -> None:
        if self.phase is Phase.TRYING:
            self._point_out("Follow")

    def _point_out(self, opening: str) -> None:
        move = self.arrow = self._lesson.answer
        self.spotlit, origin = self._lesson.spotlit, move.source or move.parent
        self._become(Phase.TRYING, f"{opening} the arrow, from {origin} to {move.target}.")
