"""The transposition table: the cost or bound of each set of codes searched so far."""

from coverdisk.engines.arrays import Shorts
from coverdisk.engines.compiler.jit import inlined
from coverdisk.engines.cracker.workspace import Workspace

_HASH_MULTIPLIER = 0x2545F4914F6CDD1D


@inlined
def key_of(work: Workspace, codes: Shorts, guesses_left: int) -> int:
    # More guesses than codes can never be needed.
    key = min(guesses_left, len(codes)) * _HASH_MULTIPLIER
    for code in codes:
        key += work.keys[code]
    return key


@inlined
def probe(work: Workspace, key: int) -> tuple[int, bool]:
    """A lower bound, 0 for a set that is new, and whether it is the exact cost."""
    slot = key & len(work.transpositions) - 1
    stored = work.transpositions[slot, 1] if work.transpositions[slot, 0] == key else 0
    return stored >> 1, stored & 1 == 1


@inlined
def store(work: Workspace, key: int, cost: int, exact: bool) -> None:
    slot = key & len(work.transpositions) - 1
    work.transpositions[slot, 0], work.transpositions[slot, 1] = key, cost << 1 | exact
