"""What can be asked of the Hexx engine, and its answers."""

from dataclasses import dataclass

from coverdisk.engines.jobs import Request
from coverdisk.hexx import Move
from coverdisk.hexx.game import View

VERSION = 2_008_922
"""The count of `hexx bench`, which changes whenever the search or its weights do."""
GRADING_NODES = 40_000


@dataclass(frozen=True, slots=True)
class ChooseMove(Request[Move]):
    """The move of a level, or of any strength between two levels, from 1.0 to 8.0.

    It depends on these three things and on nothing else.
    """

    engine = "hexx"
    view: View
    level: float
    seed: int


@dataclass(frozen=True, slots=True)
class Advice:
    """`chance` is the mover's expected share of the point; None while the search is compiling."""

    move: Move
    chance: float | None


@dataclass(frozen=True, slots=True)
class Advise(Request[Advice]):
    """A strong move, soon, for a hint or to play a game out."""

    engine = "hexx"
    rough_at_first = True
    view: View
    hurry: bool = False


@dataclass(frozen=True, slots=True)
class Grade:
    """The mover's expected share of the point after the best move, and after the one played."""

    best: Move
    best_chance: float
    played_chance: float


@dataclass(frozen=True, slots=True)
class GradeMove(Request[Grade]):
    """Judge a move on what its player could see. `nodes` are for finding the best one."""

    engine = "hexx"
    parallel = True
    view: View
    move: Move
    nodes: int = GRADING_NODES


@dataclass(frozen=True, slots=True)
class Line:
    """The moves expected, which are legal if no bonus goes off, and the first mover's chance."""

    moves: tuple[Move, ...]
    chance: float

    @property
    def move(self) -> Move:
        return self.moves[0]


@dataclass(frozen=True, slots=True)
class BestLines:
    """The best line comes first. If they are `final`, more nodes would give the same answer."""

    lines: tuple[Line, ...]
    depth: int
    final: bool


@dataclass(frozen=True, slots=True)
class FindBestLines(Request[BestLines]):
    """Up to `count` lines, each with another first move. A finished game has none.

    To deepen them while somebody looks, ask again with more `nodes`: four times as many will do.
    """

    engine = "hexx"
    view: View
    count: int = 3
    nodes: int = 20_000
