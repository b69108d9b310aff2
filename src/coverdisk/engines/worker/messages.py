"""What a front end and its worker say to each other, as pickles on a pair of pipes."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any

from coverdisk.engines.jobs import Request


@dataclass(frozen=True, slots=True)
class Prepare:
    engine: str


@dataclass(frozen=True, slots=True)
class Ask:
    id: int
    request: Request[Any]
    background: bool


@dataclass(frozen=True, slots=True)
class Cancel:
    id: int


Order = Prepare | Ask | Cancel


@dataclass(frozen=True, slots=True)
class Started:
    """Tells the front end which request to blame if the worker dies."""

    id: int


@dataclass(frozen=True, slots=True)
class Answered:
    id: int
    answer: Any


@dataclass(frozen=True, slots=True)
class Failed:
    id: int
    reason: str


@dataclass(frozen=True, slots=True)
class Compiling:
    busy: bool


Report = Started | Answered | Failed | Compiling


def send(pipe: IO[bytes], message: Order | Report) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Any]:
    """Every message until the other end goes, which it may do in the middle of one."""
    while True:
        try:
            yield pickle.load(pipe)
        except (EOFError, OSError, pickle.UnpicklingError):
            return
