"""The eight opponents."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Instinct:
    """How a gentle level plays: by eye, as a beginner does, with no search.

    It `notices` about this share of the cells that it could land on, and on this share of its
    turns it is `wary` of the reply. Its judgement of a move is out by up to `whim` pieces.
    """

    notices: float
    wary: float
    whim: float


@dataclass(frozen=True, slots=True)
class Effort:
    """A searching level glances at every move, then searches up to `nodes` positions.

    Its judgement of a move is out by up to `whim` pieces.
    """

    nodes: int
    whim: float


@dataclass(frozen=True, slots=True)
class Level:
    """`character` is a sentence for the player who is choosing an opponent."""

    number: int
    name: str
    character: str
    style: Instinct | Effort


LEVELS = {
    level.number: level
    for level in (
        Level(1, "Pebble", "Grabs what it sees, and misses a lot.", Instinct(0.58, 0.0, 1.5)),
        Level(2, "Quartz", "Loves a capture, and seldom looks back.", Instinct(0.79, 0.1, 1.0)),
        Level(3, "Amber", "Usually checks what a move leaves open.", Instinct(0.97, 0.75, 1.0)),
        Level(4, "Jade", "Keeps its pieces together.", Effort(1, 0.6)),
        Level(5, "Topaz", "Sees a trap coming, and sets its own.", Effort(200, 1.8)),
        Level(6, "Emerald", "Fights for room as well as for pieces.", Effort(1_500, 1.0)),
        Level(7, "Sapphire", "Plans far ahead, and rarely slips.", Effort(40_000, 0.6)),
        Level(8, "Diamond", "Takes its time, and forgives nothing.", Effort(2_500_000, 0.2)),
    )
}
DEFAULT_LEVEL = 2
