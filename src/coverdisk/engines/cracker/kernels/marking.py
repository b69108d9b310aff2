"""Marks many guesses against many codes.

A code is packed into two words, so that marking is two counts of bits. `places` has a bit for each
marble in its place; `tallies` has, for each colour, a run of as many ones as there are marbles.
"""

from typing import NamedTuple

import numba
import numpy as np
from numba import int64, uint8, void

from coverdisk.engines.cracker.kernels.arrays import Bytes, Numbers, Words
from coverdisk.engines.cracker.kernels.intrinsics import count_bits, is_raised
from coverdisk.engines.jit import entry

REPLY_SLOTS = 32
"""Replies are numbered below this, by red and white together and then by red. The win is last."""


class Packed(NamedTuple):
    places: Words
    tallies: Words

    def select(self, numbers: Numbers) -> "Packed":
        return Packed(self.places[numbers], self.tallies[numbers])


def pack_all(pegs: int, colours: int) -> Packed:
    """Every code of a size, in order."""
    colour = np.arange(colours, dtype=np.uint64)
    first_bit = np.uint64(1) << colour * np.uint64(pegs)
    field = first_bit * np.uint64((1 << pegs) - 1)
    places = tallies = np.zeros((1, 1), np.uint64)
    for place in range(pegs):
        places = (places | first_bit << np.uint64(place)).reshape(-1, 1)
        tallies = (tallies | (tallies & field) + first_bit).reshape(-1, 1)
    return Packed(places.ravel(), tallies.ravel())


PACKED = numba.typeof(pack_all(1, 1))


@entry(void(PACKED, int64, PACKED, uint8[::1]))
def mark_one(these: Packed, index: int, those: Packed, replies: Bytes) -> None:
    """The replies between one of `these` and each of `those`. Marking works the same both ways."""
    places, tallies = these.places[index], these.tallies[index]
    for other in range(len(replies)):
        red = count_bits(places & those.places[other])
        matched = count_bits(tallies & those.tallies[other])
        replies[other] = (matched * (matched + 1) >> 1) + red


@entry(void(PACKED, PACKED, uint8[:, ::1]))
def mark_all(codes: Packed, guesses: Packed, table: Bytes) -> None:
    for code in range(len(table)):
        mark_one(codes, code, guesses, table[code])


@entry(void(PACKED, PACKED, int64, int64[::1], uint8[::1], int64[::1], int64[::1], uint8[::1]))
def weigh_guesses(
    guesses: Packed,
    codes: Packed,
    win: int,
    weights: Numbers,
    replies: Bytes,
    sizes: Numbers,
    totals: Numbers,
    stop: Bytes,
) -> None:
    """For each guess, the sum of `weights[size]` over the parts that it leaves."""
    for guess in range(len(totals)):
        if is_raised(stop):
            return
        mark_one(guesses, guess, codes, replies)
        for reply in replies:
            sizes[reply] += 1
        sizes[win] = total = 0
        for reply in range(win):
            total += weights[sizes[reply]]
            sizes[reply] = 0
        totals[guess] = total
