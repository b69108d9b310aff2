"""Makes the client for a destination."""

from pathlib import Path

from coverdisk.client import destinations as to
from coverdisk.client.autosaver import Autosaver
from coverdisk.client.context import Context
from coverdisk.client.cracker import local as cracker
from coverdisk.client.cracker.client import CrackerClient
from coverdisk.client.hexx import local as hexx
from coverdisk.client.hexx.client import HexxClient
from coverdisk.client.hexx.setup import Setup as HexxSetup
from coverdisk.errors import BadInputError
from coverdisk.hexx import Board
from coverdisk.saved import Saved
from coverdisk.saved.hexx import SavedHexx
from coverdisk.storage.autosave import Autosave, record_finished
from coverdisk.storage.files import load
from coverdisk.storage.seats import SavedSeat


def destination_of(path: Path) -> to.NewHexx | to.OpenSaved:
    """The saved game in a file, or a new game on the board in it."""
    notices: list[str] = []
    if isinstance(loaded := load(path, notices.append), Board):
        return to.NewHexx(HexxSetup(loaded), notices=tuple(notices))
    return to.OpenSaved(loaded, path)


def open_client(context: Context, destination: to.Play) -> HexxClient | CrackerClient:
    """Raises `BadInputError` for a game that cannot be resumed."""
    record_finished(context.notify)
    autosave = Autosave()
    path: Path | None = None
    saved: Saved | SavedSeat
    match destination:
        case to.NewHexx(setup, seed):
            return hexx.new_client(context, setup, seed)
        case to.NewCracker(choices, seed):
            return cracker.new_client(context, choices, seed)
        case to.OpenSaved(saved, path):
            if path:
                context.add_recent_file(path)
        case to.Resume(game_id):
            saved = autosave.claim(game_id)
    if not isinstance(saved, Saved):
        return _seated_client(context, saved, autosave)
    if isinstance(saved, SavedHexx):
        return hexx.client_of(context, saved, Autosaver(context, autosave), path)
    return cracker.client_of(context, saved, Autosaver(context, autosave), path)


def _seated_client(
    context: Context, seat: SavedSeat, autosave: Autosave
) -> HexxClient | CrackerClient:
    try:
        if seat.summary.shown.game == "hexx":
            return hexx.seated_client(context, seat, autosave)
        return cracker.seated_client(context, seat, autosave)
    except BadInputError:
        autosave.close()
        raise
