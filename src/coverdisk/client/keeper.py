"""Autosaving, as a game in play sees it: it never raises, and it never nags."""

from coverdisk.client.context import Context
from coverdisk.errors import MachineError
from coverdisk.storage.autosave import Autosave
from coverdisk.storage.files import Saved


class Keeper:
    """Holds one autosave slot of the game `name` until it is closed."""

    def __init__(self, context: Context, name: str) -> None:
        self._autosave = Autosave(name)
        self._notify = context.notify
        self._failing = False

    def peek(self) -> Saved | None:
        """The game that `resume` would go on with."""
        return self._reported(self._autosave.peek())

    def resume(self) -> Saved | None:
        return self._reported(self._autosave.resume())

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

    def _reported(self, saved: Saved | None) -> Saved | None:
        while self._autosave.notices:
            self._notify(self._autosave.notices.pop(0))
        return saved
