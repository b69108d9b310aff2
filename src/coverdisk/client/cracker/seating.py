"""Sets a table for a new game, a saved one or an autosaved one."""

from contextlib import suppress

from coverdisk.client.context import Context
from coverdisk.client.cracker.computer import HeadTable, WatchTable
from coverdisk.client.cracker.daily import DailyTable
from coverdisk.client.cracker.devious import DeviousTable
from coverdisk.client.cracker.match import MatchTable
from coverdisk.client.cracker.setup import LAST_SETUP, Setup, remember_setup, today
from coverdisk.client.cracker.table import Table
from coverdisk.client.cracker.unfinished import (
    AUTOSAVE,
    DAILY_AUTOSAVE,
    DAILY_WAS_LAST,
    find_unfinished,
)
from coverdisk.client.keeper import Keeper
from coverdisk.errors import BadInputError, MachineError
from coverdisk.storage.cracker_games import Mode, SavedCracker

_TABLES: dict[Mode, type[Table]] = {
    Mode.ORIGINAL: Table,
    Mode.DAILY: DailyTable,
    Mode.DEVIOUS: DeviousTable,
    Mode.TWO_PLAYERS: MatchTable,
    Mode.WATCH: WatchTable,
    Mode.IN_THE_HEAD: HeadTable,
}


def launched_table(context: Context, setup: Setup | None, seed: int | None) -> Table:
    return new_table(context, setup or Setup.from_setting(context.settings[LAST_SETUP]), seed)


def chosen_table(context: Context, setup: Setup) -> Table:
    """A new game of the player's choosing, which is remembered as the last set-up."""
    remember_setup(context, setup)
    return new_table(context, setup)


def new_table(context: Context, setup: Setup, seed: int | None = None) -> Table:
    """The daily code goes on from where it was left."""
    if setup.mode is not Mode.DAILY:
        return saved_table(context, setup.new_game(seed))
    keeper = Keeper(context, DAILY_AUTOSAVE)
    saved = keeper.resume()
    if not isinstance(saved, SavedCracker) or saved.date != today():
        saved = _recorded_daily(context) or setup.new_game()
    return _table(context, saved, keeper)


def _recorded_daily(context: Context) -> SavedCracker | None:
    """Today's game, if it was finished in another running copy."""
    from coverdisk.storage.recording import recorded_daily

    with suppress(BadInputError, MachineError):
        return recorded_daily(today(), context.notify)
    return None


def saved_table(context: Context, saved: SavedCracker, keeper: Keeper | None = None) -> Table:
    keeper = keeper or Keeper(context, DAILY_AUTOSAVE if saved.date == today() else AUTOSAVE)
    return _table(context, saved, keeper)


def resumed_table(context: Context) -> Table | None:
    """For the game that `find_unfinished` gives."""
    if not (found := find_unfinished(context)):
        return None
    name, _ = found
    keeper = Keeper(context, name)
    if isinstance(saved := keeper.resume(), SavedCracker):
        return _table(context, saved, keeper)
    keeper.close()
    return None


def _table(context: Context, saved: SavedCracker, keeper: Keeper) -> Table:
    context.remember(DAILY_WAS_LAST, saved.date == today())
    return _TABLES[saved.mode](context, saved, keeper)
