"""What can be asked of the Hexx engine, and its answers."""

from dataclasses import dataclass

from coverdisk.engines.jobs import Request
from coverdisk.hexx import Move
from coverdisk.hexx.game import View


@dataclass(frozen=True, slots=True)
class ChooseMove(Request[Move]):
    """The move of a level. It depends on these three things and on nothing else."""

    engine = "hexx"
    view: View
    level: int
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
    """Judge a move on what its player could see."""

    engine = "hexx"
    view: View
    move: Move
