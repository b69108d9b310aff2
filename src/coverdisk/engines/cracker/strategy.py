"""A strategy for a whole game, with no limit on its guesses: the best there is, or a fast one."""

import numpy as np

from coverdisk.engines.cracker.codebook import codebook_of
from coverdisk.engines.cracker.codesets import CodeSpace
from coverdisk.engines.cracker.costs import NO_LIMIT
from coverdisk.engines.cracker.kernels.arrays import Numbers
from coverdisk.engines.cracker.plan import Plan, make_plan
from coverdisk.engines.cracker.searcher import Searcher
from coverdisk.engines.cracker.shortlist import MOST_CODES_TO_SEARCH, SHORTLIST, WIDTH, shortlist
from coverdisk.engines.jobs import StopFlag

MOST_CODES_FOR_EXACT = 4096
_EFFORT_PER_CODE = 8000


class Planner:
    def __init__(self, space: CodeSpace, stop: StopFlag) -> None:
        self._book = codebook_of(space)
        self._stop = stop
        self._planned = 0
        self._searcher: Searcher | None = None

    def progress(self) -> float:
        """A rough share of the work that is done, for another thread to show."""
        return self._searcher.progress if self._searcher else self._planned / len(self._book.every)

    def exact(self, opening: int | None = None) -> Plan:
        codes = self._book.every
        searcher = self._searcher = Searcher(self._book, codes, codes, [], NO_LIMIT, self._stop)
        return searcher.plan(searcher.best().guess if opening is None else opening)

    def fast(self) -> Plan:
        """Splits large sets greedily, and searches the smaller ones narrowly."""
        return self._fast(self._book.every, [])

    def _fast(self, codes: Numbers, played: list[int]) -> Plan:
        book, stop, effort = self._book, self._stop, _EFFORT_PER_CODE * len(codes)
        if len(codes) <= MOST_CODES_TO_SEARCH:
            useful = book.useful_guesses(codes)
            guesses = shortlist(book, codes, useful, NO_LIMIT, stop, keep=SHORTLIST, effort=effort)
            searcher = Searcher(book, codes, guesses, [], NO_LIMIT, stop, width=WIDTH)
            plan = searcher.plan(searcher.best().guess)
            self._planned += len(codes)
            return plan

        distinct = book.distinct_guesses(codes, played)
        guess = int(shortlist(book, codes, distinct, NO_LIMIT, stop, keep=1, effort=effort)[0])
        replies = book.replies(guess, codes)
        plans = {
            reply: self._fast(codes[replies == reply], [*played, guess])
            for reply in np.unique(replies).tolist()
            if reply != book.win
        }
        return make_plan(guess, len(codes), plans)
