"""The eight opponents, and the strengths between them."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from coverdisk.errors import BadInputError
from coverdisk.hexx.game import View
from coverdisk.hexx.grid import FRAME

_SMALL_BOARD = 61  # The cells of Hexxagon.


@dataclass(frozen=True, slots=True)
class HeuristicLevel:
    """A level that chooses by counting captures, with no search.

    `notices` is roughly the share of the cells in reach that it considers. `checks_reply` is the
    share of turns on which it looks at the best reply. `noise` is a move's random error, in pieces.
    """

    notices: float
    checks_reply: float
    noise: float


class Noise(NamedTuple):
    """A move's random error, in pieces, on three kinds of board.

    Players have records against the levels, so these keep each level's strength as the engine
    improves, which it does more on some boards than on others.
    """

    small: float
    large: float
    large_without_bonuses: float

    def on(self, view: View) -> float:
        large = self.large if view.bonuses_left else self.large_without_bonuses
        size = (len(view.position.cells) - _SMALL_BOARD) / (len(FRAME) - _SMALL_BOARD)
        return _between(self.small, large, max(size, 0))


@dataclass(frozen=True, slots=True)
class SearchLevel:
    """A level that evaluates every move, then searches until it has visited `nodes` positions."""

    nodes: int
    noise: Noise


Style = HeuristicLevel | SearchLevel


@dataclass(frozen=True, slots=True)
class Level:
    """`character` is a sentence for the player who is choosing an opponent.

    `rating` is on the Elo scale, from matches between the levels. Level 1 is fixed at 400.
    """

    number: int
    name: str
    character: str
    style: Style
    rating: int


_LEVELS: tuple[tuple[str, str, Style, int], ...] = (
    ("Pebble", "Grabs what it sees, and misses a lot.", HeuristicLevel(0.58, 0.0, 1.5), 400),
    ("Quartz", "Loves a capture, and seldom looks back.", HeuristicLevel(0.79, 0.1, 1.0), 630),
    ("Amber", "Usually checks what a move leaves open.", HeuristicLevel(0.97, 0.75, 1.0), 920),
    ("Jade", "Keeps its pieces together.", SearchLevel(1, Noise(2.1, 1.4, 2.25)), 1190),
    (
        "Topaz",
        "Sees a trap coming, and sets its own.",
        SearchLevel(200, Noise(2.2, 2.45, 3.9)),
        1600,
    ),
    (
        "Emerald",
        "Fights for room as well as for pieces.",
        SearchLevel(1_500, Noise(1.3, 2.0, 4.1)),
        2230,
    ),
    (
        "Sapphire",
        "Plans far ahead, and rarely slips.",
        SearchLevel(40_000, Noise(0.6, 0.6, 0.6)),
        2870,
    ),
    (
        "Diamond",
        "Takes its time, and forgives nothing.",
        SearchLevel(2_500_000, Noise(0.2, 0.2, 0.2)),
        3470,
    ),
)
LEVELS = {number: Level(number, *facts) for number, facts in enumerate(_LEVELS, 1)}
DEFAULT_LEVEL = 2

# From this level up, the levels differ mainly in their nodes, so those can be interpolated.
_FIRST_INTERPOLATED = 5


def style_at(strength: float, draw: float) -> Style:
    """How to choose one move at a strength from 1 to 8. `draw` is a random number from 0 to 1.

    Between two low levels it picks one of them, and the nearer one more often.
    """
    lower, upper, part = _neighbours(strength)
    weak, strong = lower.style, upper.style
    if lower.number < _FIRST_INTERPOLATED:
        return strong if draw < part else weak
    assert isinstance(weak, SearchLevel) and isinstance(strong, SearchLevel)
    nodes = round(weak.nodes * (strong.nodes / weak.nodes) ** part)
    noises = zip(weak.noise, strong.noise, strict=True)
    return SearchLevel(nodes, Noise(*(_between(*pair, part) for pair in noises)))


def rating_at(strength: float) -> float:
    lower, upper, part = _neighbours(strength)
    return _between(lower.rating, upper.rating, part)


def strength_for(rating: float) -> float:
    """The inverse of `rating_at`. A rating beyond either end gives that end's level."""
    for lower, upper in pairwise(LEVELS.values()):
        if rating < upper.rating:
            return lower.number + max(rating - lower.rating, 0) / (upper.rating - lower.rating)
    return float(max(LEVELS))


def _between(low: float, high: float, part: float) -> float:
    return low + part * (high - low)


def _neighbours(strength: float) -> tuple[Level, Level, float]:
    """The levels on either side, and how far `strength` is from the lower towards the upper."""
    if not min(LEVELS) <= strength <= max(LEVELS):
        raise BadInputError(f"a strength is from {min(LEVELS)} to {max(LEVELS)}, not {strength}")
    return LEVELS[math.floor(strength)], LEVELS[math.ceil(strength)], strength % 1
