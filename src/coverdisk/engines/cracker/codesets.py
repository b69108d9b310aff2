"""Sets of codes as the bits of one integer, so that plain Python can filter a million at once.

The engine knows a code by its number: its place, from 0, among the codes that may repeat colours.
With no repeats, the numbers of the others are simply never used.
"""

from collections.abc import Iterable
from functools import cache

from coverdisk.cracker import Clue, Code, Colour, Marks, Size

CodeSet = int


class CodeSpace:
    """The `count` codes of one size. `everything` is the set of them all."""

    def __init__(self, pegs: int, colours: int, repeats: bool) -> None:
        self.pegs = pegs
        self.colours = colours
        self.repeats = repeats
        self.everything: CodeSet = (1 << colours**pegs) - 1
        self.win = Marks(pegs, 0)
        self.with_marble = [
            {
                colour: self._codes_with(colour, place)
                for colour in map(Colour, range(1, colours + 1))
            }
            for place in range(pegs)
        ]
        self.with_at_least = {
            colour: self._tally(place[colour] for place in self.with_marble)
            for colour in self.with_marble[0]
        }
        if not repeats:
            for with_at_least in self.with_at_least.values():
                self.everything &= ~with_at_least[2]
        self.count = self.everything.bit_count()

    def code(self, number: int) -> Code:
        places = reversed(range(self.pegs))
        return Code(tuple(Colour(number // self.colours**p % self.colours + 1) for p in places))

    def number(self, code: Code) -> int:
        number = 0
        for marble in code:
            number = number * self.colours + marble - 1
        return number

    def first(self, codes: CodeSet, most: int) -> tuple[Code, ...]:
        return tuple(self.code(member(codes, rank)) for rank in range(min(most, codes.bit_count())))

    def possible(self, codes: CodeSet) -> tuple[tuple[Colour, ...], ...]:
        """By place, the colours that some of `codes` have there."""
        return tuple(
            tuple(colour for colour, having in place.items() if having & codes)
            for place in self.with_marble
        )

    def split(self, codes: CodeSet, guess: Code) -> dict[Marks, CodeSet]:
        """`codes`, sorted by the marks that each would give `guess`. No part is empty."""
        red = self._tally(self.with_marble[place][marble] for place, marble in enumerate(guess))
        # The second blue marble of a guess is matched by the codes with at least two blues.
        matched = self._tally(
            self.with_at_least[marble][guess.marbles[: place + 1].count(marble)]
            for place, marble in enumerate(guess)
        )
        return {
            Marks(reds, matches - reds): part
            for reds in range(self.pegs + 1)
            if (with_reds := codes & (red[reds] ^ red[reds + 1]))
            for matches in range(reds, self.pegs + 1)
            if (part := with_reds & (matched[matches] ^ matched[matches + 1]))
        }

    def fitting(self, clues: Iterable[Clue]) -> CodeSet:
        codes = self.everything
        for clue in clues:
            codes = self.split(codes, clue.guess).get(clue.marks, 0)
        return codes

    def _codes_with(self, colour: Colour, place: int) -> CodeSet:
        run: int = self.colours ** (self.pegs - 1 - place)
        codes, period = ((1 << run) - 1) << (run * (colour - 1)), run * self.colours
        while period < self.colours**self.pegs:
            codes |= codes << period
            period *= 2
        return codes & self.everything

    def _tally(self, sets: Iterable[CodeSet]) -> list[CodeSet]:
        """Item `n` holds the codes that are in at least `n` of `sets`."""
        at_least = [self.everything] + [0] * (self.pegs + 1)
        for seen, codes in enumerate(sets):
            for n in range(seen, -1, -1):
                at_least[n + 1] |= at_least[n] & codes
        return at_least


_space = cache(CodeSpace)


def space_of(size: Size) -> CodeSpace:
    return _space(size.pegs, size.colours, size.repeats)


def member(codes: CodeSet, rank: int) -> int:
    """The number of the code that has `rank` others before it in the set."""
    number = 0
    while codes > 1:
        half = codes.bit_length() // 2
        low = codes & ((1 << half) - 1)
        if rank < (in_low := low.bit_count()):
            codes = low
        else:
            codes, rank, number = codes >> half, rank - in_low, number + half
    return number
