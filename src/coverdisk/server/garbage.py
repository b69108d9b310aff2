"""Decides when the whole heap is searched for cycles.

With 1,000 games that stops the server for a second, and Python would do it every few seconds.
Games and rooms form no cycles. Only a closed connection leaves one, of about a kilobyte.
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

_CONNECTIONS, _NEVER = 20_000, 2**31 - 1


@contextmanager
def collecting_by_connections() -> Iterator[Callable[[], None]]:
    """Gives what to call at each connection. It affects the whole process's old objects."""
    young, middle, old = gc.get_threshold()
    connections = count(1)

    def note_connection() -> None:
        if next(connections) % _CONNECTIONS == 0:
            gc.collect()

    gc.set_threshold(young, middle, _NEVER)
    try:
        yield note_connection
    finally:
        gc.set_threshold(young, middle, old)
