"""Marbles, the codes made of them, and the size of a game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import permutations, product
from math import perm
from typing import TYPE_CHECKING

from coverdisk.cracker.errors import NotationError, SetupError
from coverdisk.errors import quoted

if TYPE_CHECKING:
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


# Each is the colour's initial, except that brown is N because blue is B.
LETTERS = dict(zip("RGBYMOCNVS", Colour, strict=True))
_DIGITS = {colour.digit: colour for colour in Colour}
_NOTATION = _DIGITS | LETTERS | dict(Colour.__members__)


@dataclass(frozen=True, order=True, slots=True)
class Code:
    """A stack of marbles, from the top. A guess is a code too."""

    marbles: tuple[Colour, ...]

    @staticmethod
    def parse(text: str) -> Code:
        """Read colours by digit, by letter or by name. Spaces or commas may part them."""
        marbles: list[Colour] = []
        for word in text.replace(",", " ").split():
            parts = [word] if word.upper() in _NOTATION else list(word)
            if unknown := [part for part in parts if part.upper() not in _NOTATION]:
                wrong = word if len(unknown) > 1 and word.isalpha() else unknown[0]
                raise NotationError(
                    f"{quoted(wrong)} in {quoted(text)} is not a colour: "
                    f"use a digit, a name or one of {' '.join(LETTERS)}"
                )
            marbles += (_NOTATION[part.upper()] for part in parts)
        if not marbles:
            raise NotationError("a code has a digit for each marble, and this has none")
        return Code(tuple(marbles))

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
    """The defaults are the original game's. Without `repeats`, no code has a colour twice."""

    pegs: int = 4
    colours: int = 5
    guesses: int = 10
    repeats: bool = True

    def __post_init__(self) -> None:
        limits = {"pegs": PEG_RANGE, "colours": COLOUR_RANGE, "guesses": GUESS_RANGE}
        for name, allowed in limits.items():
            if (value := getattr(self, name)) not in allowed:
                raise SetupError(f"a game has {allowed[0]} to {allowed[-1]} {name}, not {value}")
        if not self.repeats and self.colours < self.pegs:
            raise SetupError(
                f"with no repeats, {self.pegs} marbles need at least {self.pegs} colours, "
                f"not {self.colours}"
            )

    @property
    def palette(self) -> tuple[Colour, ...]:
        return tuple(Colour)[: self.colours]

    @property
    def code_count(self) -> int:
        return int(self.colours**self.pegs) if self.repeats else perm(self.colours, self.pegs)

    def codes(self) -> Iterator[Code]:
        """Every code of this size, in order."""
        if not self.repeats:
            return map(Code, permutations(self.palette, self.pegs))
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
    for marble in () if size.repeats else code:
        if code.marbles.count(marble) > 1:
            return f"{code} repeats {marble} ({marble.digit}), and this game has no repeats"
    return None


def draw_code(size: Size, dice: Dice) -> Code:
    if not size.repeats:
        unused = list(size.palette)
        return Code(tuple(unused.pop(dice.below(len(unused))) for _ in range(size.pegs)))
    return Code(tuple(size.palette[dice.below(size.colours)] for _ in range(size.pegs)))
