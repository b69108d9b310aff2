"""The two kinds of failure that a player is told about, each in a whole sentence."""

from collections.abc import Callable

Notify = Callable[[str], object]
"""Tells the player of trouble that stops nothing."""


class BadInputError(ValueError):
    """Something typed or opened is wrong. The message names the place and the cause."""


class MachineError(Exception):
    """The machine is at fault, as with a full disk. The message says what to do about it."""


def quoted(text: str, *, limit: int = 40) -> str:
    """Somebody's text, made short and harmless enough to stand in a message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
