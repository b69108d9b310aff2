"""Steps that set the marks of two guesses side by side."""

from collections.abc import Iterator, Sequence

from coverdisk.cracker import Clue, Size
from coverdisk.engines.cracker.reasons.colour_rules import MISSED, MarbleCount
from coverdisk.engines.cracker.reasons.facts import (
    NOTHING,
    Facts,
    all_counts,
    all_places,
    both_ways,
    counts_of,
    opposites,
    places_of,
)
from coverdisk.engines.cracker.reasons.steps import Constraint, Rule, Step, Tally

# Guesses that differ in more marbles than this are too unlike for a person to compare.
_MOST_CHANGES = 3


class Difference:
    """The later guess earned `gain` more pegs: that many more of `added` than `removed` hold."""

    def __init__(
        self,
        rules: tuple[Rule, Rule],
        guesses: tuple[int, int],
        removed: Facts,
        added: Facts,
        gain: int,
    ) -> None:
        self._rule, self._clash = rules
        self._guesses, self._changes = guesses, added | removed
        self._sides = (added, removed, gain), (removed, added, -gain)
        self.scope = both_ways(self._changes)

    def steps(self, known: Facts) -> Iterator[Step]:
        for ours, theirs, gain in self._sides:
            ahead, behind = Tally(ours, known), Tally(theirs, known)
            most, premises = len(ahead.possible) - len(behind.true), ahead.denials | behind.true
            if most < gain:
                yield Step(self._clash, self._guesses, premises, subject=self._changes)
            elif most == gain and (ahead.open or behind.open):
                conclusions = ahead.possible | opposites(theirs - behind.true)
                yield Step(self._rule, self._guesses, premises, conclusions, self._changes)


class PegsAdded:
    """A marble of the code earns a peg in two guesses only if both have it."""

    def __init__(self, guesses: tuple[int, int], first: Clue, second: Clue, size: Size) -> None:
        ours, theirs = counts_of(first.guess), counts_of(second.guess)
        self._guesses = guesses
        self._shared, self._neither = ours & theirs, all_counts(size) - ours - theirs
        self._excess = sum(first.marks) + sum(second.marks) - size.pegs
        self.scope = opposites(self._shared) | self._neither

    def steps(self, known: Facts) -> Iterator[Step]:
        shared, missed = Tally(self._shared, known), self._neither & known
        most, premises = len(shared.possible) - len(missed), shared.denials | missed
        if most < self._excess:
            yield Step(Rule.PEGS_ADDED_CLASH, self._guesses, premises, subject=shared.possible)
        elif most == self._excess and (
            conclusions := shared.possible | opposites(self._neither - missed)
        ):
            yield Step(Rule.PEGS_ADDED, self._guesses, premises, conclusions, shared.possible)


class RedsAdded:
    """A place earns a red peg in two guesses only if they agree there."""

    def __init__(self, guesses: tuple[int, int], first: Clue, second: Clue, size: Size) -> None:
        ours, theirs = places_of(first.guess), places_of(second.guess)
        self._guesses, self._reds = guesses, first.marks.red + second.marks.red
        self._pairs = [frozenset(pair) for pair in zip(sorted(ours), sorted(theirs), strict=True)]
        self._neither = all_places(size) - ours - theirs
        self.scope = opposites(ours | theirs)

    def steps(self, known: Facts) -> Iterator[Step]:
        live = [pair for pair in self._pairs if not opposites(pair) <= known]
        premises = NOTHING.union(*(opposites(pair) for pair in self._pairs if pair not in live))
        agreed = NOTHING.union(*(pair for pair in live if len(pair) == 1))
        if (most := len(live) + len(agreed)) < self._reds:
            yield Step(Rule.REDS_ADDED_CLASH, self._guesses, premises, subject=agreed)
        elif most == self._reds:
            places = {min(pair).place for pair in live}
            others = opposites(fact for fact in self._neither if fact.place in places)
            if conclusions := agreed | others:
                yield Step(Rule.REDS_ADDED, self._guesses, premises, conclusions, agreed)


def of_two_guesses(
    guesses: tuple[int, int], clues: Sequence[Clue], size: Size
) -> Iterator[Constraint]:
    first, second = (clues[number - 1] for number in guesses)
    pegs, reds = (sum(first.marks), sum(second.marks)), (first.marks.red, second.marks.red)
    for facts_of, rules, (before, after) in (
        (counts_of, (Rule.PEGS_COMPARED, Rule.PEGS_COMPARED_CLASH), pegs),
        (places_of, (Rule.REDS_COMPARED, Rule.REDS_COMPARED_CLASH), reds),
    ):
        old, new = facts_of(first.guess), facts_of(second.guess)
        if before and after and 0 < len(new - old) <= min(_MOST_CHANGES, size.pegs - 1):
            yield Difference(rules, guesses, old - new, new - old, after - before)

    if all(pegs) and set(first.guess).isdisjoint(second.guess):
        missed = all_counts(size) - counts_of(first.guess) - counts_of(second.guess)
        yield MarbleCount(MISSED, guesses, missed, size.pegs - sum(pegs))
    elif all(pegs) and sum(pegs) >= size.pegs - 1:
        yield PegsAdded(guesses, first, second, size)
    if all(reds) and sum(reds) >= size.pegs - 1:
        yield RedsAdded(guesses, first, second, size)
