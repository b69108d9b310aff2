"""Sets up the compiled search for one set of codes, and reads off what it finds."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from coverdisk.engines.cracker.codebook import Codebook
from coverdisk.engines.cracker.costs import INFINITE, NO_LIMIT, GaveUpError, Verdict
from coverdisk.engines.cracker.kernels import marking, search, symmetry
from coverdisk.engines.cracker.kernels.arrays import Numbers, Rows
from coverdisk.engines.cracker.kernels.workspace import make_workspace
from coverdisk.engines.cracker.plan import Plan, make_plan
from coverdisk.engines.jobs import StopFlag


class Searcher:
    """Searches `codes` with themselves and `guesses`, which is exact if those are all the useful.

    With a `width` it tries only that many guesses for each set. Its costs are then those of real
    strategies, but not proven the least.
    """

    def __init__(
        self,
        book: Codebook,
        codes: Numbers,
        guesses: Numbers,
        played: Sequence[int],
        guesses_left: int,
        stop: StopFlag,
        *,
        width: int | None = None,
        budget: int = INFINITE,
    ) -> None:
        self._guesses_left = guesses_left
        self._exact = width is None
        self._rows = np.arange(len(codes), dtype=np.uint16)
        self._numbers = np.concatenate([codes, np.setdiff1d(guesses, codes, assume_unique=True)])
        replies = np.empty((len(codes), len(self._numbers)), np.uint8)
        marking.mark_all(book.packed.select(codes), book.packed.select(self._numbers), replies)
        symmetries = book.symmetries(played)
        if not self._exact:
            # Among only some of the guesses, one's mirror image may be missing.
            symmetries.alive[0] = 0
        self._work = make_workspace(
            replies,
            book.win,
            book.marbles[self._numbers],
            book.weights(len(codes), guesses_left - 1),
            width or len(self._numbers),
            symmetries,
            np.frombuffer(stop.buffer, np.uint8),
        )
        self._work.budget[0] = budget

    def best(self, *, limit: int = INFINITE, width: int | None = None) -> Verdict:
        """The cost must be known to be under `limit`. `width` is for the first guess alone.

        A narrow search that runs out of budget gives the best guess that it has finished with.
        """
        column, cost = self._choose(0, self._rows, self._guesses_left, limit, width)
        return Verdict(int(self._numbers[column]), cost, self._exact)

    def appraise(self, guess: int) -> Verdict:
        cost = search.cost_of_guess(
            self._work, 0, self._rows, self._column(guess), self._guesses_left, INFINITE
        )
        self._check_budget()
        return Verdict(guess, cost, self._exact)

    def plan(self, guess: int) -> Plan:
        """The strategy that opens with `guess`, for a game with no limit on its guesses."""
        return self._plan(0, self._rows, self._column(guess))

    @property
    def progress(self) -> float:
        """A rough share of `best` that is done. Another thread may ask."""
        guesses, done, codes_done = self._work.progress.tolist()
        return float((done + codes_done / len(self._rows)) / max(guesses, 1))

    def _plan(self, level: int, rows: Rows, column: int) -> Plan:
        work = self._work
        parts: dict[int, list[int]] = {}
        for row, reply in zip(rows.tolist(), work.replies[rows, column].tolist(), strict=True):
            if reply != work.win:
                parts.setdefault(reply, []).append(row)
        symmetry.keep_symmetries(work.symmetries, level, level + 1, work.marbles[column])
        replies = {reply: self._plan_part(level + 1, part) for reply, part in parts.items()}
        return make_plan(int(self._numbers[column]), len(rows), replies)

    def _plan_part(self, level: int, part: list[int]) -> Plan:
        first = int(self._numbers[part[0]])
        if len(part) == 1:
            return make_plan(first, 1)
        if len(part) == 2:
            reply = int(self._work.replies[part[1], part[0]])
            return make_plan(first, 2, {reply: self._plan_part(level + 1, part[1:])})
        rows = np.array(part, np.uint16)
        return self._plan(level, rows, self._choose(level, rows, NO_LIMIT, INFINITE, None)[0])

    def _choose(
        self, level: int, rows: Rows, guesses_left: int, limit: int, width: int | None
    ) -> tuple[int, int]:
        work = self._work
        column, cost = search.choose_guess(
            work, level, rows, guesses_left, limit, width or work.width
        )
        if self._exact or column < 0:
            self._check_budget()
        return column, cost

    def _column(self, guess: int) -> int:
        return int(np.flatnonzero(self._numbers == guess)[0])

    def _check_budget(self) -> None:
        if self._work.budget[0] < 0:
            raise GaveUpError
