"""Every code of a size in the forms that the kernels read. Sets of codes are arrays of numbers."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from coverdisk.engines.cracker import costs
from coverdisk.engines.cracker.codesets import CodeSet
from coverdisk.engines.cracker.kernels import marking, symmetry
from coverdisk.engines.cracker.kernels.arrays import Bytes, Numbers
from coverdisk.engines.cracker.kernels.workspace import LEVELS

# Weights are whole numbers, in this many parts of a guess.
_PRECISION = 16


class Codebook:
    def __init__(self, pegs: int, colours: int) -> None:
        self.pegs = pegs
        self.colours = colours
        self.count: int = colours**pegs
        self.win = costs.count_replies(pegs) + 1
        self.packed = marking.pack_all(pegs, colours)
        self.marbles: Bytes = np.indices([colours] * pegs, np.uint8).reshape(pegs, -1).T.copy()

    def members(self, codes: CodeSet) -> Numbers:
        packed = np.frombuffer(codes.to_bytes(self.count // 8 + 1, "little"), np.uint8)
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
        """Those made of the colours of `codes` and one other, which can stand for all the rest."""
        present = self.colours_in(codes)
        useful = present | present + 1
        palette = [colour for colour in range(self.colours) if useful >> colour & 1]
        if len(palette) == self.colours:
            return _all_numbers(self.count)
        guesses = np.zeros(1, np.int64)
        for _ in range(self.pegs):
            guesses = np.add.outer(guesses * self.colours, palette).ravel()
        return guesses

    def symmetries(self, played: Iterable[int]) -> symmetry.Symmetries:
        symmetries = symmetry.all_symmetries(self.pegs, self.colours, LEVELS)
        for guess in played:
            symmetry.keep_symmetries(symmetries, 0, 0, self.marbles[guess])
        return symmetries

    def distinct_guesses(self, codes: Numbers, played: Iterable[int]) -> Numbers:
        """One guess of each kind that symmetry cannot tell apart."""
        distinct = np.empty(self.count, np.bool_)
        present = self.colours_in(codes)
        symmetry.find_distinct(self.symmetries(played), present, self.marbles, distinct)
        return np.flatnonzero(distinct)

    def weights(self, largest: int, guesses_left: int, scale: float = 1) -> Numbers:
        """By size, the likely cost of a part, each of whose codes stands for `scale` of them."""
        likely = (
            costs.likely_cost(size * scale, guesses_left, self.pegs, self.colours) / scale
            for size in range(largest + 1)
        )
        return np.fromiter((round(cost * _PRECISION) for cost in likely), np.int64)


@lru_cache(maxsize=1)
def codebook_of(pegs: int, colours: int) -> Codebook:
    return Codebook(pegs, colours)


@lru_cache(maxsize=1)
def _all_numbers(count: int) -> Numbers:
    return np.arange(count)
