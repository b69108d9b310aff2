"""Checks that every stored format shares, and helpers that add the place to a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from typing import TypeVar

from coverdisk.errors import BadInputError, MachineError, Notify, quoted

E = TypeVar("E", bound=Enum)


class NewerVersionError(BadInputError):
    """A later release wrote this. It is not damaged, so it is left where it is."""


class TooLargeError(MachineError):
    """Nothing was written, since it would have passed a limit and could not have been read."""


def check_version(found: int, known: int) -> None:
    if found > known:
        raise NewerVersionError(
            f"this comes from a newer version of Coverdisk (its format is {found}, and this one "
            f"reads {known}): update Coverdisk to open it"
        )
    if found < 1:
        raise BadInputError(f"there is no format version {found}: the first is 1")


def one_of(choices: type[E], text: str) -> E:
    """The member of an enumeration that `text` spells, in any letter case."""
    try:
        return choices(text.strip().lower())
    except ValueError:
        *others, last = (choice.value for choice in choices)
        raise BadInputError(f"{quoted(text)} is not {', '.join(others)} or {last}") from None


@contextmanager
def reading_data_file() -> Iterator[None]:
    """Report a refusal of a file that comes with Coverdisk as a damaged installation."""
    try:
        yield
    except BadInputError as error:
        raise MachineError(
            f"A data file is missing or damaged ({error}). Install Coverdisk again or, "
            "in a checkout, run `git restore src/coverdisk/data`."
        ) from error


def notifying_at(place: str, notify: Notify | None) -> Notify | None:
    """A `notify` that puts `place` in front of each notice."""
    return (lambda notice: notify(f"{place}: {notice}")) if notify else None


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put `place` in front of the message of any refusal from within."""
    try:
        yield
    except BadInputError as error:
        error.args = (f"{place}: {error}",)
        raise
