"""Marks many guesses against many codes."""

from typing import Any

import numpy as np

from coverdisk.engines.arrays import Bytes, ByteTable, Numbers
from coverdisk.engines.compiler.intrinsics import count_bits, is_raised
from coverdisk.engines.compiler.jit import entry, inlined, inner
from coverdisk.engines.cracker.workspace import Packed


@inlined
def _without_last_marble(number: int, colours: int) -> tuple[int, int]:
    """What is left of a code's number, and that marble's colour. Narrow division is quicker."""
    rest: Any = np.int64(np.uint32(number) // np.uint32(colours))
    return rest, number - rest * colours


@entry
def spell(codes: Numbers, colours: int, marbles: ByteTable) -> None:
    """The colours of each code, counted from 0."""
    for index, number in enumerate(codes):
        for place in range(marbles.shape[1] - 1, -1, -1):
            number, marbles[index, place] = _without_last_marble(number, colours)


@entry
def pack(codes: Numbers, pegs: int, colours: int, packed: Packed) -> None:
    for index, number in enumerate(codes):
        places = tallies = 0
        for place in range(pegs):
            number, colour = _without_last_marble(number, colours)
            first_bit = 1 << colour * pegs
            places |= first_bit << place
            tallies |= (tallies & (first_bit << pegs) - first_bit) + first_bit
        packed.places[index], packed.tallies[index] = places, tallies


@entry
def colours_in(codes: Numbers, pegs: int, colours: int) -> int:
    """A bit for each colour that any of `codes` has."""
    present = 0
    for number in codes:
        for _ in range(pegs):
            number, colour = _without_last_marble(number, colours)
            present |= 1 << colour
    return present


@inner
def _mark_one(these: Packed, index: int, those: Packed, replies: Bytes) -> None:
    """The replies between one of `these` and each of `those`. Marking works the same both ways."""
    places, tallies = these.places[index], these.tallies[index]
    for other in range(len(those.places)):
        red = count_bits(places & those.places[other])
        matched = count_bits(tallies & those.tallies[other])
        replies[other] = (matched * (matched + 1) >> 1) + red


@entry
def mark_all(codes: Packed, guesses: Packed, table: ByteTable) -> None:
    for code in range(len(table)):
        _mark_one(codes, code, guesses, table[code])


@entry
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
        _mark_one(guesses, guess, codes, replies)
        for reply in replies:
            sizes[reply] += 1
        sizes[win] = total = 0
        for reply in range(win):
            total += weights[sizes[reply]]
            sizes[reply] = 0
        totals[guess] = total
