"""Plays one puzzle. A wrong answer earns no marks: it is shown the clues that it breaks."""

from dataclasses import replace

from coverdisk.client.actions import Change
from coverdisk.client.context import Context
from coverdisk.client.cracker import words
from coverdisk.client.cracker.editor import Task
from coverdisk.client.cracker.panels import Panels
from coverdisk.client.cracker.scene import Scene
from coverdisk.cracker import Code, mark
from coverdisk.engines.cracker.explanations import explained
from coverdisk.learning.cracker.practice import Practice
from coverdisk.learning.cracker.puzzles import Grade, make_puzzle, solution_of

TASK = "These marks leave exactly one code. Find it."


class PuzzleAttempt(Practice):
    """The puzzle of its grade that the player has reached.

    Hints are the steps of its solution, short of the last. Giving up goes through them all.
    """

    def __init__(self, context: Context, grade: Grade) -> None:
        self.grade, self.number = grade, context.settings[grade.reached]
        self._puzzle = make_puzzle(grade, self.number)
        self._solution = solution_of(self._puzzle.view)
        self.step = 0
        """The number of the solution's step that is on show, or 0."""
        self.given_up = False
        super().__init__(context, self._puzzle)

    @property
    def steps(self) -> int:
        return len(self._solution.reasons)

    @property
    def scene(self) -> Scene:
        scene = super().scene
        if not self.given_up:
            return scene
        settled = tuple(held[0] if len(held) == 1 else None for held in self.possible or ())
        code = self._puzzle.code if self.step == self.steps else None
        return replace(
            scene, active=len(scene.clues), draft=settled, code=code, lit=self.reason.lit
        )

    @property
    def panels(self) -> Panels:
        return replace(super().panels, pencil={} if self.solved else self.model.pencil)

    def skip(self) -> None:
        """The next attempt at this grade gets the next puzzle."""
        self.context.remember(self.grade.reached, self.number + 1)

    def give_up(self) -> None:
        """Show the solution from its first step. The puzzle does not count as solved."""
        if not self.solved:
            self.solved = self.given_up = True
            self.skip()
            self.editor.begin(self._task())
            self.show_step(1)

    def show_step(self, number: int) -> None:
        self.step, self.rejected = min(max(1, number), self.steps), None
        self.reason = explained(self._solution.reasons[self.step - 1], self._puzzle.view)
        self.possible = self._solution.possible[self.step - 1]
        self.say(self._describe_step(), Change.HINT)

    def submit_marbles(self, marbles: Code) -> None:
        if number := self.model.view.ruled_out_by(marbles):
            earned = words.marks(mark(self.model.view.clues[number - 1].guess, marbles))
            self.editor.begin(self._task(), kept_from=marbles)
            self.rejected = marbles
            told = f"No. If that were the code, guess {number} would have earned {earned}."
            self.say(told, Change.REFUSAL)
        else:
            self.context.remember(self.grade.solved, self.context.settings[self.grade.solved] + 1)
            self.solved, self.won, self.rejected = True, True, None
            self.skip()
            self._go_to(self._puzzle.play(self._puzzle.code)[0])

    def _ask_for_hint(self) -> None:
        self.show_step(min(self.step + 1, self.steps - 1))

    def _task(self) -> Task:
        refusal = "You gave up on this one. Step through its solution, or go on to the next."
        return Task(self.model.view, refusal=refusal) if self.given_up else super()._task()

    def _describe_step(self) -> str:
        told = f"Step {self.step} of {self.steps}. {self.reason.text}"
        if self.given_up and self.step == self.steps:
            return f"{told} So the code is {words.colours(self._puzzle.code)}."
        last_hint = not self.given_up and self.step == self.steps - 1
        return f"{told} The last step is yours." if last_hint else told

    def _describe(self) -> str:
        if self.won:
            return f"Solved! Only {words.colours(self._puzzle.code)} fits every mark."
        return "Fill the last column. A wrong answer can be tried again."
