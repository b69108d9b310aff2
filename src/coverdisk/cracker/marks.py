"""The marks that a guess earns."""

from dataclasses import dataclass
from typing import NamedTuple

from coverdisk.cracker.code import Code
from coverdisk.cracker.errors import IllegalGuessError


class Marks(NamedTuple):
    """The red and the white pegs. The rest of a guess's marks are crosses."""

    red: int
    white: int


@dataclass(frozen=True, slots=True)
class Clue:
    """A guess with the marks that it earned."""

    guess: Code
    marks: Marks

    def allows(self, code: Code) -> bool:
        return mark(self.guess, code) == self.marks


def mark(guess: Code, code: Code) -> Marks:
    if len(guess) != len(code):
        raise IllegalGuessError(
            f"a guess of {len(guess)} cannot be marked by a code of {len(code)}"
        )
    red = sum(ours == theirs for ours, theirs in zip(guess, code, strict=True))
    shared = sum(min(guess.marbles.count(c), code.marbles.count(c)) for c in set(guess))
    return Marks(red, shared - red)


def check_marks(marks: Marks, pegs: int) -> None:
    """Raise `IllegalGuessError` for marks that no guess of `pegs` marbles can earn."""
    red, white = marks
    if red < 0 or white < 0 or red + white > pegs:
        raise IllegalGuessError(f"{pegs} marbles cannot earn {red} red and {white} white")
    if (red, white) == (pegs - 1, 1):
        raise IllegalGuessError(
            f"{red} red and 1 white is impossible: with {red} of {pegs} marbles in place, "
            "the last has nowhere else to go"
        )
