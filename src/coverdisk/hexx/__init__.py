"""The rules of Hexx. The names in `__all__` are public; the modules behind them are not."""

from coverdisk.hexx.boards import CLASSIC, HEXXAGON, Board
from coverdisk.hexx.bonuses import Bonus
from coverdisk.hexx.errors import IllegalMoveError, NotationError, SetupError
from coverdisk.hexx.events import BonusFound, Converted, Ended, Event, Landed
from coverdisk.hexx.game import Game
from coverdisk.hexx.grid import Cell, Cells
from coverdisk.hexx.moves import Move
from coverdisk.hexx.outcome import Ending, Outcome, Rules
from coverdisk.hexx.position import Content, Position, Side

__all__ = [
    "CLASSIC",
    "HEXXAGON",
    "Board",
    "Bonus",
    "BonusFound",
    "Cell",
    "Cells",
    "Content",
    "Converted",
    "Ended",
    "Ending",
    "Event",
    "Game",
    "IllegalMoveError",
    "Landed",
    "Move",
    "NotationError",
    "Outcome",
    "Position",
    "Rules",
    "SetupError",
    "Side",
]
