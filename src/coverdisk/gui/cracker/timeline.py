"""When each thing that is new in a scene arrives: marbles drop, pegs pop in, the cover slides."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from coverdisk.client.cracker.scene import Scene

COVER = "cover"
DROP, POP, SLIDE = 0.24, 0.18, 0.5
_DROP_STEP, _POP_STEP = 0.07, 0.08


class Cue(NamedTuple):
    """`thing` is an item of `Scene.marbles` or `Scene.marks`, or `COVER`. Times are in seconds."""

    thing: Hashable
    start: float
    length: float


def cues(before: Scene, after: Scene) -> Iterator[Cue]:
    if before.size != after.size or len(after.clues) > len(before.clues) + 1:
        return
    clock = 0.0
    known: set[Hashable] = {*before.marbles(), *before.marks()}
    # The code was there all along, under its cover.
    revealed = after.size.guesses if after.uncovered and not before.uncovered else None
    for marble in after.marbles():
        if marble not in known and marble[0] != revealed:
            yield Cue(marble, clock, DROP)
            clock += _DROP_STEP
    clock += 0.6 * DROP if clock else 0
    for mark in after.marks():
        if mark not in known:
            yield Cue(mark, clock, POP)
            clock += _POP_STEP
    if revealed is not None:
        yield Cue(COVER, clock, SLIDE)
