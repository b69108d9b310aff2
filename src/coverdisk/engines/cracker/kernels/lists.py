"""Work on lists of codes, which may be a million long: too long for plain Python."""

import numpy as np

from coverdisk.engines.arrays import Bytes, Numbers, Words
from coverdisk.engines.compiler.intrinsics import lowest_bit
from coverdisk.engines.compiler.jit import entry
from coverdisk.engines.cracker.workspace import SortingRoom

# Knuth's linear congruential generator.
_MULTIPLIER, _INCREMENT = 6364136223846793005, 1442695040888963407


@entry
def list_members(bits: Words, members: Numbers) -> None:
    count = 0
    for index, word in enumerate(bits):
        while word:
            members[count] = 64 * index + lowest_bit(word)
            word &= word - np.uint64(1)
            count += 1


@entry
def unite(first: Numbers, second: Numbers, listed: Bytes, union: Numbers) -> int:
    """Write `first`, and then the rest of `second`. `listed` has a zero for every code."""
    count = 0
    for codes in first, second:
        for code in codes:
            if not listed[code]:
                listed[code], union[count] = 1, code
                count += 1
    return count


@entry
def shuffle_first(codes: Numbers, count: int, seed: int) -> None:
    """Bring `count` of them, drawn at random, to the front."""
    for index in range(count):
        seed = seed * _MULTIPLIER + _INCREMENT
        drawn = index + ((seed >> 32 & 0xFFFFFFFF) * (len(codes) - index) >> 32)
        codes[index], codes[drawn] = codes[drawn], codes[index]


@entry
def sort_by_keys(codes: Numbers, keys: Numbers, room: SortingRoom) -> None:
    """Sort both lists by `keys`, which are not negative. It is a radix sort, so ties stay put."""
    starts, varying = room.starts, 0
    for key in keys:
        varying |= key ^ keys[0]
    for shift in range(0, 64, 8):
        if not varying >> shift & 255:
            continue
        for byte in range(256):
            starts[byte] = 0
        for index, key in enumerate(keys):
            starts[key >> shift & 255] += 1
            room.codes[index], room.keys[index] = codes[index], key
        start = 0
        for byte in range(256):
            starts[byte], start = start, start + starts[byte]
        for index, key in enumerate(room.keys[: len(keys)]):
            byte = key >> shift & 255
            codes[starts[byte]], keys[starts[byte]] = room.codes[index], key
            starts[byte] += 1
