"""Runs the server of an invitation."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from coverdisk.client.network import ServerListener
from coverdisk.errors import BadInputError, MachineError
from coverdisk.network.interfaces import listening_address
from coverdisk.network.job import Job
from coverdisk.server.app import PortTakenError, serving
from coverdisk.server.errors import RequestError
from coverdisk.server.lobby import Lobby
from coverdisk.server.options import Options


async def serve(job: Job, folder: Path, ports: Sequence[int], listener: ServerListener) -> None:
    """Until it is cancelled. It holds one game, so that no guest can start another on it."""
    host = listening_address()
    try:
        for port in ports:
            options = Options(host=host, port=port, folder=folder, hosted=True, max_games=1)
            with suppress(PortTakenError):
                async with serving(options) as served:
                    job.tell(listener.on_ready, served.port)
                    while True:
                        await _offer_seat(job, served.lobby, await job.outbox.get(), listener)
        job.tell(listener.on_failure, "No port is free.")
    except (BadInputError, MachineError) as error:
        job.tell(listener.on_failure, str(error))


async def _offer_seat(job: Job, lobby: Lobby, game_id: str, listener: ServerListener) -> None:
    try:
        async with lobby.room(game_id) as room:
            job.tell(listener.on_offered, await room.offer_again())
    except RequestError as error:
        job.tell(listener.on_not_offered, str(error))
