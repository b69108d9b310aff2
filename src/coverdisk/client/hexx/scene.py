"""What a front end draws of a game of Hexx. It is plain data, with no rules in it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from coverdisk.hexx import Bonus, Cell, Cells, Event, Move, Position, Side
from coverdisk.hexx.grid import NO_CELLS

if TYPE_CHECKING:  # The launcher uses this module, and starts sooner without that one.
    from coverdisk.protocol.replay import Ply


@dataclass(frozen=True, slots=True)
class Suggestion:
    """One of the engine's moves for the side to move, and the chance that it would give."""

    move: Move
    chance: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Highlights:
    """Everything that a board shows besides its position."""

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


@dataclass(frozen=True, slots=True)
class PlayerCard:
    """`lit` is the player to move, or the winner."""

    name: str
    status: str = ""
    lit: bool = False
    crowned: bool = False
    clock: str = ""


@dataclass(frozen=True, slots=True)
class Ending:
    """`note` gives the tally or the new rating. It is `happy` unless the computer has won."""

    headline: str
    reason: str
    winner: Side | None
    happy: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    plies: tuple[Ply, ...]
    shown: int
    """The index of the ply on the board."""
    played: int
    """The index of the ply at which the game stands. Any after it were taken back."""
    highlights: Highlights
    """Those of the game. `Picker.highlights` adds the selection to them."""
    cards: dict[Side, PlayerCard]
    facts: tuple[str, ...]
    """A line or two about the game, or about whatever is more pressing."""
    people: tuple[Side, ...]
    """The sides that are played from this screen."""
    ending: Ending | None
    """The result, if the board shows one."""
    ticking: bool
    """Whether a clock is running, so that the scene soon changes by itself."""
    silent: bool
    """Whether moves come too fast to be sounded."""

    @property
    def ply(self) -> Ply:
        return self.plies[self.shown]

    @property
    def position(self) -> Position:
        return self.ply.position
