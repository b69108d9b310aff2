"""The best answer that the compiled code can give in about a second, at any size.

It tries three things, each better and dearer than the last: an estimate from how a guess splits the
codes, a narrow search, and the exact search. Budgets are in work, not time, so answers never vary.
"""

from contextlib import suppress

import numpy as np

from coverdisk.engines.cracker.codebook import codebook_of
from coverdisk.engines.cracker.costs import INFINITE, GaveUpError, Verdict
from coverdisk.engines.cracker.kernels.arrays import Numbers
from coverdisk.engines.cracker.question import Question
from coverdisk.engines.cracker.searcher import Searcher
from coverdisk.engines.cracker.shortlist import MOST_CODES_TO_SEARCH, SHORTLIST, WIDTH, shortlist
from coverdisk.engines.jobs import StopFlag

_LARGEST_TABLE = 48_000_000
# Beyond this many codes squared times guesses, the exact search is not worth starting.
_HOPELESS = 5_000_000_000
_SHORTLIST_EFFORT = 50_000_000
_NARROW_BUDGET = 120_000_000
_EXACT_BUDGET = 250_000_000
_FINALISTS = 8


class Adviser:
    """Once stopped, it returns a poor answer or raises `GaveUpError`."""

    def __init__(self, question: Question, stop: StopFlag) -> None:
        self._question = question
        self._stop = stop
        self._book = codebook_of(question.space)
        self._codes = self._book.members(question.codes)
        self._played = [question.space.number(guess) for guess in question.played]

    def best_guess(self) -> Verdict:
        likely = self._shortlist()
        best = self._question.likeliest(likely[:_FINALISTS].tolist())
        limit = INFINITE
        with suppress(GaveUpError):
            best = self._narrow_search(likely).best(width=3 * WIDTH)
            limit = int(best.cost) + 1
        with suppress(GaveUpError):
            best = self._exact_search(self._book.useful_guesses(self._codes)).best(limit=limit)
        return best

    def appraise(self, guess: int) -> Verdict:
        with suppress(GaveUpError):
            useful = self._book.useful_guesses(self._codes)
            return self._exact_search(_including(guess, useful)).appraise(guess)
        if len(self._codes) <= MOST_CODES_TO_SEARCH:
            with suppress(GaveUpError):
                return self._narrow_search(_including(guess, self._shortlist())).appraise(guess)
        return self._question.estimate(guess)

    def _shortlist(self) -> Numbers:
        book, codes = self._book, self._codes
        # A search needs a choice of guesses for later turns too, when the symmetry has gone.
        if len(codes) <= MOST_CODES_TO_SEARCH:
            guesses, keep = book.useful_guesses(codes), SHORTLIST
        else:
            guesses, keep = book.distinct_guesses(codes, self._played), _FINALISTS
        left = self._question.guesses_left
        return shortlist(
            book, codes, guesses, left, self._stop, keep=keep, effort=_SHORTLIST_EFFORT
        )

    def _narrow_search(self, guesses: Numbers) -> Searcher:
        return self._search(guesses, WIDTH, _NARROW_BUDGET)

    def _exact_search(self, guesses: Numbers) -> Searcher:
        if len(self._codes) ** 2 * len(guesses) > _HOPELESS:
            raise GaveUpError
        return self._search(guesses, None, _EXACT_BUDGET)

    def _search(self, guesses: Numbers, width: int | None, budget: int) -> Searcher:
        codes, left = self._codes, self._question.guesses_left
        if len(codes) > MOST_CODES_TO_SEARCH or len(codes) * len(guesses) > _LARGEST_TABLE:
            raise GaveUpError
        return Searcher(
            self._book, codes, guesses, self._played, left, self._stop, width=width, budget=budget
        )


def _including(guess: int, guesses: Numbers) -> Numbers:
    return guesses if guess in guesses else np.append(guesses, guess)
