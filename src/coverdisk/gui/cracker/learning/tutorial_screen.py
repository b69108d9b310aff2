"""The Cracker tutorial."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from coverdisk.app.cracker.learning.lessons import LESSONS
from coverdisk.app.cracker.learning.tutorial import LessonTable
from coverdisk.app.launch import NewCracker
from coverdisk.cracker import ORIGINAL
from coverdisk.gui import routes
from coverdisk.gui.cracker.learning.practice_screen import PracticeScreen
from coverdisk.gui.learning.course import Course
from coverdisk.gui.menus import Items

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


class CrackerTutorial(PracticeScreen):
    title = "Cracker tutorial"

    def __init__(self, window: Window) -> None:
        start_game = partial(routes.open_launch, window, NewCracker(ORIGINAL))
        self._course = Course(window, "Cracker", LESSONS, self.pick, start_game)
        super().__init__(window, self._course.again)
        self.pick(0)

    def menus(self) -> dict[str, Items]:
        return {"Lesson": [self.hint, *self._course.commands()]}

    def pick(self, rung: int) -> None:
        self._course.open(rung, self.coach)
        self.seat(LessonTable(self.context, LESSONS[rung]))

    def coach_along(self) -> None:
        self._course.follow(self.coach, done=self.table.solved)
