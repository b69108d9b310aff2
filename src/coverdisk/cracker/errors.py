"""What the Cracker library raises."""

from coverdisk.errors import BadInputError


class NotationError(BadInputError):
    """Text that cannot be read as a code."""


class IllegalGuessError(BadInputError):
    """A guess or a mark that does not belong in this game. The message says why."""


class SetupError(BadInputError):
    """A size or a code that no game can start with."""
