"""The rules of Cracker. The names in `__all__` are public; the modules behind them are not."""

from coverdisk.cracker.code import ORIGINAL, Code, Colour, Size
from coverdisk.cracker.errors import IllegalGuessError, NotationError, SetupError
from coverdisk.cracker.game import Ended, Event, Game, Marked, Outcome, Role
from coverdisk.cracker.marks import Clue, Marks, mark

__all__ = [
    "ORIGINAL",
    "Clue",
    "Code",
    "Colour",
    "Ended",
    "Event",
    "Game",
    "IllegalGuessError",
    "Marked",
    "Marks",
    "NotationError",
    "Outcome",
    "Role",
    "SetupError",
    "Size",
    "mark",
]
