"""How messages travel: as pickles, on a pair of pipes."""

import pickle
from collections.abc import Iterator
from typing import IO, Any


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Any]:
    """Every message until the other end goes, which it may do in the middle of one."""
    while True:
        try:
            yield pickle.load(pipe)
        except (EOFError, OSError, pickle.UnpicklingError):
            return
