"""Marbles, the codes made of them, and the size of a game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import product

from coverdisk.cracker.errors import NotationError, SetupError
from coverdisk.errors import quoted
from coverdisk.seeding import Dice

PEG_RANGE = range(2, 7)
COLOUR_RANGE = range(2, 11)
GUESS_RANGE = range(1, 21)


class Colour(IntEnum):
    RED = 1
    GREEN = 2
    BLUE = 3
    YELLOW = 4
    MAGENTA = 5
    ORANGE = 6
    CYAN = 7
    BROWN = 8
    VIOLET = 9
    SILVER = 10

    @property
    def digit(self) -> str:
        return str(self.value % 10)

    def __str__(self) -> str:
        return self.name.lower()


# What may be typed for each colour: its digit or, for the original five, its initial.
SPELLINGS = {colour.digit: colour for colour in Colour} | dict(zip("RGBYM", Colour, strict=False))


@dataclass(frozen=True, order=True, slots=True)
class Code:
    """A stack of marbles, from the top. A guess is a code too."""

    marbles: tuple[Colour, ...]

    @staticmethod
    def parse(text: str) -> Code:
        written = "".join(text.split())
        if not written:
            raise NotationError("a code has a digit for each marble, and this has none")
        for letter in written:
            if letter.upper() not in SPELLINGS:
                raise NotationError(
                    f"{quoted(letter)} in {quoted(text)} is not a colour: use a digit or R G B Y M"
                )
        return Code(tuple(SPELLINGS[letter.upper()] for letter in written))

    def __iter__(self) -> Iterator[Colour]:
        return iter(self.marbles)

    def __len__(self) -> int:
        return len(self.marbles)

    def __str__(self) -> str:
        return "".join(marble.digit for marble in self.marbles)

    def __repr__(self) -> str:
        return f"Code.parse('{self}')"


@dataclass(frozen=True, slots=True, kw_only=True)
class Size:
    """The defaults are the original game's."""

    pegs: int = 4
    colours: int = 5
    guesses: int = 10

    def __post_init__(self) -> None:
        limits = {"pegs": PEG_RANGE, "colours": COLOUR_RANGE, "guesses": GUESS_RANGE}
        for name, allowed in limits.items():
            if (value := getattr(self, name)) not in allowed:
                raise SetupError(f"a game has {allowed[0]} to {allowed[-1]} {name}, not {value}")

    @property
    def palette(self) -> tuple[Colour, ...]:
        return tuple(Colour)[: self.colours]

    def codes(self) -> Iterator[Code]:
        """Every code of this size, in order."""
        return map(Code, product(self.palette, repeat=self.pegs))


ORIGINAL = Size()


def misfit(code: Code, size: Size) -> str | None:
    """Why `code` does not belong in a game of `size`, or None if it does."""
    if len(code) != size.pegs:
        return f"{quoted(str(code))} has the wrong length: a code here has {size.pegs} marbles"
    for marble in code:
        if marble > size.colours:
            return (
                f"{code} has a marble that is {marble} ({marble.digit}), "
                f"and this game has only {size.colours} colours"
            )
    return None


def draw_code(size: Size, dice: Dice) -> Code:
    return Code(tuple(size.palette[dice.below(size.colours)] for _ in range(size.pegs)))
