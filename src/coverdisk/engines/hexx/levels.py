"""The eight opponents."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class HeuristicLevel:
    """A level that chooses by counting captures, with no search.

    `notices` is roughly the share of the cells in reach that it considers. `checks_reply` is the
    share of turns on which it looks at the best reply. `noise` is a move's random error, in pieces.
    """

    notices: float
    checks_reply: float
    noise: float


@dataclass(frozen=True, slots=True)
class SearchLevel:
    """A level that evaluates every move, then searches until it has visited `nodes` positions.

    `noise` is a move's random error, in pieces.
    """

    nodes: int
    noise: float


@dataclass(frozen=True, slots=True)
class Level:
    """`character` is a sentence for the player who is choosing an opponent."""

    number: int
    name: str
    character: str
    style: HeuristicLevel | SearchLevel


LEVELS = {
    level.number: level
    for level in (
        Level(1, "Pebble", "Grabs what it sees, and misses a lot.", HeuristicLevel(0.58, 0.0, 1.5)),
        Level(
            2, "Quartz", "Loves a capture, and seldom looks back.", HeuristicLevel(0.79, 0.1, 1.0)
        ),
        Level(
            3, "Amber", "Usually checks what a move leaves open.", HeuristicLevel(0.97, 0.75, 1.0)
        ),
        Level(4, "Jade", "Keeps its pieces together.", SearchLevel(1, 0.6)),
        Level(5, "Topaz", "Sees a trap coming, and sets its own.", SearchLevel(200, 1.8)),
        Level(6, "Emerald", "Fights for room as well as for pieces.", SearchLevel(1_500, 1.0)),
        Level(7, "Sapphire", "Plans far ahead, and rarely slips.", SearchLevel(40_000, 0.6)),
        Level(8, "Diamond", "Takes its time, and forgives nothing.", SearchLevel(2_500_000, 0.2)),
    )
}
DEFAULT_LEVEL = 2
