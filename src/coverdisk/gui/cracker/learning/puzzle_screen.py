"""The Cracker puzzles."""

from functools import partial

from coverdisk.client.cracker import words
from coverdisk.gui.cracker.controls import KEYS, PENCIL_KEYS
from coverdisk.gui.cracker.learning.practice_screen import PracticeScreen
from coverdisk.gui.host import Host
from coverdisk.gui.kit.labels import announce
from coverdisk.gui.learning.exercise_list import ExerciseEntry
from coverdisk.gui.menus import Command, MenuId, Menus
from coverdisk.learning.cracker.puzzles import GRADES, LAST_GRADE
from coverdisk.learning.cracker.solving import TASK, PuzzleAttempt


class CrackerPuzzles(PracticeScreen):
    title = "Cracker puzzles"
    keys = KEYS | PENCIL_KEYS
    client: PuzzleAttempt

    def __init__(self, host: Host) -> None:
        self._give_up = Command("Give up", lambda: self.client.give_up(), "Ctrl+G")
        self._steps = [
            Command(text, partial(self._step, step), keys, lambda: self.client.given_up)
            for text, step, keys in (("Step back", -1, "PgUp"), ("Step on", 1, "PgDown"))
        ]
        super().__init__(host, self._give_up)
        self.pick(self.context.settings[LAST_GRADE])

    def menus(self) -> Menus:
        onward = Command("Next puzzle", self._go_on, "Ctrl+Right")
        return {MenuId.PUZZLE: [self.hint, self._give_up, *self._steps, onward]}

    def pick(self, index: int) -> None:
        self.context.remember(LAST_GRADE, index)
        attempt = PuzzleAttempt(self.context, GRADES[index])
        self.coach.teach(
            f"{attempt.grade.name} · puzzle {attempt.number}", "Last guess", attempt.grade.tip, TASK
        )
        self.begin(attempt)
        clues = (
            words.clue(number, clue) for number, clue in enumerate(attempt.view.clues, start=1)
        )
        announce(self, ". ".join(clues))

    def update_coach(self) -> None:
        settings, done = self.context.settings, self.client.over
        entries = [
            ExerciseEntry(g.name, "", g.name, f"{settings[g.solved]:,} solved") for g in GRADES
        ]
        self.coach.exercises.present(entries, GRADES.index(self.client.grade))
        client = self.client
        self.coach.set_aids(self._steps if client.given_up else [self.hint, self._give_up])
        due = client.won or (client.given_up and client.step == client.steps)
        self.coach.offer(Command("Next puzzle" if done else "Skip", self._go_on), due=due)

    def _step(self, steps: int) -> None:
        self.client.show_step(self.client.step + steps)

    def _go_on(self) -> None:
        self.client.skip()
        self.pick(GRADES.index(self.client.grade))
