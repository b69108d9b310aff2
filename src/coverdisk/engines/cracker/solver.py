"""A strategy for a whole game, with no limit on its guesses: the best there is, or a fast one."""

from coverdisk.engines.arrays import Numbers
from coverdisk.engines.cracker.codesets import CodeSpace
from coverdisk.engines.cracker.costs import NO_LIMIT
from coverdisk.engines.cracker.searcher import Searcher
from coverdisk.engines.cracker.shortlist import MOST_CODES_TO_SEARCH, SHORTLIST, WIDTH, shortlist
from coverdisk.engines.cracker.strategy import Strategy, make_strategy
from coverdisk.engines.cracker.tables import tables_of
from coverdisk.engines.jobs import StopFlag

_MOST_CODES_FOR_EXACT = 4096
_EFFORT_PER_CODE = 8000


def can_prove(space: CodeSpace) -> bool:
    """Whether the exact search takes under a minute. Bulls and Cows has much symmetry to use."""
    return space.count <= _MOST_CODES_FOR_EXACT or (space.pegs == 4 and not space.repeats)


class Solver:
    def __init__(self, space: CodeSpace, stop: StopFlag) -> None:
        self._tables = tables_of(space)
        self._stop = stop
        self._codes_done = 0
        self._searcher: Searcher | None = None

    def progress(self) -> float:
        """A rough share of the work that is done, for another thread to show."""
        return (
            self._searcher.progress
            if self._searcher
            else self._codes_done / len(self._tables.every)
        )

    def exact(self, opening: int | None = None) -> Strategy:
        codes = self._tables.every
        searcher = self._searcher = Searcher(self._tables, codes, codes, [], NO_LIMIT, self._stop)
        return searcher.strategy(searcher.best().guess if opening is None else opening)

    def fast(self) -> Strategy:
        """Splits large sets greedily, and searches the smaller ones narrowly."""
        return self._fast(self._tables.every, [])

    def _fast(self, codes: Numbers, played: list[int]) -> Strategy:
        tables, stop, effort = self._tables, self._stop, _EFFORT_PER_CODE * len(codes)
        if len(codes) <= MOST_CODES_TO_SEARCH:
            useful = tables.useful_guesses(codes)
            guesses = shortlist(
                tables, codes, useful, NO_LIMIT, stop, keep=SHORTLIST, effort=effort
            )
            searcher = Searcher(tables, codes, guesses, [], NO_LIMIT, stop, width=WIDTH)
            strategy = searcher.strategy(searcher.best().guess)
            self._codes_done += len(codes)
            return strategy

        distinct = tables.distinct_guesses(codes, played)
        guess = shortlist(tables, codes, distinct, NO_LIMIT, stop, keep=1, effort=effort)[0]
        parts = tables.split(codes, guess)
        strategies = {reply: self._fast(part, [*played, guess]) for reply, part in parts.items()}
        return make_strategy(guess, len(codes), strategies)
