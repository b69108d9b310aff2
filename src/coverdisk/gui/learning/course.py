"""Leads a player through a tutorial's lessons, and then into a game."""

from collections.abc import Callable, Sequence
from functools import partial

from coverdisk.gui.learning.coach import Coach
from coverdisk.gui.learning.exercise_list import ExerciseEntry
from coverdisk.gui.menus import Command, Items
from coverdisk.learning.script import Script


class Course:
    """`pick` sets up a lesson, and `play` leaves the tutorial for the `game` itself."""

    def __init__(
        self,
        game: str,
        lessons: Sequence[Script],
        pick: Callable[[int], None],
        play: Callable[[], None],
    ) -> None:
        self._game, self._lessons = game, lessons
        self._pick, self._play = pick, play
        self._done: set[int] = set()
        self.number = 0
        self.again = Command("Again", partial(self._step, 0), "Ctrl+R")

    def commands(self) -> Items:
        return [
            self.again,
            Command("Previous lesson", partial(self._step, -1), "Ctrl+Left"),
            Command("Next lesson", partial(self._step, 1), "Ctrl+Right"),
        ]

    def open(self, number: int, coach: Coach) -> None:
        self.number, lesson = number, self._lessons[number]
        caption = f"Lesson {number + 1} of {len(self._lessons)}"
        coach.teach(caption, lesson.title, lesson.rule, lesson.task)

    def follow(self, coach: Coach, *, done: bool) -> None:
        if done:
            self._done.add(self.number)
        entries = [
            ExerciseEntry(
                f"Lesson {n + 1}: {lesson.title}", str(n + 1), lesson.title, done=n in self._done
            )
            for n, lesson in enumerate(self._lessons)
        ]
        coach.exercises.present(entries, self.number)
        if self.number == len(self._lessons) - 1:
            coach.offer(Command(f"Play {self._game}", self._play), due=done)
        else:
            onward = Command("Next lesson" if done else "Skip", partial(self._step, 1))
            coach.offer(onward, due=done)

    def _step(self, lessons: int) -> None:
        if 0 <= self.number + lessons < len(self._lessons):
            self._pick(self.number + lessons)
