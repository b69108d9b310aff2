"""What a front end and its worker say to each other."""

from typing import Any, NamedTuple

from coverdisk.engines.jobs import Request


class Prepare(NamedTuple):
    engine: str


class Ask(NamedTuple):
    id: int
    request: Request[Any]
    background: bool


class Cancel(NamedTuple):
    id: int


Order = Prepare | Ask | Cancel


class Started(NamedTuple):
    """Tells the front end which request to blame if the worker dies."""

    id: int


class Answered(NamedTuple):
    id: int
    answer: Any


class Failed(NamedTuple):
    id: int
    reason: str


class Compiling(NamedTuple):
    busy: bool


Report = Started | Answered | Failed | Compiling
