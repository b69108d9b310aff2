"""Leads a player through a tutorial's lessons, and then into a game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from coverdisk.app.script import Script
from coverdisk.gui.learning.coach import Coach
from coverdisk.gui.learning.ladder import Rung
from coverdisk.gui.menus import Command, Items

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


class Course:
    """`pick` sets up a lesson. `start_game` is for a player who did not come from the `game`."""

    def __init__(
        self,
        window: Window,
        game: str,
        lessons: Sequence[Script],
        pick: Callable[[int], None],
        start_game: Callable[[], None],
    ) -> None:
        self._window, self._game, self._lessons = window, game, lessons
        self._pick, self._start_game = pick, start_game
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
        rungs = [
            Rung(f"Lesson {n + 1}: {lesson.title}", str(n + 1), lesson.title, done=n in self._done)
            for n, lesson in enumerate(self._lessons)
        ]
        coach.ladder.present(rungs, self.number)
        if self.number == len(self._lessons) - 1:
            coach.offer(Command(f"Play {self._game}", self._finish), due=done)
        else:
            onward = Command("Next lesson" if done else "Skip", partial(self._step, 1))
            coach.offer(onward, due=done)

    def _step(self, lessons: int) -> None:
        if 0 <= self.number + lessons < len(self._lessons):
            self._pick(self.number + lessons)

    def _finish(self) -> None:
        if self._window.way_back == self._game:
            self._window.go_back()
        else:
            self._start_game()
