"""Plays one puzzle. A wrong answer earns no marks: it is shown the clues that it breaks."""

from coverdisk.client.actions import Change
from coverdisk.client.context import Context
from coverdisk.client.cracker import words
from coverdisk.cracker import Code, mark
from coverdisk.learning.cracker.practice import Practice
from coverdisk.learning.cracker.puzzles import Grade, make_puzzle

TASK = "These marks leave exactly one code. Find it."


class PuzzleAttempt(Practice):
    """The puzzle of its grade that the player has reached."""

    def __init__(self, context: Context, grade: Grade) -> None:
        self.grade, self.number = grade, context.settings[grade.reached]
        self._puzzle = make_puzzle(grade, self.number)
        self._given = 0
        super().__init__(context, self._puzzle)

    def skip(self) -> None:
        """The next attempt at this grade gets the next puzzle."""
        self.context.remember(self.grade.reached, self.number + 1)

    def give_up(self) -> None:
        """Show the answer. The puzzle does not count as solved."""
        if not self.solved:
            self._finish(won=False)

    def submit_marbles(self, marbles: Code) -> None:
        if number := self.model.view.ruled_out_by(marbles):
            earned = words.marks(mark(self.model.view.clues[number - 1].guess, marbles))
            self.editor.begin(self._task(), kept_from=marbles)
            self.rejected = marbles
            told = f"No. If that were the code, guess {number} would have earned {earned}."
            self.say(told, Change.REFUSAL)
        else:
            self.context.remember(self.grade.solved, self.context.settings[self.grade.solved] + 1)
            self._finish(won=True)

    def _ask_for_hint(self) -> None:
        """Gives away one more marble from the top each time, but never the last."""
        marbles = self._puzzle.code.marbles
        self._given = min(self._given + 1, len(marbles) - 1)
        self.editor.kept, self.rejected = set(range(self._given)), None
        self.editor.begin(self._task(), kept_from=self._puzzle.code)
        self.say(f"Hint: the code starts with {words.colours(marbles[: self._given])}.")

    def _finish(self, *, won: bool) -> None:
        self.solved, self.won, self.rejected = True, won, None
        self.skip()
        self._go_to(self._puzzle.play(self._puzzle.code)[0])

    def _describe(self) -> str:
        if self.solved:
            answer = f"Only {words.colours(self._puzzle.code)} fits every mark."
            return f"Solved! {answer}" if self.won else answer
        return "Fill the last column. A wrong answer can be tried again."
