"""What a front end draws on Cracker's board. It is plain data, with no rules in it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from coverdisk.client.cracker.pegs import Peg, pegs_of
from coverdisk.cracker import ORIGINAL, Clue, Code, Colour, Size

Marbles = tuple[Colour | None, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    """The board. Columns count from 0, and the code's is `size.guesses`."""

    size: Size = ORIGINAL
    clues: tuple[Clue, ...] = ()
    code: Code | None = None
    """With a code, the cover is off."""
    active: int | None = None
    """The column that is being filled."""
    draft: Marbles = ()
    """The marbles in the active column."""
    face_down: bool = False
    """Whether the draft is going under the cover."""
    pegs: tuple[Peg, ...] | None = None
    """The marks that are being given to the active column, if they are."""
    cursor: int | None = None
    """The place for the next marble."""
    ghost: Code | None = None
    """A guess that shows faintly in the empty holes of the active column."""
    kept: Collection[int] = ()
    picked: int | None = None
    """A column that the player has chosen."""
    flagged: Collection[int] = ()
    """Columns that have something wrong with them."""
    lit: Collection[int] = ()
    """Columns that a reason rests on."""
    marks_together: bool = False
    """Whether all of a guess's marks stand above it."""

    @property
    def uncovered(self) -> bool:
        return bool(self.code) or (self.active == self.size.guesses and not self.face_down)

    @property
    def used(self) -> int:
        """How many of the guesses' columns hold anything, or are about to."""
        return len(self.clues) + (self.active == len(self.clues) < self.size.guesses)

    def marbles(self) -> Iterator[tuple[int, int, Colour]]:
        """The column, the place and the colour of each that can be seen."""
        columns: dict[int, Marbles] = {n: clue.guess.marbles for n, clue in enumerate(self.clues)}
        if self.code:
            columns[self.size.guesses] = self.code.marbles
        if self.active is not None and self.draft and not self.face_down:
            columns[self.active] = self.draft
        for column, marbles in columns.items():
            yield from ((column, place, marble) for place, marble in enumerate(marbles) if marble)

    def marks(self) -> Iterator[tuple[int, int, Peg]]:
        """The column, the number and the kind of each."""
        columns = {n: pegs_of(clue.marks, self.size.pegs) for n, clue in enumerate(self.clues)}
        if self.active is not None and self.pegs is not None:
            columns[self.active] = self.pegs
        for column, pegs in columns.items():
            yield from ((column, number, peg) for number, peg in enumerate(pegs))
