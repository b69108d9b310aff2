"""Steps about where the marbles are."""

from collections import Counter
from collections.abc import Iterator

from coverdisk.cracker import Clue, Colour, Size
from coverdisk.engines.cracker.reasons.facts import (
    NOTHING,
    Fact,
    Facts,
    all_counts,
    all_places,
    at_least,
    both_ways,
    counts_of,
    of_colour,
    opposites,
    places_of,
)
from coverdisk.engines.cracker.reasons.steps import Rule, Step, Tally


class RedPegs:
    """As many marbles of a guess are in the right place as it earned red pegs."""

    def __init__(self, number: int, clue: Clue) -> None:
        self._guesses, self._places, self._reds = (number,), places_of(clue.guess), clue.marks.red
        self.scope = both_ways(self._places)

    def steps(self, known: Facts) -> Iterator[Step]:
        guesses, tally = self._guesses, Tally(self._places, known)
        if len(tally.true) > self._reds:
            yield Step(Rule.REDS_OVER_CLASH, guesses, tally.true, subject=tally.true)
        elif len(tally.possible) < self._reds:
            yield Step(Rule.REDS_UNDER_CLASH, guesses, tally.denials, subject=tally.possible)
        elif not tally.open:
            return
        elif len(tally.true) == self._reds:
            rule = Rule.REDS_KNOWN if self._reds else Rule.NO_REDS
            yield Step(rule, guesses, tally.true, opposites(self._places - tally.true), tally.true)
        elif len(tally.possible) == self._reds:
            yield Step(Rule.REDS_FORCED, guesses, tally.denials, tally.possible, tally.possible)


class CrowdedColour:
    """A colour with too few other places to go earns red pegs, though it is not known where."""

    def __init__(self, number: int, clue: Clue, colour: Colour, size: Size) -> None:
        self._guesses, self._reds = (number,), clue.marks.red
        self._counts = of_colour(all_counts(size), colour)
        self._elsewhere = of_colour(all_places(size), colour) - places_of(clue.guess)
        self._others = places_of(clue.guess) - of_colour(all_places(size), colour)
        self.scope = self._counts | opposites(self._elsewhere) | self._others

    def steps(self, known: Facts) -> Iterator[Step]:
        marbles, right = self._counts & known, self._others & known
        if (crowded := len(marbles) - len(Tally(self._elsewhere, known).possible)) <= 0:
            return
        if crowded + len(right) > self._reds:
            yield Step(Rule.CROWDED_CLASH, self._guesses, known, subject=marbles)
        elif crowded == self._reds and self._others:
            yield Step(Rule.CROWDED, self._guesses, known, opposites(self._others), marbles)


class PegsForPlaced:
    """Each marble whose place is known earns a peg, if the guess has enough of its colour."""

    def __init__(self, number: int, clue: Clue, size: Size) -> None:
        self._guesses, self._pegs, self._counts = (number,), sum(clue.marks), counts_of(clue.guess)
        repeated = {fact.colour for fact in self._counts if fact.marbles > 1}
        self._places = frozenset(fact for fact in all_places(size) if fact.colour in repeated)
        self.scope = self._counts | self._places

    def steps(self, known: Facts) -> Iterator[Step]:
        placed = Counter(fact.colour for fact in self._places & known)
        earned = frozenset(f for f in self._counts if f in known or f.marbles <= placed[f.colour])
        if len(earned) > self._pegs and not earned <= known:
            yield Step(Rule.PEGS_OVER_CLASH, self._guesses, known, subject=earned)


class WhitePegs:
    """A colour earns a white peg for each peg that it earns out of place."""

    def __init__(self, number: int, clue: Clue, size: Size) -> None:
        self._guesses, self._marks, self._size = (number,), clue.marks, size
        counts, self._places = counts_of(clue.guess), places_of(clue.guess)
        self._colours = [
            (of_colour(counts, colour), of_colour(self._places, colour))
            for colour in sorted(set(clue.guess))
        ]
        self._limits = frozenset(~at_least(n + 1, c) for c, n in Counter(clue.guess).items())
        """That the code has no more of a colour than the guess has."""
        self.scope = both_ways(counts | self._places) | self._limits

    def steps(self, known: Facts) -> Iterator[Step]:
        tallies = [(Tally(counts, known), Tally(places, known)) for counts, places in self._colours]
        misplaced, premises = NOTHING, NOTHING
        for counts, places in tallies:
            if (extra := len(counts.true) - len(places.possible)) > 0:
                misplaced = misplaced.union(sorted(counts.true)[:extra])
                premises |= counts.true | places.denials
        if len(misplaced) > self._marks.white:
            yield Step(Rule.WHITES_OVER_CLASH, self._guesses, premises, subject=misplaced)
        elif sum(len(c.possible) - len(p.true) for c, p in tallies) < self._marks.white:
            premises = NOTHING.union(*(c.denials | p.true for c, p in tallies))
            yield Step(Rule.WHITES_UNDER_CLASH, self._guesses, premises)
        elif not self._marks.white and self._marks.red:
            yield from self._nowhere_else()
            for limit in sorted(self._limits & known):
                if elsewhere := of_colour(all_places(self._size), limit.colour) - self._places:
                    premises = frozenset({limit})
                    yield Step(Rule.NO_WHITES_ENOUGH, self._guesses, premises, opposites(elsewhere))
            for counts, places in tallies:
                yield from self._all_in_place(counts, places)

    def _nowhere_else(self) -> Iterator[Step]:
        """A colour that the guess has enough of is only where the guess has it."""
        spare = {
            min(places).colour
            for _, places in self._colours
            if len(places) > self._marks.red or not self._size.repeats
        }
        others = all_places(self._size) - self._places
        if elsewhere := frozenset(fact for fact in others if fact.colour in spare):
            rule = Rule.NO_WHITES_SPARE if self._size.repeats else Rule.NO_WHITES_NO_REPEATS
            yield Step(rule, self._guesses, NOTHING, opposites(elsewhere))

    def _all_in_place(self, counts: Tally, places: Tally) -> Iterator[Step]:
        """With no white peg, a colour is in place as often as it earns a peg."""
        guesses, room = self._guesses, len(places.possible)
        if places.open and len(counts.true) == room:
            premises = counts.true | places.denials
            yield Step(Rule.NO_WHITES_PRESENT, guesses, premises, places.possible, counts.true)
        elif len(counts.possible) > room:
            surplus = opposites(sorted(counts.possible)[room:])
            wrong = opposites(places.denials)
            yield Step(Rule.NO_WHITES_MISPLACED, guesses, places.denials, surplus, wrong)


class OnePlace:
    """A place holds one colour."""

    def __init__(self, place: int, size: Size) -> None:
        self._colours = frozenset(Fact(place, colour) for colour in size.palette)
        self.scope = opposites(self._colours)

    def steps(self, known: Facts) -> Iterator[Step]:
        if len(known) == len(self._colours):
            yield Step(Rule.NO_COLOUR_CLASH, (), known, subject=self._colours)
        elif len(known) == len(self._colours) - 1:
            last = self._colours - opposites(known)
            yield Step(Rule.LAST_COLOUR, (), known, last, last)


class OneColour:
    """A colour has as many places as the code has marbles of it."""

    def __init__(self, colour: Colour, size: Size) -> None:
        self._colour = colour
        self._counts = of_colour(all_counts(size), colour)
        self._places = of_colour(all_places(size), colour)
        self.scope = both_ways(self._counts | self._places)

    def steps(self, known: Facts) -> Iterator[Step]:
        counts, places = Tally(self._counts, known), Tally(self._places, known)
        least, most = len(counts.true), len(counts.possible)
        placed, room = len(places.true), len(places.possible)
        if least > room:
            yield Step(Rule.NO_PLACE_CLASH, (), counts.true | places.denials, subject=counts.true)
        elif placed > most:
            premises = counts.denials | places.true
            yield Step(Rule.TOO_MANY_PLACED_CLASH, (), premises, subject=places.true)
        elif places.open and least == room:
            premises = counts.true | places.denials
            yield Step(Rule.LAST_PLACES, (), premises, places.possible, counts.true)
        elif places.open and placed == most:
            others = opposites(self._places - places.true)
            yield Step(Rule.ALL_PLACED, (), counts.denials | places.true, others, places.true)
        else:
            if room < most:
                surplus = frozenset({~at_least(room + 1, self._colour)})
                yield Step(Rule.FEW_PLACES, (), places.denials, surplus, places.possible)
            if placed > least:
                count = frozenset({at_least(placed, self._colour)})
                yield Step(Rule.COUNT_PLACED, (), places.true, count, places.true)
