"""A game that is played like any other, and leaves no trace. Lessons and puzzles extend it."""

from dataclasses import replace

from coverdisk.client.actions import Action, Change, Place, unless
from coverdisk.client.context import Context
from coverdisk.client.cracker.client import CrackerClient
from coverdisk.client.cracker.editor import Task, Wanted
from coverdisk.client.cracker.local import local_game
from coverdisk.client.cracker.scene import Scene
from coverdisk.cracker import Code, Game
from coverdisk.storage.cracker_games import SavedCracker
from coverdisk.storage.settings import Setting


class Practice(CrackerClient):
    """It is over once `solved`, whatever the marks. `rejected` is the last wrong answer."""

    def __init__(self, context: Context, game: Game) -> None:
        self.solved = self.won = False
        self.rejected: Code | None = None
        start = SavedCracker(game=game)
        super().__init__(
            context, local_game(context, start, None), lambda _: local_game(context, start, None)
        )

    @property
    def scene(self) -> Scene:
        """A wrong answer stays as a ghost, beside the clues it breaks, until the next begins."""
        scene = super().scene
        if not self.rejected or self.editor.touched:
            return scene
        broken = [n for n, clue in enumerate(scene.clues) if not clue.allows(self.rejected)]
        return replace(scene, ghost=self.rejected, flagged=broken)

    def actions(self) -> list[Action]:
        refusal = unless(not self.solved, self.message)
        hint = Action("hint", "Hint", self._ask_for_hint, Place.MOVE, "Ctrl+T", refusal)
        return [
            hint,
            *(each for each in self._button_actions() if each.id in ("take-back", "submit")),
        ]

    def _repeats(self, guess: Code) -> str:
        return ""

    def _may_use(self, aid: Setting[bool]) -> bool:
        return False

    def _task(self) -> Task:
        return Task(self.model.view, None if self.solved else Wanted.GUESS, self._describe())

    def _go_to(self, game: Game) -> None:
        """Show `game` as if a guess had led to it."""
        self._join(local_game(self.context, SavedCracker(game=game), None))
        self.say(self.message, Change.MOVE)
