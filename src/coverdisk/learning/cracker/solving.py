"""Plays one puzzle. A wrong answer earns no marks: it is shown the clues that it breaks."""

from coverdisk.client.context import Context
from coverdisk.client.cracker import words
from coverdisk.client.cracker.draft import Draft
from coverdisk.cracker import Code, mark
from coverdisk.learning.cracker.practice import PracticeTable
from coverdisk.learning.cracker.puzzles import Grade, make_puzzle

TASK = "These marks leave exactly one code. Find it."


class PuzzleTable(PracticeTable):
    """The puzzle of its grade that the player has reached."""

    def __init__(self, context: Context, grade: Grade) -> None:
        self.grade, self.number = grade, context.settings[grade.reached]
        self._puzzle = make_puzzle(grade, self.number)
        self._given, self._given_up = 0, False
        super().__init__(context, self._puzzle)

    @property
    def won(self) -> bool:
        return self.solved and not self._given_up

    def pass_by(self) -> None:
        """The next table of this grade gets the next puzzle."""
        self.context.remember(self.grade.reached, self.number + 1)

    def ask_for_hint(self) -> None:
        """Gives away one more marble from the top each time, but never the last."""
        if self.refusal:
            self.say(self.refusal)
            return
        marbles = self._puzzle.code.marbles
        self._given = min(self._given + 1, len(marbles) - 1)
        self.kept, self.rejected = set(range(self._given)), None
        self._keep_only(self._puzzle.code)
        self.say(f"Hint: the code starts with {words.colours(marbles[: self._given])}.")

    def give_up(self) -> None:
        """Shows the answer. The puzzle does not count as solved."""
        if not self.solved:
            self._given_up = True
            self._finish()

    def _guess(self, guess: Code) -> None:
        clues = enumerate(self.view.clues, start=1)
        if broken := [(number, clue) for number, clue in clues if not clue.allows(guess)]:
            number, clue = broken[0]
            earned = words.marks(mark(clue.guess, guess))
            self._keep_only(guess)
            self.rejected = guess
            self.say(f"No. If that were the code, guess {number} would have earned {earned}.")
            return
        self.context.remember(self.grade.solved, self.context.settings[self.grade.solved] + 1)
        self._finish()

    def _keep_only(self, marbles: Code) -> None:
        self.draft = Draft([m if place in self.kept else None for place, m in enumerate(marbles)])

    def _finish(self) -> None:
        self.solved, self.rejected = True, None
        self.pass_by()
        super()._guess(self._puzzle.code)

    def _describe(self) -> str:
        if self.solved:
            answer = f"Only {words.colours(self._puzzle.code)} fits every mark."
            return answer if self._given_up else f"Solved! {answer}"
        return "Fill the last column. A wrong answer can be tried again."
