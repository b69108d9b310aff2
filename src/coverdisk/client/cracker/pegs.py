"""The pegs that show a guess's marks."""

from enum import Enum

from coverdisk.cracker import Marks


class Peg(Enum):
    """One mark. The value says what it means, and is true of repeated colours too."""

    RED = "Right colour, right place"
    WHITE = "Right colour, wrong place"
    CROSS = "Not in the code, or one too many"


def pegs_of(marks: Marks, pegs: int) -> tuple[Peg, ...]:
    """In the order in which they stand on the board."""
    crosses = pegs - marks.red - marks.white
    return (Peg.RED,) * marks.red + (Peg.WHITE,) * marks.white + (Peg.CROSS,) * crosses
