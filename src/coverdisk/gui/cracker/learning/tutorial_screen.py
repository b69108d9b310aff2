"""The Cracker tutorial."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coverdisk.client.launch import NewCracker
from coverdisk.cracker import ORIGINAL
from coverdisk.gui import routes
from coverdisk.gui.cracker.learning.practice_screen import PracticeScreen
from coverdisk.gui.cracker.title import TitlePage
from coverdisk.gui.learning.course import Course
from coverdisk.gui.menus import Items
from coverdisk.learning.cracker.lessons import LESSONS
from coverdisk.learning.cracker.tutorial import LessonTable

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


class CrackerTutorial(PracticeScreen):
    title = "Cracker tutorial"

    def __init__(self, window: Window) -> None:
        self._course = Course("Cracker", LESSONS, self.pick, self._play)
        super().__init__(window, self._course.again)
        self.pick(0)

    def menus(self) -> dict[str, Items]:
        return {"Lesson": [self.hint, *self._course.commands()]}

    def pick(self, rung: int) -> None:
        self._course.open(rung, self.coach)
        self.seat(LessonTable(self.context, LESSONS[rung]))

    def _play(self) -> None:
        """The game that the player came from, or else the original, and past its title page."""
        if self.host.way_back == "Cracker":
            self.host.go_back()
        else:
            routes.open_launch(self.host, NewCracker(ORIGINAL))
        if isinstance(page := self.host.screen_in_front, TitlePage):
            page.start()

    def coach_along(self) -> None:
        self._course.follow(self.coach, done=self.table.solved)
