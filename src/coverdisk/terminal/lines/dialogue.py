"""What the two games have in common when they are played by lines."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from coverdisk.storage.files import Saved
from coverdisk.storage.names import printable


class Word(NamedTuple):
    """A command that is a single word."""

    run: Callable[[], None]
    meaning: str


class Dialogue(ABC):
    """A line that is refused raises `BadInputError`, and changes nothing."""

    how_to_move: str
    rules: Sequence[tuple[str, str]]

    @property
    @abstractmethod
    def saved(self) -> Saved: ...

    @abstractmethod
    def words(self) -> dict[str, Word]: ...

    @abstractmethod
    def play(self, line: str) -> None:
        """Any line that is not a command."""

    @abstractmethod
    def conclude(self) -> None:
        """Say whatever is left to say, now that the computer has replied."""

    @abstractmethod
    def close(self) -> None:
        """The game stays in its autosave."""


def say(*lines: str) -> None:
    # Flushed, since a program at the other end of a pipe may be waiting for it.
    print(*lines, sep="\n", flush=True)


def warn(message: object) -> None:
    with suppress(OSError):
        print(f"coverdisk: {printable(str(message))}", file=sys.stderr, flush=True)
