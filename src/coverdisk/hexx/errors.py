"""What the Hexx library raises."""

from coverdisk.errors import BadInputError


class NotationError(BadInputError):
    """Text that cannot be read as a cell, a move or a position."""


class IllegalMoveError(BadInputError):
    """A move that can be read, but not played here. The message says why."""


class SetupError(BadInputError):
    """A position or a set of bonuses that no game can start from."""
