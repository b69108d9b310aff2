"""Steps about how many marbles of each colour the code has, wherever they are."""

from collections.abc import Iterator
from typing import NamedTuple

from coverdisk.cracker import Clue, Size
from coverdisk.engines.cracker.reasons.facts import (
    NOTHING,
    Facts,
    all_counts,
    both_ways,
    counts_of,
    of_colour,
    opposites,
)
from coverdisk.engines.cracker.reasons.steps import Rule, Step, Tally


class _Rules(NamedTuple):
    known: Rule
    """The true facts are all known, so the rest are false."""
    forced: Rule
    """There is only one way to make up the number."""
    floor: Rule
    """The other colours cannot make up the number, so this one has some."""
    ceiling: Rule
    """The other colours leave room for only so many of this one."""
    over: Rule
    under: Rule


PEGS = _Rules(
    Rule.PEGS_KNOWN,
    Rule.PEGS_FORCED,
    Rule.PEGS_FLOOR,
    Rule.PEGS_CEILING,
    Rule.PEGS_OVER_CLASH,
    Rule.PEGS_UNDER_CLASH,
)
CODE = _Rules(
    Rule.CODE_KNOWN,
    Rule.CODE_FORCED,
    Rule.CODE_FLOOR,
    Rule.CODE_CEILING,
    Rule.CODE_OVER_CLASH,
    Rule.CODE_UNDER_CLASH,
)
MISSED = _Rules(
    Rule.MISSED_KNOWN,
    Rule.MISSED_FORCED,
    Rule.MISSED_FLOOR,
    Rule.MISSED_CEILING,
    Rule.MISSED_OVER_CLASH,
    Rule.MISSED_UNDER_CLASH,
)


class MarbleCount:
    """Exactly `total` of some facts, each of the form "at least n of this colour", are true."""

    def __init__(self, rules: _Rules, guesses: tuple[int, ...], counts: Facts, total: int) -> None:
        self._rules, self._guesses, self._counts, self._total = rules, guesses, counts, total
        self.scope = both_ways(counts)

    def steps(self, known: Facts) -> Iterator[Step]:
        rules, guesses, tally = self._rules, self._guesses, Tally(self._counts, known)
        if len(tally.true) > self._total:
            yield Step(rules.over, guesses, tally.true, subject=tally.true)
        elif len(tally.possible) < self._total:
            yield Step(rules.under, guesses, tally.denials, subject=tally.possible)
        elif not tally.open:
            return
        elif len(tally.true) == self._total:
            rest = opposites(self._counts - tally.true)
            yield Step(rules.known, guesses, tally.true, rest, tally.true)
        elif len(tally.possible) == self._total:
            yield Step(rules.forced, guesses, tally.denials, tally.possible, tally.possible)
        else:
            for colour in sorted({fact.colour for fact in tally.open}):
                yield from self._limits(of_colour(self._counts, colour), tally)

    def _limits(self, own: Facts, tally: Tally) -> Iterator[Step]:
        """What the other colours leave for the one whose facts are `own`."""
        rules, guesses, ordered = self._rules, self._guesses, sorted(own)
        certain, possible = tally.true - own, tally.possible - own
        denials = tally.denials - opposites(own)
        needed = frozenset(ordered[: max(0, self._total - len(possible))])
        surplus = opposites(ordered[self._total - len(certain) :])
        if certain == possible:
            yield Step(rules.forced, guesses, denials | certain, needed | surplus, needed | certain)
            return
        if needed:
            yield Step(rules.floor, guesses, denials, needed, possible)
        if surplus:
            yield Step(rules.ceiling, guesses, certain, surplus, certain)


class Evident:
    """A step that needs nothing but the marks of its guess."""

    scope = NOTHING

    def __init__(self, step: Step) -> None:
        self._step = step

    def steps(self, known: Facts) -> Iterator[Step]:
        yield self._step


def of_the_code(size: Size) -> MarbleCount:
    return MarbleCount(CODE, (), all_counts(size), size.pegs)


def of_a_guess(number: int, clue: Clue, size: Size) -> Iterator[MarbleCount | Evident]:
    counts, pegs = counts_of(clue.guess), sum(clue.marks)
    others = all_counts(size) - counts

    def evident(rule: Rule, conclusions: Facts) -> Evident:
        return Evident(Step(rule, (number,), NOTHING, conclusions, counts))

    if pegs == 0:
        yield evident(Rule.ONLY_CROSSES, opposites(counts))
    elif pegs == size.pegs:
        yield evident(Rule.NO_CROSSES, counts | opposites(others))
    elif len(set(clue.guess)) == 1:
        ordered = sorted(counts)
        yield evident(Rule.ONE_COLOUR, opposites(ordered[pegs:]).union(ordered[:pegs]))
    else:
        yield MarbleCount(MISSED, (number,), others, size.pegs - pegs)
    # Even where an evident step says it all, this is what a supposition clashes with.
    yield MarbleCount(PEGS, (number,), counts, pegs)
