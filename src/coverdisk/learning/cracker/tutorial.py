"""Plays one lesson of the tutorial, under the real rules."""

from dataclasses import replace

from coverdisk.client.context import Context
from coverdisk.client.cracker import words
from coverdisk.cracker import Code
from coverdisk.learning.cracker.lessons import Lesson
from coverdisk.learning.cracker.practice import PracticeTable


class LessonTable(PracticeTable):
    """A wrong guess is marked like any other. The oldest makes way, so guesses never run out."""

    def __init__(self, context: Context, lesson: Lesson) -> None:
        self._lesson = lesson
        super().__init__(context, lesson.start)

    @property
    def code(self) -> Code | None:
        return self._lesson.start.code if self.solved or not self._lesson.covered else None

    def ask_for_hint(self) -> None:
        self.say(self.refusal or f"Try {words.colours(self._lesson.answer)}.")

    def _guess(self, guess: Code) -> None:
        start = self._lesson.start
        clue = start.play(guess)[0].clues[-1]
        self.solved = self._lesson.is_done(clue)
        tries = [*self.view.clues[len(start.clues) :], clue]
        if not self.solved and len(start.clues) + len(tries) == start.size.guesses:
            del tries[0]
        self._advance(replace(start, clues=(*start.clues, *tries)))

    def _describe(self) -> str:
        lesson, clues = self._lesson, self.view.clues
        if clues == lesson.start.clues:
            shown = f"The code is {words.colours(self.code)}. " if self.code else ""
            return shown + words.invitation(self.view.size)
        return f"{words.marks(clues[-1].marks)}. {lesson.moral if self.solved else lesson.miss}"
