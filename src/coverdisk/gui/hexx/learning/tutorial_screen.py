"""The two Hexx tutorials: the rules, and how to play well."""

from coverdisk.client import destinations as to
from coverdisk.client.hexx.setup import quick_game, remember_setup
from coverdisk.gui.hexx.learning.exercise_screen import ExerciseScreen
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.inputs import Choice
from coverdisk.gui.learning.course import Course
from coverdisk.gui.menus import Command, MenuId, Menus
from coverdisk.learning.hexx.exercise import Phase
from coverdisk.learning.hexx.lessons import RULES_LESSONS
from coverdisk.learning.hexx.strategy_lessons import STRATEGY_LESSONS
from coverdisk.learning.hexx.tutorial import LessonAttempt

_TUTORIALS = RULES_LESSONS, STRATEGY_LESSONS  # Of one length, as the coach's list cannot change.
_NAMES = {0: "The rules", 1: "Play well"}
_TABS_HEIGHT = 26


class HexxTutorial(ExerciseScreen):
    title = "Hexx tutorial"

    def __init__(self, host: Host, then: to.Destination | None) -> None:
        self._then = then
        self._courses = [Course("Hexx", lessons, self.pick, self._play) for lessons in _TUTORIALS]
        super().__init__(host, Command("Again", self._resume, "Ctrl+R"))
        self._tutorial = Choice(self, "Tutorial", _NAMES, 0, lambda _: self._switch())
        self.pick(0)

    @property
    def _course(self) -> Course:
        return self._courses[self._tutorial.value]

    def menus(self) -> Menus:
        return {MenuId.LESSON: [self.hint, *self._course.commands()]}

    def pick(self, index: int) -> None:
        self._course.open(index, self.coach)
        lesson = _TUTORIALS[self._tutorial.value][index]
        self.begin(LessonAttempt(self.context, lesson, self.show_exercise))

    def arrange_column(self, box: Box) -> None:
        box.cut_top(_TABS_HEIGHT, gap=6).place(self._tutorial)
        box.place(self.coach)

    def _switch(self) -> None:
        self.menus_changed.emit()
        self._resume()

    def _resume(self) -> None:
        self.pick(self._course.number)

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
