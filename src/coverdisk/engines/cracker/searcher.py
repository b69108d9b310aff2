"""Sets up the compiled search for one set of codes, and returns its results."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from coverdisk.engines.cracker.costs import INFINITE, NO_LIMIT, ScoredGuess, SearchAbortedError
from coverdisk.engines.cracker.kernels import marking, search, symmetry
from coverdisk.engines.cracker.kernels.arrays import Numbers, Rows
from coverdisk.engines.cracker.kernels.workspace import make_workspace
from coverdisk.engines.cracker.strategy import Strategy, make_strategy
from coverdisk.engines.cracker.tables import CodeTables
from coverdisk.engines.jobs import StopFlag


class Searcher:
    """Searches `codes`, trying them and `guesses`. It is exact if no useful guess is left out.

    With a `width` it tries only that many guesses for each set. Its costs are then those of real
    strategies, but not proven the least.
    """

    def __init__(
        self,
        tables: CodeTables,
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
        marking.mark_all(tables.packed.select(codes), tables.packed.select(self._numbers), replies)
        symmetries = tables.symmetries(played)
        if not self._exact:
            # A shortlist may hold a guess without its canonical form, so symmetry cannot be used.
            symmetries.remaining[0] = 0
        self._work = make_workspace(
            replies,
            tables.win,
            tables.marbles[self._numbers],
            tables.weights(len(codes), guesses_left - 1),
            width or len(self._numbers),
            symmetries,
            np.frombuffer(stop.buffer, np.uint8),
        )
        self._work.budget[0] = budget

    def best(self, *, limit: int = INFINITE, width: int | None = None) -> ScoredGuess:
        """The best guess, whose cost must be under `limit`. `width` applies to the first guess.

        A narrow search that runs out of budget gives the best guess that it has finished with.
        """
        column, cost = self._choose(0, self._rows, self._guesses_left, limit, width)
        return ScoredGuess(int(self._numbers[column]), cost, self._exact)

    def appraise(self, guess: int) -> ScoredGuess:
        cost = search.cost_of_guess(
            self._work, 0, self._rows, self._column(guess), self._guesses_left, INFINITE
        )
        self._check_budget()
        return ScoredGuess(guess, cost, self._exact)

    def strategy(self, guess: int) -> Strategy:
        """The strategy that opens with `guess`, for a game with no limit on its guesses."""
        return self._strategy(0, self._rows, self._column(guess))

    @property
    def progress(self) -> float:
        """A rough share of `best` that is done. Another thread may ask."""
        guesses, done, codes_done = self._work.progress.tolist()
        return float((done + codes_done / len(self._rows)) / max(guesses, 1))

    def _strategy(self, level: int, rows: Rows, column: int) -> Strategy:
        work = self._work
        parts: dict[int, list[int]] = {}
        for row, reply in zip(rows.tolist(), work.replies[rows, column].tolist(), strict=True):
            if reply != work.win:
                parts.setdefault(reply, []).append(row)
        symmetry.keep_symmetries(work.symmetries, level, level + 1, work.marbles[column])
        replies = {reply: self._strategy_for_part(level + 1, part) for reply, part in parts.items()}
        return make_strategy(int(self._numbers[column]), len(rows), replies)

    def _strategy_for_part(self, level: int, part: list[int]) -> Strategy:
        first = int(self._numbers[part[0]])
        if len(part) == 1:
            return make_strategy(first, 1)
        if len(part) == 2:
            reply = int(self._work.replies[part[1], part[0]])
            return make_strategy(first, 2, {reply: self._strategy_for_part(level + 1, part[1:])})
        rows = np.array(part, np.uint16)
        return self._strategy(level, rows, self._choose(level, rows, NO_LIMIT, INFINITE, None)[0])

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
            raise SearchAbortedError
