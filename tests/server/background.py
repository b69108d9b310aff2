"""A server on a thread of its own, for a program that has another main loop."""

import asyncio
import sqlite3
from concurrent.futures import Future
from contextlib import closing
from threading import Thread
from typing import Any

from coverdisk import paths
from coverdisk.server.app import serving, url_of
from coverdisk.server.options import Options


class BackgroundServer:
    """It takes the fields of `Options`. `port` and `url` are known once it has started."""

    def __init__(self, **options: Any) -> None:
        self._options = Options(**options)
        self.port = self._options.port
        self._started: Future[int] = Future()
        self._stopping: Future[None] = Future()
        self._thread = Thread(target=self._run, name="server", daemon=True)

    @property
    def url(self) -> str:
        return url_of(self._options.host, self.port)

    @property
    def games(self) -> int:
        """How many it has stored."""
        with closing(sqlite3.connect(paths.server_folder() / "games.sqlite")) as database:
            return database.execute("SELECT count(*) FROM rooms").fetchone()[0]

    def start(self) -> None:
        """Return once it is listening, or raise what `serving` raised."""
        self._thread.start()
        self.port = self._started.result()

    def stop(self) -> None:
        """Return once its sockets and its files are closed."""
        if self._thread.is_alive():
            self._stopping.set_result(None)
            self._thread.join()

    def _run(self) -> None:
        try:
            asyncio.run(self._serve())
        except Exception as error:
            if self._started.done():
                raise
            self._started.set_exception(error)

    async def _serve(self) -> None:
        async with serving(self._options) as (port, _):
            self._started.set_result(port)
            await asyncio.wrap_future(self._stopping)
