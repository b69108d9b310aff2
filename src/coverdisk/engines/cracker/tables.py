"""Every code of a size in the forms that the kernels read. Sets of codes are arrays of numbers."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from coverdisk.engines.cracker import costs
from coverdisk.engines.cracker.codesets import CodeSet, CodeSpace
from coverdisk.engines.cracker.kernels import marking, symmetry
from coverdisk.engines.cracker.kernels.arrays import Bytes, Numbers
from coverdisk.engines.cracker.kernels.workspace import LEVELS

# Weights are whole numbers, in this many parts of a guess.
_PRECISION = 16


class CodeTables:
    """`packed` and `marbles` go by number, so with no repeats only `every` of them are used."""

    def __init__(self, space: CodeSpace) -> None:
        self.space = space
        pegs, colours = self.pegs, self.colours = space.pegs, space.colours
        self.win = costs.count_replies(pegs) + 1
        self.packed = marking.pack_all(pegs, colours)
        self.marbles: Bytes = np.indices([colours] * pegs, np.uint8).reshape(pegs, -1).T.copy()
        self.every = self.members(space.everything)

    def members(self, codes: CodeSet) -> Numbers:
        packed = np.frombuffer(codes.to_bytes(len(self.marbles) // 8 + 1, "little"), np.uint8)
        return np.flatnonzero(np.unpackbits(packed, bitorder="little"))

    def replies(self, guess: int, codes: Numbers) -> Bytes:
        replies = np.empty(len(codes), np.uint8)
        marking.mark_one(self.packed, guess, self.packed.select(codes), replies)
        return replies

    def colours_in(self, codes: Numbers) -> int:
        """A bit for each colour that any of `codes` has."""
        places = int(np.bitwise_or.reduce(self.packed.places[codes]))
        field = (1 << self.pegs) - 1
        return sum(1 << c for c in range(self.colours) if places >> c * self.pegs & field)

    def useful_guesses(self, codes: Numbers) -> Numbers:
        """Those made of the colours of `codes`, and enough others to stand for all the rest."""
        useful = self.colours_in(codes)
        for _ in range(1 if self.space.repeats else self.pegs - 1):
            useful |= useful + 1
        palette = [colour for colour in range(self.colours) if useful >> colour & 1]
        if len(palette) == self.colours:
            return self.every
        guesses = np.zeros(1, np.int64)
        for _ in range(self.pegs):
            guesses = np.add.outer(guesses * self.colours, palette).ravel()
        return guesses if self.space.repeats else np.intersect1d(guesses, self.every, True)

    def symmetries(self, played: Iterable[int]) -> symmetry.Symmetries:
        symmetries = symmetry.all_symmetries(self.pegs, self.colours, self.space.repeats, LEVELS)
        for guess in played:
            symmetry.keep_symmetries(symmetries, 0, 0, self.marbles[guess])
        return symmetries

    def distinct_guesses(self, codes: Numbers, played: Iterable[int]) -> Numbers:
        """One guess from each set that symmetry makes equivalent."""
        distinct = np.empty(len(self.every), np.bool_)
        present, marbles = self.colours_in(codes), self.marbles[self.every]
        symmetry.find_distinct(self.symmetries(played), present, marbles, distinct)
        return self.every[distinct]

    def weights(self, largest: int, guesses_left: int, scale: float = 1) -> Numbers:
        """By size, the likely cost of a part, each of whose codes stands for `scale` of them."""
        likely = (
            costs.estimated_cost(size * scale, guesses_left, self.space) / scale
            for size in range(largest + 1)
        )
        return np.fromiter((round(cost * _PRECISION) for cost in likely), np.int64)


@lru_cache(maxsize=1)
def tables_of(space: CodeSpace) -> CodeTables:
    return CodeTables(space)
