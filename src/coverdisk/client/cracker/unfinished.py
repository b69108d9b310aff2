"""Finds the game that the launcher offers to resume."""

from contextlib import closing

from coverdisk.client.context import Context
from coverdisk.client.cracker.setup import today
from coverdisk.client.keeper import Keeper
from coverdisk.storage.cracker_games import SavedCracker
from coverdisk.storage.settings import Setting

AUTOSAVE = "cracker"
# The daily code has an autosave of its own, so that no other game can push it out.
DAILY_AUTOSAVE = "cracker-daily"
DAILY_WAS_LAST = Setting("cracker.daily_was_last", False)


def find_unfinished(context: Context) -> tuple[str, SavedCracker] | None:
    """The name of its autosave, and the game. Of a daily code and another, the last played."""
    names = [AUTOSAVE, DAILY_AUTOSAVE]
    for name in reversed(names) if context.settings[DAILY_WAS_LAST] else names:
        with closing(Keeper(context, name)) as keeper:
            saved = keeper.peek()
        if isinstance(saved, SavedCracker) and (name == AUTOSAVE or _is_under_way(saved)):
            return name, saved
    return None


def _is_under_way(daily: SavedCracker) -> bool:
    return daily.date == today() and bool(daily.game.clues) and not daily.game.outcome
