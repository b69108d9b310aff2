"""Codes in the forms that the kernels read. A list of codes is an array of their numbers."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from coverdisk.engines.arrays import Bytes, ByteTable, Numbers, Words, array_of, zeros
from coverdisk.engines.cracker import costs
from coverdisk.engines.cracker.codesets import CodeSet, CodeSpace
from coverdisk.engines.cracker.workspace import GUESSES_AT_ONCE, Packed, Symmetries, all_symmetries
from coverdisk.engines.loading import kernels_of

# Weights are whole numbers, in this many parts of a guess.
_PRECISION = 16


class CodeTables:
    """No list that it is given may be empty."""

    def __init__(self, space: CodeSpace) -> None:
        self.kernels = kernels_of("cracker")
        self.space = space
        self.pegs, self.colours = space.pegs, space.colours
        self.win = costs.count_replies(space.pegs) + 1
        self.every = self.members(space.everything)

    def members(self, codes: CodeSet) -> Numbers:
        bits = bytearray(codes.to_bytes(8 * (codes.bit_length() // 64 + 1), "little"))
        members = zeros(Numbers, codes.bit_count())
        self.kernels.list_members(memoryview(bits).cast("Q"), members)
        return members

    def union(self, first: Numbers, second: Numbers) -> Numbers:
        """`first`, and then those of `second` that it lacks."""
        listed = zeros(Bytes, self.colours**self.pegs)
        union = zeros(Numbers, len(first) + len(second))
        return union[: self.kernels.unite(first, second, listed, union)]

    def marbles(self, codes: Numbers) -> ByteTable:
        marbles = zeros(ByteTable, len(codes), self.pegs)
        self.kernels.spell(codes, self.colours, marbles)
        return marbles

    def packed(self, codes: Numbers) -> Packed:
        packed = Packed(zeros(Words, len(codes)), zeros(Words, len(codes)))
        self.kernels.pack(codes, self.pegs, self.colours, packed)
        return packed

    def replies(self, codes: Numbers, guesses: Numbers) -> ByteTable:
        """By code and guess, with some columns to spare."""
        replies = zeros(ByteTable, len(codes), len(guesses) + -len(guesses) % GUESSES_AT_ONCE)
        self.kernels.mark_all(self.packed(codes), self.packed(guesses), replies)
        return replies

    def split(self, codes: Numbers, guess: int) -> dict[int, Numbers]:
        """The parts that a guess leaves to be solved, by their replies."""
        parts: dict[int, list[int]] = {reply: [] for reply in range(self.win + 1)}
        (replies,) = self.replies(array_of(Numbers, [guess]), codes).tolist()
        for code, reply in zip(codes, replies, strict=False):
            parts[reply].append(code)
        del parts[self.win]
        return {reply: array_of(Numbers, part) for reply, part in parts.items() if part}

    def useful_guesses(self, codes: Numbers) -> Numbers:
        """Those made of the colours of `codes`, and enough others to stand for all the rest."""
        useful = self._colours_in(codes)
        for _ in range(1 if self.space.repeats else self.pegs - 1):
            useful |= useful + 1
        guesses = self.space.everything
        for colour, with_at_least in enumerate(self.space.with_at_least.values()):
            if not useful >> colour & 1:
                guesses &= ~with_at_least[1]
        return self.every if guesses == self.space.everything else self.members(guesses)

    def symmetries(self, played: Iterable[int]) -> Symmetries:
        symmetries = all_symmetries(self.pegs, self.colours, self.space.repeats)
        for guess in played:
            marbles = array_of(Bytes, (colour - 1 for colour in self.space.code(guess)))
            self.kernels.keep_symmetries(symmetries, 0, 0, marbles)
        return symmetries

    def distinct_guesses(self, codes: Numbers, played: Iterable[int]) -> Numbers:
        """One guess from each set that symmetry makes equivalent."""
        symmetries, present = self.symmetries(played), self._colours_in(codes)
        every, distinct = self.every, zeros(Numbers, len(self.every))
        count = self.kernels.find_distinct(symmetries, present, every, self._all_marbles, distinct)
        return distinct[:count]

    def weights(self, largest: int, guesses_left: int, scale: float = 1) -> Numbers:
        """By size, the likely cost of a part, each of whose codes stands for `scale` of them."""
        likely = (
            costs.estimated_cost(size * scale, guesses_left, self.space) / scale
            for size in range(largest + 1)
        )
        return array_of(Numbers, (round(cost * _PRECISION) for cost in likely))

    @cached_property
    def _all_marbles(self) -> ByteTable:
        return self.marbles(self.every)

    def _colours_in(self, codes: Numbers) -> int:
        return self.kernels.colours_in(codes, self.pegs, self.colours)


@lru_cache(maxsize=1)
def tables_of(space: CodeSpace) -> CodeTables:
    return CodeTables(space)
