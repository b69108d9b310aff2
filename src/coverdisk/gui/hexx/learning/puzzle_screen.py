"""The Hexx puzzles."""

from functools import partial

from coverdisk.gui.hexx.learning.exercise_screen import ExerciseScreen
from coverdisk.gui.hexx.learning.puzzle_sheet import PuzzleSheet
from coverdisk.gui.host import Host
from coverdisk.gui.learning.exercise_list import ExerciseEntry
from coverdisk.gui.menus import Command, Keys, MenuId, Menus
from coverdisk.learning.hexx.exercise import Phase
from coverdisk.learning.hexx.puzzles import GRADES, all_puzzles
from coverdisk.learning.hexx.solving import TIPS, PuzzleAttempt, brief_of, title_of


class HexxPuzzles(ExerciseScreen):
    title = "Hexx puzzles"
    column_share = 0.25

    def __init__(self, host: Host) -> None:
        puzzles = all_puzzles()
        self._browse = Command("All puzzles", self._show_all, "Ctrl+L")
        super().__init__(host, self._browse)
        self._puzzles, self._number = puzzles, -1
        self._open(self._next_unsolved())

    def menus(self) -> Menus:
        return {
            MenuId.PUZZLE: [
                self.hint,
                Command("Take back a wrong move", lambda: self.exercise.retry(), Keys.Undo),
                Command("Start again", partial(self._step, 0), "Ctrl+R"),
                None,
                Command("Previous puzzle", partial(self._step, -1), "Ctrl+Left"),
                Command("Next puzzle", partial(self._step, 1), "Ctrl+Right"),
                self._browse,
            ]
        }

    def pick(self, index: int) -> None:
        """The first of a grade that is still to be solved."""
        numbers = self._graded(list(GRADES)[index])
        self._open(next((n for n in numbers if not self._is_solved(n)), numbers[0]))

    def update_coach(self) -> None:
        entries = []
        for moves, grade in GRADES.items():
            solved = list(map(self._is_solved, self._graded(moves)))
            entries.append(
                ExerciseEntry(grade, "", grade, f"{sum(solved)} of {len(solved)}", all(solved))
            )
        self.coach.exercises.present(entries, list(GRADES).index(self._puzzles[self._number].moves))
        if self.exercise.phase is Phase.FAILED:
            self.coach.offer(Command("Try again", self.exercise.retry), due=True)
        else:
            done = self.exercise.phase is Phase.SOLVED
            onward = partial(self._open, self._next_unsolved())
            self.coach.offer(Command("Next puzzle" if done else "Skip", onward), due=done)

    def _graded(self, moves: int) -> list[int]:
        return [number for number, puzzle in enumerate(self._puzzles) if puzzle.moves == moves]

    def _is_solved(self, number: int) -> bool:
        return self.context.settings[self._puzzles[number].solved]

    def _next_unsolved(self) -> int:
        """With all the others solved, simply the next."""
        count = len(self._puzzles)
        onward = [(self._number + step) % count for step in range(1, count + 1)]
        return next((n for n in onward if n != self._number and not self._is_solved(n)), onward[0])

    def _step(self, puzzles: int) -> None:
        self._open((self._number + puzzles) % len(self._puzzles))

    def _open(self, number: int) -> None:
        self._number, puzzle = number, self._puzzles[number]
        caption = [f"Puzzle {number + 1}", puzzle.board_name, "solved" * self._is_solved(number)]
        heading = " · ".join(filter(None, caption))
        self.coach.teach(heading, title_of(puzzle), TIPS[puzzle.moves], brief_of(puzzle))
        self.begin(PuzzleAttempt(self.context, puzzle, self.show_exercise))

    def _show_all(self) -> None:
        solved = list(map(self._is_solved, range(len(self._puzzles))))
        self.host.open_sheet(PuzzleSheet(self._puzzles, solved, self._number, self._open))
