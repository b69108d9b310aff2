"""Locks between running copies. The system releases them when a process dies, however it dies."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class Lock:
    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # Slow to import, and the first frame needs no lock.

        self._lock = FileLock(path, thread_local=False)

    def acquire(self, *, timeout: float = 0) -> bool:
        """False if somebody else holds it. Where nobody can, as on a read-only disk, True."""
        try:
            self._lock.acquire(-1 if timeout == math.inf else timeout, poll_interval=0.005)
        except OSError as error:
            return not isinstance(error, TimeoutError)
        return True

    def release(self) -> None:
        self._lock.release()


@contextmanager
def taking_turns(path: Path, *, timeout: float = 2) -> Iterator[None]:
    """Hold a lock. A copy that froze while holding it delays this one by `timeout` seconds."""
    lock = Lock(path)
    lock.acquire(timeout=timeout)
    try:
        yield
    finally:
        lock.release()
