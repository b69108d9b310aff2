"""The computer's seats at Cracker."""

from coverdisk.cracker import Code
from coverdisk.engines.client import Engines
from coverdisk.engines.cracker.requests import Appraisal, BestGuess, CountCodes, Evade
from coverdisk.protocol.commands import CheckMarks, Guess, HideCode
from coverdisk.protocol.cracker import CrackerUpdate
from coverdisk.referee.computer import Computer, Later
from coverdisk.saved.cracker import Mode

# The least time between two guesses that the referee marks, so that each can be followed.
PAUSE_SECONDS = 1.3


class ComputerBreaker(Computer[CrackerUpdate]):
    """Plays the best guess. A person may slip, so it first checks marks that were given by hand."""

    def _respond(self, update: CrackerUpdate) -> None:
        def guess(best: Appraisal) -> None:
            split = tuple((red, white, codes) for (red, white), codes in best.split.items())
            self.send(Guess(str(best.guess), update.moves, split))

        if update.allows(CheckMarks):
            self._ask(CountCodes(update.view), lambda survey: self.send(CheckMarks(survey.clash)))
        elif update.allows(Guess):
            pause = PAUSE_SECONDS if update.moves else PAUSE_SECONDS / 2
            self._ask(
                BestGuess(update.view), guess, pause=pause * (update.shown.mode is Mode.WATCH)
            )


class DeviousMaker(Computer[CrackerUpdate]):
    """Answers each guess with a code that fits every mark and leaves the most codes open."""

    def __init__(self, engines: Engines, later: Later, seed: int) -> None:
        super().__init__(engines, later)
        self._seed = seed

    def _respond(self, update: CrackerUpdate) -> None:
        if update.pending:
            evade = Evade(update.view, Code.parse(update.pending), self._seed)
            self._ask(evade, lambda evasion: self.send(HideCode(str(evasion.witness))))
        elif not update.moves:
            # Wakes the worker, so that the first guess is marked as promptly as the rest.
            self._ask(CountCodes(update.view), lambda _: None)
