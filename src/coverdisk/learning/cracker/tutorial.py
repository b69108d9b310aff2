"""Plays one lesson of the tutorial, under the real rules."""

from dataclasses import replace

from coverdisk.client.context import Context
from coverdisk.client.cracker import words
from coverdisk.client.cracker.panels import Panels
from coverdisk.client.cracker.scene import Scene
from coverdisk.cracker import Code, Colour
from coverdisk.errors import BadInputError
from coverdisk.learning.cracker.lessons import Lesson
from coverdisk.learning.cracker.practice import Practice


class LessonAttempt(Practice):
    """A wrong guess is marked like any other. The oldest makes way, so guesses never run out."""

    def __init__(self, context: Context, lesson: Lesson) -> None:
        self._lesson = lesson
        super().__init__(context, lesson.start)

    @property
    def scene(self) -> Scene:
        uncovered = self.solved or not self._lesson.covered
        return replace(super().scene, code=self._lesson.start.code if uncovered else None)

    @property
    def panels(self) -> Panels:
        return replace(super().panels, pencil=None)

    def _require_pencil(self, colour: Colour) -> None:
        raise BadInputError("Pencil marks are for games and puzzles.")

    def submit_marbles(self, marbles: Code) -> None:
        start = self._lesson.start
        clue = start.play(marbles)[0].clues[-1]
        self.solved = self.won = self._lesson.is_done(clue)
        tries = [*self.model.view.clues[len(start.clues) :], clue]
        if not self.solved and len(start.clues) + len(tries) == start.size.guesses:
            del tries[0]
        self._go_to(replace(start, clues=(*start.clues, *tries)))

    def _ask_for_hint(self) -> None:
        self.say(f"Try {words.colours(self._lesson.answer)}.")

    def _describe(self) -> str:
        lesson, view = self._lesson, self.model.view
        if view.clues == lesson.start.clues:
            code = words.THE_CODE_IS.format(code=words.colours(lesson.start.code))
            return f"{'' if lesson.covered else code} {words.invitation(view.size)}".strip()
        marks = words.marks(view.clues[-1].marks)
        return f"{marks}. {lesson.moral if self.solved else lesson.miss}"
