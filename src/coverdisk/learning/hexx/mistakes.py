"""Learning from mistakes: each of a player's key moves is set up again, to find a better one."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from coverdisk.client.context import Context
from coverdisk.client.wording import NO_ANSWER, counted, percent
from coverdisk.engines.client import Ticket
from coverdisk.engines.hexx.requests import Grade, GradeMove
from coverdisk.hexx import Move
from coverdisk.learning.hexx import commentary
from coverdisk.learning.hexx.review import Judged, Quality, Review

_LEAST_TOLERANCE = 0.01
_SECONDS_TO_SEE_A_MISS = 0.9


class Stage(Enum):
    TRYING = auto()
    CHECKING = auto()
    MISSED = auto()
    FOUND = auto()
    SHOWN = auto()
    DONE = auto()


def tolerance_for(mistake: Judged) -> float:
    """A move is about as good as the best if it is no slip, and saves half of what was lost."""
    return min(max(mistake.loss / 2, _LEAST_TOLERANCE), Quality.SLIP.value)


class MistakeDrill:
    """`tried` is the move on the board, if there is one. The review must have some mistakes."""

    def __init__(self, context: Context, review: Review, on_change: Callable[[], None]) -> None:
        self._context, self._review, self._on_change = context, review, on_change
        self.mistakes = review.own_mistakes()
        self.results: list[bool] = []
        """For each mistake that has been left behind or answered: whether it was put right."""
        self._waiting: Ticket | None = None
        self.tried: Move | None = None
        self._set_up(0)

    @property
    def mistake(self) -> Judged:
        return self.mistakes[self.index]

    @property
    def answered(self) -> bool:
        return self.stage in (Stage.FOUND, Stage.SHOWN)

    @property
    def caption(self) -> str:
        return f"Mistake {self.index + 1} of {len(self.mistakes)}"

    @property
    def title(self) -> str:
        titles = {Stage.FOUND: "Well found!", Stage.SHOWN: "The answer", Stage.DONE: "All done"}
        return titles.get(self.stage, "Do better")

    @property
    def task(self) -> str:
        if self.stage is Stage.DONE:
            return (
                f"You put right {sum(self.results)} of {counted(len(self.results), 'mistake')}. "
                "The better moves are now variations in the move list."
            )
        mistake, name = self.mistake, self._review.names[self.mistake.side]
        played = f"Move {mistake.number}: {name} plays {mistake.move}"
        fall = commentary.fall_of(self._review, mistake)
        return f"{played}, a {commentary.quality_of(mistake)}. {fall}."

    def attempt(self, move: Move) -> None:
        mistake, self.tried = self.mistake, move
        if move == mistake.best:
            self._accept(f"Yes! {move} is the best move{self._reason}.")
        elif move == mistake.move:
            self._reject(f"{move} is the move that was played. Look for a better one.")
        else:
            view = self._review.view_of(self._review.games[mistake.number - 1])
            self._waiting = self._context.engines.ask(
                GradeMove(view, move), partial(self._judge, move), self._fail
            )
            self._enter(Stage.CHECKING, f"Checking {move}…")

    def show_answer(self) -> None:
        self.close()
        self.tried = None
        self.results.append(False)
        self._enter(Stage.SHOWN, f"The best move is {self.mistake.best}{self._reason}.")

    def go_on(self) -> None:
        """To the next mistake, whether or not this one has been answered."""
        self.close()
        self.results += [False] * (not self.answered)
        if self.index + 1 < len(self.mistakes):
            self._set_up(self.index + 1)
            self._on_change()
        else:
            self.tried = None
            self._enter(Stage.DONE, "That was the last one.")

    def close(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._waiting = None

    @property
    def _reason(self) -> str:
        return commentary.why_better(self._review, self.mistake)

    def _set_up(self, index: int) -> None:
        self.index, self.stage = index, Stage.TRYING
        self.tried = None
        name = self._review.names[self.mistake.side]
        self.message = f"Find a better move for {name} than {self.mistake.move} (dashed)."

    def _judge(self, move: Move, grade: Grade) -> None:
        name, chance = self._review.names[self.mistake.side], percent(grade.played_chance)
        if grade.best_chance - grade.played_chance < tolerance_for(self.mistake):
            self._accept(f"Yes! {move} is about as good as the best move, {self.mistake.best}.")
        else:
            better = grade.played_chance > self.mistake.played_chance + _LEAST_TOLERANCE
            opening = "Better, but not the best" if better else "No better"
            best = percent(grade.best_chance)
            self._reject(
                f"{opening}: {move} gives {name} a chance of {chance}, and {best} is possible."
            )

    def _accept(self, message: str) -> None:
        self.results.append(True)
        self._enter(Stage.FOUND, message)

    def _reject(self, message: str) -> None:
        self._waiting = self._context.later(_SECONDS_TO_SEE_A_MISS, self._take_back)
        self._enter(Stage.MISSED, message)

    def _fail(self, reason: str) -> None:
        self.message = NO_ANSWER.format(reason=reason)
        self._take_back()

    def _take_back(self) -> None:
        self.tried = None
        self._enter(Stage.TRYING, self.message)

    def _enter(self, stage: Stage, message: str) -> None:
        self.stage, self.message = stage, message
        self._on_change()
