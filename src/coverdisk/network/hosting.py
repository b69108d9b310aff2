"""Runs the server of an invitation."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from coverdisk.errors import BadInputError, MachineError
from coverdisk.network.interfaces import listening_address
from coverdisk.network.job import Job
from coverdisk.server.app import PortTakenError, serving
from coverdisk.server.options import Options


async def serve(
    job: Job,
    folder: Path,
    ports: Sequence[int],
    on_ready: Callable[[int], None],
    on_failure: Callable[[str], None],
) -> None:
    """Until it is cancelled. It holds one game, so that no guest can start another on it."""
    try:
        for port in ports:
            options = Options(host=listening_address(), port=port, folder=folder, max_games=1)
            with suppress(PortTakenError):
                async with serving(options) as taken:
                    job.tell(on_ready, taken)
                    await asyncio.Future()
        job.tell(on_failure, "No port is free.")
    except (BadInputError, MachineError) as error:
        job.tell(on_failure, str(error))
