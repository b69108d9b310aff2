"""What a front end draws around Cracker's board. It is plain data, with no rules in it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from coverdisk.client.cracker.words import perfect_play
from coverdisk.client.wording import counted
from coverdisk.cracker import Colour
from coverdisk.cracker.pencil import Pencil, is_struck_out
from coverdisk.engines.cracker.requests import Survey

Possible = tuple[tuple[Colour, ...], ...]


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
    hard: bool = False

    @property
    def perfect_play(self) -> str:
        return perfect_play(self.perfect, hard=self.hard) if self.perfect else ""

    def __str__(self) -> str:
        spread = [f"{times} in {taken}" for taken, times in sorted(self.spread.items())]
        spread += [f"{self.lost} lost"] if self.lost else []
        parts = [f"Streak: {counted(self.streak, 'day')}."]
        parts += [f"Your results: {', '.join(spread)}."] if spread else []
        parts += [f"{self.perfect_play}."] if self.perfect else []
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

    heading: str = ""
    facts: str = ""
    marking: bool = False
    """Whether the player chooses from marks, and not from colours."""
    palette: bool = False
    """Whether the colours in play are to be shown, since the player never chooses from them."""
    choosing: bool = True
    """Whether the player can choose one now, or in a moment."""
    ending: Ending | None = None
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
        return is_struck_out(self.pencil or {}, places, colour)
