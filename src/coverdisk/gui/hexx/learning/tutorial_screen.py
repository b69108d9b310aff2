"""The Hexx tutorial."""

from coverdisk.client import destinations as to
from coverdisk.client.hexx.setup import quick_game, remember_setup
from coverdisk.gui.hexx.learning.exercise_screen import ExerciseScreen
from coverdisk.gui.host import Host
from coverdisk.gui.learning.course import Course
from coverdisk.gui.menus import MenuId, Menus
from coverdisk.learning.hexx.exercise import Phase
from coverdisk.learning.hexx.lessons import LESSONS
from coverdisk.learning.hexx.tutorial import LessonAttempt


class HexxTutorial(ExerciseScreen):
    title = "Hexx tutorial"

    def __init__(self, host: Host, then: to.Destination | None) -> None:
        self._then = then
        self._course = Course("Hexx", LESSONS, self.pick, self._play)
        super().__init__(host, self._course.again)
        self.pick(0)

    def menus(self) -> Menus:
        return {MenuId.LESSON: [self.hint, *self._course.commands()]}

    def pick(self, index: int) -> None:
        self._course.open(index, self.coach)
        self.begin(LessonAttempt(self.context, LESSONS[index], self.show_exercise))

    def _play(self) -> None:
        if self._then:
            self.host.go(self._then)
            return
        with self.host.explaining("Cannot start"):
            setup = quick_game(self.context.settings)
            remember_setup(self.context, setup)
            self.host.go(to.NewHexx(setup, intro=False))

    def update_coach(self) -> None:
        self._course.follow(self.coach, done=self.exercise.phase is Phase.SOLVED)
