"""Locks between running copies. The system releases them when a process dies, however it dies.

`run.py` uses this before anything is installed, so it imports the standard library alone.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._descriptor: int | None = None

    def acquire(self) -> bool:
        """False if somebody else holds it. Where nobody can, as on a read-only disk, True."""
        try:
            self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
        except OSError:
            return True
        try:
            _lock(self._descriptor)
        except OSError as error:
            self.release()
            return error.errno not in (errno.EAGAIN, errno.EACCES)
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None


@contextmanager
def taking_turns(path: Path, *, patience: float = 2) -> Iterator[None]:
    """Hold a lock. A copy that froze while holding it delays this one by `patience` seconds."""
    lock, began = Lock(path), time.monotonic()
    while not lock.acquire() and (waited := time.monotonic() - began) < patience:
        time.sleep(0.002 if waited < 1 else 0.05)
    try:
        yield
    finally:
        lock.release()
