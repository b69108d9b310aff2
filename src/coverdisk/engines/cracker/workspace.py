"""The memory that the kernels work in, since they allocate none."""

import random
from itertools import chain, permutations
from typing import NamedTuple

from coverdisk.engines.arrays import (
    Bytes,
    ByteTable,
    Numbers,
    NumberTable,
    ShortTable,
    Words,
    array_of,
    zeros,
)

REPLY_SLOTS = 32
"""Replies are numbered below this, by red and white together and then by red. The win is last."""
GUESSES_AT_ONCE = 64
"""A row of replies is filled up with zeros to a multiple of this, for vectors to read."""
LEVELS = 20
"""How deep a search may go. Nothing that is worth trying comes near it."""


class Packed(NamedTuple):
    """Some codes, each in two words, so that marking is two counts of bits."""

    places: Words
    """A bit for each marble in its place."""
    tallies: Words
    """For each colour, a run of as many ones as there are marbles."""


class Symmetries(NamedTuple):
    """Those that have survived to each level of a search. `kernels.symmetry` explains them."""

    orders: ByteTable
    """Every order of the places."""
    repeats: bool
    remaining: Numbers
    """By level: how many symmetries are left."""
    unplayed: Numbers
    """By level: a bit for each colour that no guess has used."""
    order: NumberTable
    """By level and symmetry: its row of `orders`."""
    renaming: NumberTable
    """By level and symmetry: the new name of each played colour, in four bits each."""


def all_symmetries(pegs: int, colours: int, repeats: bool) -> Symmetries:
    """Those of a game with no guess played, at level 0."""
    orders = bytearray(chain.from_iterable(permutations(range(pegs))))
    count = len(orders) // pegs
    order = zeros(NumberTable, LEVELS, count)
    for index in range(count):
        order[0, index] = index
    return Symmetries(
        memoryview(orders).cast("B", (count, pegs)),
        repeats,
        remaining=array_of(Numbers, [count] * LEVELS),
        unplayed=array_of(Numbers, [(1 << colours) - 1] * LEVELS),
        order=order,
        renaming=zeros(NumberTable, LEVELS, count),
    )


class SortingRoom(NamedTuple):
    codes: Numbers
    keys: Numbers
    starts: Numbers
    """By the value of a byte."""


def room_to_sort(count: int) -> SortingRoom:
    return SortingRoom(zeros(Numbers, count), zeros(Numbers, count), zeros(Numbers, 256))


class Workspace(NamedTuple):
    """A code is a row of `replies` and a guess is a column; the first guesses are the codes."""

    replies: ByteTable
    win: int
    marbles: ByteTable
    """By guess: its colours, counted from 0."""
    weights: Numbers
    """By size: the likely cost of a part, to try the best guesses first."""
    width: int
    """How many guesses to try for one set. The search is exact if that is all of them."""
    symmetries: Symmetries
    keys: Numbers
    """By code: a random number. Those of a set add up to its key in `transpositions`."""
    transpositions: NumberTable
    budget: Numbers
    """The work left, in roughly nanoseconds. Below zero, the search gives up."""
    stop: Bytes
    progress: Numbers
    """At level 0: the guesses to try, those done with, and the codes done with for the next."""

    # By level: the codes sorted by their replies to the guess being tried, where each part starts,
    # a lower bound for each part, and the guesses to try.
    parts: ShortTable
    edges: NumberTable
    bounds: NumberTable
    ranking: NumberTable

    # Scratch: how many replies each guess can earn, each part's size, and the least cost by size.
    seen: Bytes
    sizes: Numbers
    least_costs: Numbers
    # Scratch: the weights of the guesses being ranked.
    weighed: Numbers
    sorting: SortingRoom


def make_workspace(
    replies: ByteTable,
    win: int,
    marbles: ByteTable,
    weights: Numbers,
    width: int,
    symmetries: Symmetries,
    stop: Bytes,
) -> Workspace:
    (codes, columns), guesses = replies.shape, len(marbles)
    return Workspace(
        replies,
        win,
        marbles,
        weights,
        width,
        symmetries,
        keys=memoryview(bytearray(random.Random(0).randbytes(8 * codes))).cast("q"),
        transpositions=zeros(NumberTable, 1 << 16 if codes < 1500 else 1 << 21, 2),
        budget=zeros(Numbers, 1),
        stop=stop,
        progress=zeros(Numbers, 3),
        parts=zeros(ShortTable, LEVELS, codes),
        edges=zeros(NumberTable, LEVELS, REPLY_SLOTS),
        bounds=zeros(NumberTable, LEVELS, REPLY_SLOTS),
        ranking=zeros(NumberTable, LEVELS, guesses),
        seen=zeros(Bytes, columns),
        sizes=zeros(Numbers, REPLY_SLOTS),
        least_costs=zeros(Numbers, codes + 1),
        weighed=zeros(Numbers, guesses),
        sorting=room_to_sort(guesses),
    )
