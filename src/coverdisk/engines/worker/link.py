"""One worker process and the two threads that talk to it, so that the front end's never blocks."""

import queue
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

from coverdisk import paths
from coverdisk.engines import children
from coverdisk.engines.worker import wire
from coverdisk.engines.worker.messages import Order, Report
from coverdisk.errors import MachineError

_SECONDS_TO_EXIT = 0.5
_LOG_LIMIT = 1 << 20


class Link:
    """`listener` runs on another thread: with each report, and with None once the process ends."""

    def __init__(self, listener: Callable[["Link", Report | None], None]) -> None:
        self._listener = listener
        self._orders: queue.SimpleQueue[Order | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write, name="worker orders", daemon=True)
        self._writer.start()

    def send(self, order: Order) -> None:
        self._orders.put(order)

    def close(self) -> None:
        self._orders.put(None)
        self._writer.join(2 * _SECONDS_TO_EXIT)

    def _write(self) -> None:
        try:
            with _log() as log:
                process = children.start(f"{__package__}.process", errors=log)
        except OSError:
            threading.Thread(target=self._listener, args=[self, None], daemon=True).start()
            return
        threading.Thread(
            target=self._read, args=[process.stdout], name="worker reports", daemon=True
        ).start()
        assert process.stdin
        with suppress(OSError), process.stdin as pipe:
            while order := self._orders.get():
                wire.send(pipe, order)
        try:
            process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            for report in wire.receive(pipe):
                self._listener(self, report)
        self._orders.put(None)
        self._listener(self, None)


@contextmanager
def _log() -> Iterator[IO[bytes] | int]:
    """Where the worker's faults go, since they must not spoil a player's terminal."""
    with ExitStack() as stack:
        log: IO[bytes] | int = subprocess.DEVNULL
        with suppress(OSError, MachineError):
            file = paths.log_folder() / "worker.log"
            file.parent.mkdir(parents=True, exist_ok=True)
            too_large = file.exists() and file.stat().st_size > _LOG_LIMIT
            log = stack.enter_context(file.open("wb" if too_large else "ab"))
        yield log
