"""Records a game in play. Nothing here raises: trouble is told to the player."""

from coverdisk.client.context import Context
from coverdisk.errors import MachineError
from coverdisk.storage.files import Saved
from coverdisk.storage.recording import record


def record_game(context: Context, saved: Saved) -> None:
    try:
        record(saved, context.notify)
    except MachineError as error:
        context.notify(f"{error} This game is not in the records.")
