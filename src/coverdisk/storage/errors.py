"""Refusals of stored things, and how a refusal comes to name its place."""

from collections.abc import Iterator
from contextlib import contextmanager

from coverdisk.errors import BadInputError, MachineError


class NewerVersionError(BadInputError):
    """A later release wrote this. It is not damaged, so it is left where it is."""


def check_version(found: int, known: int) -> None:
    if found > known:
        raise NewerVersionError(
            f"this comes from a newer version of Coverdisk (its format is {found}, and this one "
            f"reads {known}): update Coverdisk to open it"
        )
    if found < 1:
        raise BadInputError(f"there is no format version {found}: the first is 1")


@contextmanager
def reading_data_file() -> Iterator[None]:
    """A file that comes with Coverdisk is refused through no fault of the player's."""
    try:
        yield
    except BadInputError as error:
        raise MachineError(
            f"A data file is missing or damaged ({error}). Install Coverdisk again or, "
            "in a checkout, run `git restore src/coverdisk/data`."
        ) from error


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put `place` in front of the message of any refusal from within."""
    try:
        yield
    except BadInputError as error:
        error.args = (f"{place}: {error}",)
        raise
