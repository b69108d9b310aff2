"""The Cracker tutorial."""

from coverdisk.client import destinations as to
from coverdisk.client.cracker.setup import Setup
from coverdisk.gui.cracker.learning.practice_screen import PracticeScreen
from coverdisk.gui.host import Host
from coverdisk.gui.learning.course import Course
from coverdisk.gui.menus import MenuId, Menus
from coverdisk.learning.cracker.lessons import LESSONS
from coverdisk.learning.cracker.tutorial import LessonAttempt


class CrackerTutorial(PracticeScreen):
    title = "Cracker tutorial"

    def __init__(self, host: Host, then: to.Destination | None) -> None:
        game = then or to.NewCracker(Setup(), intro=False)
        self._course = Course("Cracker", LESSONS, self.pick, lambda: host.go(game))
        super().__init__(host, self._course.again)
        self.pick(0)

    def menus(self) -> Menus:
        return {MenuId.LESSON: [self.hint, *self._course.commands()]}

    def pick(self, index: int) -> None:
        self._course.open(index, self.coach)
        self.begin(LessonAttempt(self.context, LESSONS[index]))

    def update_coach(self) -> None:
        self._course.follow(self.coach, done=self.client.over)
