"""Locks between running copies. The system releases them when a process dies, however it dies.

The `filelock` package does the same, but takes a tenth of the start-up budget to import.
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


_PATIENCE_SECONDS = 2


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
def taking_turns(path: Path) -> Iterator[None]:
    """Hold a lock for a moment. A copy that froze while holding it does not freeze this one."""
    lock, deadline = Lock(path), time.monotonic() + _PATIENCE_SECONDS
    while not lock.acquire() and time.monotonic() < deadline:
        time.sleep(0.002)
    try:
        yield
    finally:
        lock.release()
