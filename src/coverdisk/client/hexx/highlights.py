"""What a Hexx board shows besides its position."""

from dataclasses import dataclass

from coverdisk.hexx import Bonus, Cell, Cells, Event, Move
from coverdisk.hexx.grid import NO_CELLS


@dataclass(frozen=True, slots=True)
class Suggestion:
    """One of the engine's moves for the side to move, and the chance that it would give."""

    move: Move
    chance: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Highlights:
    last_events: tuple[Event, ...] = ()
    """Marks the last move, and the shape of any bonus that it set off."""
    selected: Cell | None = None
    duplicates: Cells = NO_CELLS
    jumps: Cells = NO_CELLS
    risky: Cells = NO_CELLS
    ghost: Cell | None = None
    """Where the side to move would land, taking `captures`."""
    captures: Cells = NO_CELLS
    arrow: Move | None = None
    """A move of the side to move, as a hint."""
    played: Move | None = None
    """The move that the side to move went on to make, as a fainter, dashed arrow."""
    suggestions: tuple[Suggestion, ...] = ()
    """The best first."""
    spotlit: Cells = NO_CELLS
    flagged: Cells = NO_CELLS
    reach: Cells = NO_CELLS
    """Outlined in the colour of the side to move."""
    bonuses: tuple[tuple[Cell, Bonus], ...] = ()


NO_HIGHLIGHTS = Highlights()
