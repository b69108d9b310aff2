"""The Hexx puzzles."""

from functools import partial

from coverdisk.client import destinations as to
from coverdisk.client.hexx.study_source import StudySource
from coverdisk.gui.hexx.learning.exercise_screen import ExerciseScreen
from coverdisk.gui.hexx.learning.puzzle_sheet import PuzzleSheet
from coverdisk.gui.host import Host
from coverdisk.gui.learning.exercise_list import ExerciseEntry
from coverdisk.gui.menus import Command, Keys, MenuId, Menus
from coverdisk.learning.hexx.exercise import Phase
from coverdisk.learning.hexx.puzzle_book import COLLECTION_NAMES, Collection, PuzzleBook
from coverdisk.learning.hexx.solving import Briefing, PuzzleAttempt


class HexxPuzzles(ExerciseScreen):
    title = "Hexx puzzles"
    column_share = 0.25
    exercise: PuzzleAttempt

    def __init__(self, host: Host) -> None:
        book = PuzzleBook(host.context)
        self._browse = Command("All puzzles", self._show_all, "Ctrl+L")
        super().__init__(host, self._browse)
        self._book = book
        self._briefing: Briefing | None = None
        self._begin()

    def menus(self) -> Menus:
        return {
            MenuId.PUZZLE: [
                self.hint,
                Command("Take back a wrong move", lambda: self.exercise.retry(), Keys.Undo),
                Command("Start again", partial(self._step, 0), "Ctrl+R"),
                Command("Study this puzzle", self._study),
                None,
                Command("Previous puzzle", partial(self._step, -1), "Ctrl+Left"),
                Command("Next puzzle", partial(self._step, 1), "Ctrl+Right"),
                self._browse,
            ]
        }

    def pick(self, index: int) -> None:
        self._open(list(Collection)[index])

    def update_coach(self) -> None:
        book = self._book
        if self._briefing != self.exercise.briefing:
            self._briefing = self.exercise.briefing
            self.coach.teach(book.caption, *self._briefing)
        entries = [
            ExerciseEntry(name, "", name, book.progress(each), all(book.solved(each)))
            for each, name in COLLECTION_NAMES.items()
        ]
        self.coach.exercises.present(entries, list(Collection).index(book.collection))
        if self.exercise.phase is Phase.FAILED:
            self.coach.offer(Command("Try again", self.exercise.retry), due=True)
        else:
            done = self.exercise.phase is Phase.SOLVED
            self.coach.offer(Command("Next puzzle" if done else "Skip", self._go_on), due=done)

    def _step(self, puzzles: int) -> None:
        self._book.step(puzzles)
        self._begin()

    def _go_on(self) -> None:
        self._book.go_on()
        self._begin()

    def _open(self, collection: Collection, number: int | None = None) -> None:
        self._book.open(collection, number)
        self._begin()

    def _begin(self) -> None:
        self._briefing = None
        self.begin(self._book.attempt(self.show_exercise))

    def _study(self) -> None:
        self.host.go(to.Study(StudySource.of_board(self.context, self._book.puzzle.board)))

    def _show_all(self) -> None:
        self.host.open_sheet(PuzzleSheet(self._book, self._open))
