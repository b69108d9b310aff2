"""What a front end draws of a game of Cracker. It is plain data, with no rules in it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from coverdisk.client.cracker.words import Peg, pegs_of, perfect_play
from coverdisk.client.wording import counted
from coverdisk.cracker import ORIGINAL, Clue, Code, Colour, Size

if TYPE_CHECKING:  # The launcher uses this module, and starts sooner without that one.
    from coverdisk.engines.cracker.requests import Survey

Marbles = tuple[Colour | None, ...]
Possible = tuple[tuple[Colour, ...], ...]
Pencil = Mapping[tuple[int, Colour], bool]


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


@dataclass(frozen=True, slots=True)
class DailyReport:
    """`spread` counts the daily codes cracked unaided by the guesses that they took."""

    streak: int
    spread: Mapping[int, int]
    lost: int
    taken: int | None
    """The guesses that this code took, or None if it was not cracked."""
    perfect: int | None = None
    """The guesses that perfect play takes on this code, once that has been worked out."""

    def __str__(self) -> str:
        spread = [f"{times} in {taken}" for taken, times in sorted(self.spread.items())]
        spread += [f"{self.lost} lost"] if self.lost else []
        parts = [f"Streak: {counted(self.streak, 'day')}."]
        parts += [f"Your results: {', '.join(spread)}."] if spread else []
        parts += [f"{perfect_play(self.perfect)}."] if self.perfect else []
        return " ".join(parts)


@dataclass(frozen=True, slots=True)
class Score:
    """One of two players: the guesses that each of their rounds took."""

    name: str
    rounds: tuple[int, ...]
    breaking: bool


@dataclass(frozen=True, slots=True)
class Ending:
    """A result, as a `figure` with a `caption` that says what it counts."""

    headline: str
    figure: str
    caption: str
    happy: bool
    question: str
    daily: DailyReport | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Panels:
    """What stands around the board."""

    heading: str
    facts: str
    marking: bool
    """Whether the player chooses from marks, and not from colours."""
    palette: bool = False
    """Whether the colours in play are to be shown, since the player never chooses from them."""
    choosing: bool
    """Whether the player can choose one now, or in a moment."""
    ending: Ending | None
    counting: bool = False
    """Whether there is a place for `survey`, the codes that still fit."""
    survey: Survey | None = None
    pencil: Pencil | None = None
    """The colours ruled in and out of each place, if such notes are on show."""
    possible: Possible | None = None
    """What each place can still hold, once the player has been told."""
    listing: bool = False
    """Whether the examples in `survey` are to be shown, even if they are only the first few."""
    spent: Collection[Colour] = ()
    """Colours that the guess already has, in a game with no repeats."""
    scores: tuple[Score, ...] = ()

    def is_struck_out(self, colour: Colour, places: int) -> bool:
        pencil = self.pencil or {}
        return all(pencil.get((place, colour)) is False for place in range(places))
