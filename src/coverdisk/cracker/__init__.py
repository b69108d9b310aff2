"""The rules of Cracker. The names in `__all__` are public; the modules behind them are not."""

from typing import TYPE_CHECKING

from coverdisk.lazy import on_demand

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

if TYPE_CHECKING:
    from coverdisk.cracker.code import ORIGINAL, Code, Colour, Size
    from coverdisk.cracker.errors import IllegalGuessError, NotationError, SetupError
    from coverdisk.cracker.game import Ended, Event, Game, Marked, Outcome, Role
    from coverdisk.cracker.marks import Clue, Marks, mark
else:  # The launcher draws a board, and needs few of the rules for that.
    __getattr__ = on_demand(__name__, __all__, "errors code marks game")

    def __dir__() -> list[str]:
        return __all__
