"""Finds the best guess that the compiled code can in about a second, at any size.

It estimates from how each guess splits the codes, then searches a few guesses for each set, then
searches exactly, and keeps the last answer that fitted its budget. Budgets count work, not time, so
the answers never vary.
"""

from contextlib import suppress

from coverdisk.engines.arrays import Numbers, array_of
from coverdisk.engines.cracker.costs import INFINITE, ScoredGuess, SearchAbortedError
from coverdisk.engines.cracker.searcher import Searcher
from coverdisk.engines.cracker.shortlist import MOST_CODES_TO_SEARCH, SHORTLIST, WIDTH, shortlist
from coverdisk.engines.cracker.state import State
from coverdisk.engines.cracker.tables import tables_of
from coverdisk.engines.jobs import StopFlag

_LARGEST_TABLE = 48_000_000
# Beyond this many codes squared times guesses, the exact search is not worth starting.
_LARGEST_EXACT_SEARCH = 5_000_000_000
_SHORTLIST_EFFORT = 50_000_000
_NARROW_BUDGET = 120_000_000
_EXACT_BUDGET = 250_000_000
_GUESSES_ESTIMATED = 8


class HintSearch:
    """If `stop` is set, a method returns an estimate or raises `SearchAbortedError`."""

    def __init__(self, state: State, stop: StopFlag) -> None:
        self._state = state
        self._stop = stop
        self._tables = tables_of(state.space)
        self._codes = self._tables.members(state.codes)
        self._played = [state.space.number(guess) for guess in state.played]

    def best_guess(self) -> ScoredGuess:
        likely = self._shortlist()
        best = self._state.best_estimated(likely[:_GUESSES_ESTIMATED].tolist())
        limit = INFINITE
        with suppress(SearchAbortedError):
            best = self._narrow_search(likely).best(width=3 * WIDTH)
            limit = int(best.cost) + 1
        with suppress(SearchAbortedError):
            best = self._exact_search(self._tables.useful_guesses(self._codes)).best(limit=limit)
        return best

    def appraise(self, guess: int) -> ScoredGuess:
        with suppress(SearchAbortedError):
            useful = self._tables.useful_guesses(self._codes)
            return self._exact_search(self._including(guess, useful)).appraise(guess)
        if len(self._codes) <= MOST_CODES_TO_SEARCH:
            with suppress(SearchAbortedError):
                likely = self._including(guess, self._shortlist())
                return self._narrow_search(likely).appraise(guess)
        return self._state.estimate(guess)

    def _shortlist(self) -> Numbers:
        tables, codes = self._tables, self._codes
        # A search needs a choice of guesses for later turns too, when the symmetry has gone.
        if len(codes) <= MOST_CODES_TO_SEARCH:
            guesses, keep = tables.useful_guesses(codes), SHORTLIST
        else:
            guesses, keep = tables.distinct_guesses(codes, self._played), _GUESSES_ESTIMATED
        left = self._state.guesses_left
        return shortlist(
            tables, codes, guesses, left, self._stop, keep=keep, effort=_SHORTLIST_EFFORT
        )

    def _including(self, guess: int, guesses: Numbers) -> Numbers:
        return self._tables.union(guesses, array_of(Numbers, [guess]))

    def _narrow_search(self, guesses: Numbers) -> Searcher:
        return self._search(guesses, WIDTH, _NARROW_BUDGET)

    def _exact_search(self, guesses: Numbers) -> Searcher:
        if len(self._codes) ** 2 * len(guesses) > _LARGEST_EXACT_SEARCH:
            raise SearchAbortedError
        return self._search(guesses, None, _EXACT_BUDGET)

    def _search(self, guesses: Numbers, width: int | None, budget: int) -> Searcher:
        codes, left = self._codes, self._state.guesses_left
        if len(codes) > MOST_CODES_TO_SEARCH or len(codes) * len(guesses) > _LARGEST_TABLE:
            raise SearchAbortedError
        return Searcher(
            self._tables, codes, guesses, self._played, left, self._stop, width=width, budget=budget
        )
