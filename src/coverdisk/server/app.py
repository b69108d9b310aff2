"""Puts a server together, starts it and stops it."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from itertools import count
from typing import NamedTuple

from aiohttp import web

from coverdisk import paths
from coverdisk.engines.worker import Worker
from coverdisk.errors import BadInputError, MachineError, quoted
from coverdisk.server.api import Api
from coverdisk.server.connection import Connection, note_request
from coverdisk.server.database import Database
from coverdisk.server.errors import UnavailableError
from coverdisk.server.fair_queue import FairQueue
from coverdisk.server.guard import Guard
from coverdisk.server.lobby import Lobby
from coverdisk.server.options import Options

_SECONDS_BETWEEN_SWEEPS = 60
_FIRST_UNPRIVILEGED_PORT = 1024


class PortTakenError(MachineError):
    pass


class Served(NamedTuple):
    port: int
    lobby: Lobby


@asynccontextmanager
async def serving(
    options: Options, on_connection: Callable[[], None] = lambda: None
) -> AsyncIterator[Served]:
    """Serve in this event loop. Raises `MachineError` and `BadInputError`."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(options.host, options.port))
        folder = options.folder or paths.server_folder()
        database = stack.enter_context(closing(Database(folder, games_expire=not options.hosted)))
        worker = stack.enter_context(
            closing(Worker(asyncio.get_running_loop().call_soon_threadsafe))
        )
        lobby = stack.enter_context(closing(Lobby(database, FairQueue(worker), options)))
        guard = Guard(options)
        application = Api(lobby, guard, options).application()
        application.middlewares.insert(0, note_request)
        runner = web.AppRunner(application, shutdown_timeout=1.5)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)

        def accept() -> asyncio.Protocol:
            on_connection()
            assert runner.server
            return Connection(runner.server, options.patience_seconds)

        loop = asyncio.get_running_loop()
        stack.callback((await loop.create_server(accept, sock=listener, backlog=1024)).close)
        stack.callback(asyncio.create_task(_keep_house(database, lobby, guard)).cancel)
        yield Served(listener.getsockname()[1], lobby)


def url_of(host: str, port: int) -> str:
    """By which this machine reaches a server that listens on `host`."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        if (cause := getattr(error, "errno", None)) == errno.EADDRINUSE:
            raise PortTakenError(
                f"Port {port} is in use. Stop whatever is using it, or choose another with --port."
            ) from error
        if cause == errno.EACCES and port >= _FIRST_UNPRIVILEGED_PORT:  # As Windows does.
            raise PortTakenError(
                f"Port {port} is reserved by this system. Choose another with --port."
            ) from error
        if cause in (errno.EACCES, errno.EPERM):
            raise MachineError(
                f"Listening on port {port} is not allowed. Choose one above 1023 with --port."
            ) from error
        raise BadInputError(f"{quoted(host)} is not an address of this machine") from error


async def _keep_house(database: Database, lobby: Lobby, guard: Guard) -> None:
    for second in count():
        await asyncio.sleep(1)
        with suppress(UnavailableError):
            if second % _SECONDS_BETWEEN_SWEEPS == 0:
                guard.forget_quiet_addresses()
                await lobby.expire()
            await database.note_uptime()
