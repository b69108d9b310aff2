"""Autosaving, as a game in play sees it: it never raises, and it never nags."""

from collections.abc import Callable
from contextlib import suppress

from coverdisk.client.context import Context
from coverdisk.errors import BadInputError, MachineError
from coverdisk.storage.autosave import Autosave, StoredGame, stored_games
from coverdisk.storage.files import Saved


class Keeper:
    """Holds one autosave slot of the game `name` until it is closed."""

    def __init__(self, context: Context, name: str) -> None:
        self._autosave = Autosave()
        self._name = name
        self._notify = context.notify
        self._failing = False

    def peek(self) -> Saved | None:
        """The game that `resume` would go on with."""
        return self._newest(StoredGame.load)

    def resume(self) -> Saved | None:
        return self._newest(lambda game: self._autosave.claim(game.id))

    def claim(self, game_id: str) -> Saved:
        return self._autosave.claim(game_id)

    def keep(self, saved: Saved | None) -> None:
        """Store the game, or with None forget it. A failure is told once, until a write works."""
        try:
            if saved:
                self._autosave.write(saved)
            else:
                self._autosave.discard()
        except MachineError as error:
            if not self._failing:
                self._notify(f"{error} Play goes on, without an autosave.")
            self._failing = True
        else:
            self._failing = self._failing and not saved

    def close(self) -> None:
        self._autosave.close()

    def _newest(self, load: Callable[[StoredGame], Saved]) -> Saved | None:
        for game in stored_games(self._notify):
            free = not game.in_use or game.id == self._autosave.id
            if free and game.path.parent.name == self._name:
                with suppress(BadInputError, MachineError):
                    return load(game)
        return None
