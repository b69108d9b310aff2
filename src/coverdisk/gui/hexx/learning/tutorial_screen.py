"""The Hexx tutorial."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coverdisk.gui.hexx.about import AboutHexx
from coverdisk.gui.hexx.card import play_quick_game
from coverdisk.gui.hexx.learning.exercise_screen import ExerciseScreen
from coverdisk.gui.learning.course import Course
from coverdisk.gui.menus import Items
from coverdisk.learning.hexx.exercise import Phase
from coverdisk.learning.hexx.lessons import LESSONS
from coverdisk.learning.hexx.tutorial import LessonAttempt

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


class HexxTutorial(ExerciseScreen):
    title = "Hexx tutorial"

    def __init__(self, window: Window) -> None:
        self._course = Course("Hexx", LESSONS, self.pick, self._play)
        super().__init__(window, self._course.again)
        self.pick(0)

    def menus(self) -> dict[str, Items]:
        return {"Lesson": [self.hint, *self._course.commands()]}

    def pick(self, rung: int) -> None:
        self._course.open(rung, self.coach)
        self.begin(LessonAttempt(self.context, LESSONS[rung], self.show_exercise))

    def _play(self) -> None:
        """The game that the player came from, or else a quick one. Its notice has nothing new."""
        if self.host.way_back == "Hexx":
            self.host.go_back()
            return
        play_quick_game(self.host)
        if isinstance(notice := next(iter(self.host.stage.sheets), None), AboutHexx):
            notice.dismiss()

    def coach_along(self) -> None:
        self._course.follow(self.coach, done=self.exercise.phase is Phase.SOLVED)
