"""A table that is played like any other, and leaves no trace. Lessons and puzzles extend it."""

from coverdisk.client.context import Context
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.client.keeper import Keeper
from coverdisk.cracker import Code, Game, IllegalGuessError
from coverdisk.storage.cracker_games import Pencil, SavedCracker


class PracticeTable(Table):
    """It is over once `solved`, whatever the marks. `rejected` is the last wrong answer."""

    def __init__(self, context: Context, game: Game) -> None:
        self.solved = False
        self.rejected: Code | None = None
        super().__init__(context, SavedCracker(game=game), Keeper(context, "cracker-practice"))

    @property
    def turn(self) -> Turn:
        return Turn.OVER if self.solved else Turn.GUESS

    @property
    def refusal(self) -> str | None:
        return self._describe() if self.solved else None

    @property
    def won(self) -> bool:
        return self.solved

    def set_pencil(self, pencil: Pencil) -> None:
        raise IllegalGuessError("Pencil marks are for whole games.")

    def _proceed(self) -> None:
        """Nothing is asked of the engine."""

    def _record(self) -> None:
        """Practice is not recorded."""

    def _keep(self) -> None:
        """Nor is it autosaved."""
