"""Symmetry reduction: skips a guess that is an earlier one with places or colours renamed.

A symmetry is an order of the places, with a renaming of the colours played so far, that leaves
every guess played as it was. Colours not yet played are interchangeable, as are those that no
remaining code has. Each level of the search keeps the symmetries that have survived to it.
"""

from coverdisk.engines.arrays import Bytes, ByteTable, Numbers
from coverdisk.engines.compiler.intrinsics import lowest_bit
from coverdisk.engines.compiler.jit import entry, inlined
from coverdisk.engines.cracker.workspace import Symmetries


@inlined
def _new_name(renaming: int, colour: int) -> int:
    return renaming >> 4 * colour & 15


@entry
def keep_symmetries(symmetries: Symmetries, level: int, into: int, guess: Bytes) -> None:
    """Put in level `into` those symmetries of `level` that leave `guess` as it is."""
    unplayed, kept = symmetries.unplayed[level], 0
    for index in range(symmetries.remaining[level]):
        order, renaming = symmetries.order[level, index], symmetries.renaming[level, index]
        unnamed = spare = unplayed
        for place in range(len(guess)):
            old, new = guess[symmetries.orders[order, place]], guess[place]
            if unnamed >> old & 1 and spare >> new & 1:
                renaming |= new << 4 * old
                unnamed ^= 1 << old
                spare ^= 1 << new
            elif unnamed >> old & 1 or _new_name(renaming, old) != new:
                break
        else:
            symmetries.order[into, kept], symmetries.renaming[into, kept] = order, renaming
            kept += 1
    for colour in guess:
        unplayed &= ~(1 << colour)
    symmetries.remaining[into], symmetries.unplayed[into] = kept, unplayed


@inlined
def is_canonical(symmetries: Symmetries, level: int, present: int, guess: Bytes) -> bool:
    """Whether no symmetry turns `guess` into an earlier one. `present` has the codes' colours."""
    for index in range(symmetries.remaining[level]):
        order, renaming = symmetries.order[level, index], symmetries.renaming[level, index]
        unnamed = spare = symmetries.unplayed[level]
        absent = ~present
        for place in range(len(guess)):
            old = guess[symmetries.orders[order, place]]
            if not present >> old & 1:
                new = lowest_bit(absent)
                if not symmetries.repeats:
                    absent ^= 1 << new
            elif unnamed >> old & 1:
                new = lowest_bit(spare)
                renaming |= new << 4 * old
                unnamed ^= 1 << old
                spare ^= 1 << new
            else:
                new = _new_name(renaming, old)
            if new < guess[place]:
                return False
            if new > guess[place]:
                break
    return True


@entry
def find_distinct(
    symmetries: Symmetries, present: int, guesses: Numbers, marbles: ByteTable, distinct: Numbers
) -> int:
    """Copy the canonical ones of `guesses` to `distinct`. Returns how many."""
    count = 0
    for index in range(len(guesses)):
        if is_canonical(symmetries, 0, present, marbles[index]):
            distinct[count] = guesses[index]
            count += 1
    return count
