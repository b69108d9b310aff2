"""Seats the people at this desk, and the computer, at a game of Hexx."""

from pathlib import Path

from coverdisk.client.autosaver import Autosaver
from coverdisk.client.context import Context
from coverdisk.client.hexx.client import HexxClient
from coverdisk.client.hexx.series import unaided_games
from coverdisk.client.hexx.setup import Setup, last_setup
from coverdisk.client.online.remote import RemoteGame
from coverdisk.client.records.rating import rating_history
from coverdisk.hexx import Side
from coverdisk.protocol.hexx import HexxUpdate
from coverdisk.referee.hexx.computer import HexxComputer
from coverdisk.referee.hexx.referee import HexxReferee
from coverdisk.referee.local import LocalGame
from coverdisk.saved.hexx import SavedHexx
from coverdisk.storage.autosave import Autosave
from coverdisk.storage.seats import SavedSeat


def new_client(context: Context, setup: Setup | None, seed: int | None = None) -> HexxClient:
    saved = _new_game(context, setup or last_setup(context.settings), seed)
    return client_of(context, saved, Autosaver(context))


def trial_client(context: Context, setup: Setup) -> HexxClient:
    """Its games are neither autosaved nor recorded."""
    client = client_of(context, _new_game(context, setup), None)
    client.message = f"This trial is not recorded. {client.message}"
    return client


def client_of(
    context: Context, saved: SavedHexx, store: Autosaver | None, path: Path | None = None
) -> HexxClient:
    def connect(setup: Setup) -> LocalGame[Side, HexxUpdate]:
        return _local_game(context, _new_game(context, setup), store and Autosaver(context))

    return HexxClient(context, _local_game(context, saved, store), connect, path)


def seated_client(context: Context, seat: SavedSeat, autosave: Autosave) -> HexxClient:
    """Of a game on a server. Any that is set up from it is played at this desk."""

    def connect(setup: Setup) -> LocalGame[Side, HexxUpdate]:
        return _local_game(context, _new_game(context, setup), Autosaver(context))

    return HexxClient(context, RemoteGame[HexxUpdate](context, seat, autosave), connect)


def _new_game(context: Context, setup: Setup, seed: int | None = None) -> SavedHexx:
    """Match me takes its strength from the player's rating now, and keeps it for the game."""
    if any(player.rating for player in setup.players.values()):
        setup = setup.matched_to(rating_history(unaided_games(context))[-1])
    return setup.new_game(seed)


def _local_game(
    context: Context, saved: SavedHexx, store: Autosaver | None
) -> LocalGame[Side, HexxUpdate]:
    referee = HexxReferee(saved, store=store, now=context.now)
    people = [side for side, player in saved.players.items() if not player.level]
    seed = referee.computer_seed
    computers = {side: HexxComputer(context.engines, context.later, seed) for side in Side}
    return LocalGame(referee, people, computers, store, context.alarm or context.later)
