"""Grades every guess of a game, and separates what the choices cost from what the marks gave."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from coverdisk.cracker import Clue, Game, Role
from coverdisk.cracker.game import View
from coverdisk.engines.client import Engines
from coverdisk.engines.cracker.requests import (
    Appraisal,
    AppraiseGuess,
    BestGuess,
    ExamineGuess,
    Findings,
)
from coverdisk.engines.jobs import Request
from coverdisk.learning.analysis import Analysis
from coverdisk.saved.cracker import Mode, SavedCracker


@dataclass(frozen=True, slots=True)
class Judged:
    """Guess `number`, counting from 1, beside the best that could be known from `view`."""

    number: int
    view: View
    clue: Clue
    played: Appraisal
    best: Appraisal
    exact: bool

    @property
    def left_after(self) -> int:
        return self.played.split.get(self.clue.marks, 0)

    @property
    def is_best(self) -> bool:
        return self.best is self.played

    @property
    def cost(self) -> float:
        """In guesses, on average."""
        return max(0.0, self.played.expected - self.best.expected)


class Review:
    """Whatever is not graded yet is None, or left out."""

    def __init__(
        self, engines: Engines, saved: SavedCracker, on_change: Callable[[], None] = lambda: None
    ) -> None:
        self.saved, self.clues = saved, saved.view.clues
        self._views = [View(saved.view.size, self.clues[:n]) for n in range(len(self.clues) + 1)]
        # The reasons come first, because they never wait for the compiler.
        requests: list[Request[Any]] = [ExamineGuess(view) for view in self._views[1:]]
        for view, clue in zip(self._views, self.clues, strict=False):
            requests += (
                BestGuess(view, saved.hard and bool(view.clues)),
                AppraiseGuess(view, clue.guess),
            )
        self.analysis = Analysis(engines, requests, on_change)

    def judged(self, number: int) -> Judged | None:
        best, played = self.analysis.answers[len(self.clues) :][2 * number - 2 : 2 * number]
        if not (best and played):
            return None
        # The solver supposes that later guesses are free, which in hard mode they are not.
        exact = best.exact and played.exact and (not self.saved.hard or played.left <= 2)
        if (-played.chance, played.expected) <= (-best.chance, best.expected):
            best = played
        return Judged(number, self._views[number - 1], self.clues[number - 1], played, best, exact)

    def findings(self, number: int) -> Findings | None:
        found: Findings | None = self.analysis.answers[number - 1]
        return found

    @property
    def can_play_on(self) -> bool:
        """A copy of an unfinished game would give its code away."""
        return bool(self.clues and (self.saved.outcome or self.saved.mode.marked_by_hand))

    def game_before(self, number: int) -> SavedCracker:
        """A practice game from just before guess `number`. Redo replays the guesses as made."""
        saved, view = self.saved, self._views[number - 1]
        practice = SavedCracker(game=view, redo=self.clues[number - 1 :], mode=Mode.REAL_BOARD)
        if saved.mode is Mode.REAL_BOARD or not (code := saved.revealed_code):
            return practice
        return replace(
            practice,
            game=Game(size=view.size, code=code, clues=view.clues),
            mode=Mode.DEVIOUS if saved.mode is Mode.DEVIOUS else Mode.ORIGINAL,
            seed=saved.seed,
            hard=saved.hard,
            assisted=True,
            settled=True,
        )

    def all_judged(self) -> list[Judged]:
        return [judged for n in range(1, len(self.clues) + 1) if (judged := self.judged(n))]

    def luck(self, number: int) -> float | None:
        """The guesses saved by the marks that came, beside the average of those that might have.

        Over a finished game, the guesses used are perfect play's average, plus the costs, less
        the luck. A code that was never found counts as one guess more than the game allows.
        """
        if not (judged := self.judged(number)):
            return None
        if number < len(self.clues):
            if not (following := self.judged(number + 1)):
                return None
            still_needed = following.best.expected
        elif outcome := self.saved.view.outcome:
            still_needed = outcome.winner is Role.MAKER
        else:
            return None
        # Rounded so that no luck is exactly 0, and never -0.0.
        return round(judged.played.expected - 1 - still_needed, 9) or 0.0

    @property
    def total_cost(self) -> float:
        return sum(judged.cost for judged in self.all_judged())

    @property
    def total_luck(self) -> float:
        return sum(self.luck(judged.number) or 0 for judged in self.all_judged())
