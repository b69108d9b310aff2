"""What the worker and the two engines agree on.

Each engine package has a `requests` module, which is plain Python and safe to import anywhere,
and a `service` module that fits `Service`, which only the worker and the commands import.
"""

import importlib
from typing import Any, ClassVar, Generic, Protocol, TypeVar, cast

Answer = TypeVar("Answer")


class Request(Generic[Answer]):
    """A question for an engine. Subclasses are frozen dataclasses of plain values."""

    engine: ClassVar[str]
    """The package under `coverdisk.engines` that answers it."""

    rough_at_first: ClassVar[bool] = False
    """Whether it has a rough answer without the compiled code, and a better one with it."""

    parallel: ClassVar[bool] = False
    """Whether a second thread may answer it, beside any other request."""


class StopFlag:
    """Set from one thread to end a search on another. Compiled code reads `buffer` directly."""

    def __init__(self) -> None:
        self.buffer = bytearray(1)

    def set(self) -> None:
        self.buffer[0] = 1

    def __bool__(self) -> bool:
        return self.buffer[0] != 0


class Service(Protocol):
    """Importing a service loads no compiled code; `load` does."""

    def load(self) -> None:
        """Load the compiled code, compiling it first if it is not `loading.is_ready`."""

    def needs_compiled_code(self, request: Request[Any]) -> bool:
        """Whether there is no answer to `request`, not even a rough one, before `load`."""

    def answer(self, request: Request[Any], stop: StopFlag, *, compiled: bool) -> Any:
        """`compiled` says that `load` has returned. Once `stop` is set, any answer will do."""


def service_of(engine: str) -> Service:
    return cast(Service, importlib.import_module(f"{__package__}.{engine}.service"))
