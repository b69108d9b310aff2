"""The Hexx tutorial."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coverdisk.app.hexx.learning.exercise import Phase
from coverdisk.app.hexx.learning.lessons import LESSONS
from coverdisk.app.hexx.learning.tutorial import LessonAttempt
from coverdisk.gui.hexx.card import play_quick_game
from coverdisk.gui.hexx.learning.exercise_screen import ExerciseScreen
from coverdisk.gui.learning.course import Course
from coverdisk.gui.menus import Items

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


class HexxTutorial(ExerciseScreen):
    title = "Hexx tutorial"

    def __init__(self, window: Window) -> None:
        self._course = Course(window, "Hexx", LESSONS, self.pick, lambda: play_quick_game(window))
        super().__init__(window, self._course.again)
        self.pick(0)

    def menus(self) -> dict[str, Items]:
        return {"Lesson": [self.hint, *self._course.commands()]}

    def pick(self, rung: int) -> None:
        self._course.open(rung, self.coach)
        self.begin(LessonAttempt(self.context, LESSONS[rung], self.show_exercise))

    def coach_along(self) -> None:
        self._course.follow(self.coach, done=self.exercise.phase is Phase.SOLVED)
