"""Sets up the compiled search for one set of codes, and returns its results."""

from __future__ import annotations

from collections.abc import Sequence
from operator import indexOf

from coverdisk.engines.arrays import Numbers, Shorts, array_of, zeros
from coverdisk.engines.cracker.costs import INFINITE, NO_LIMIT, ScoredGuess, SearchAbortedError
from coverdisk.engines.cracker.strategy import Strategy, make_strategy
from coverdisk.engines.cracker.tables import CodeTables
from coverdisk.engines.cracker.workspace import make_workspace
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
        self._rows = array_of(Shorts, range(len(codes)))
        self._numbers: Sequence[int] = tables.union(codes, guesses)
        symmetries = tables.symmetries(played)
        if not self._exact:
            # A shortlist may hold a guess without its canonical form, so symmetry cannot be used.
            symmetries.remaining[0] = 0
        self._work = make_workspace(
            tables.replies(codes, self._numbers),
            tables.win,
            tables.marbles(self._numbers),
            tables.weights(len(codes), guesses_left - 1),
            width or len(self._numbers),
            symmetries,
            memoryview(stop.buffer),
        )
        self._work.budget[0] = budget
        self._cost_of_guess = tables.kernels.cost_of_guess.bind(self._work)
        self._choose_guess = tables.kernels.choose_guess.bind(self._work)
        self._descend = tables.kernels.descend.bind(self._work)

    def best(self, *, limit: int = INFINITE, width: int | None = None) -> ScoredGuess:
        """The best guess, whose cost must be under `limit`. `width` applies to the first guess.

        A narrow search that runs out of budget gives the best guess that it has finished with.
        """
        column, cost = self._choose(0, self._rows, self._guesses_left, limit, width)
        return ScoredGuess(self._numbers[column], cost, self._exact)

    def appraise(self, guess: int) -> ScoredGuess:
        cost = self._cost_of_guess(0, self._rows, self._column(guess), self._guesses_left, INFINITE)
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

    def _strategy(self, level: int, rows: Shorts, column: int) -> Strategy:
        work = self._work
        parts: dict[int, list[int]] = {}
        for row in rows:
            if (reply := work.replies[row, column]) != work.win:
                parts.setdefault(reply, []).append(row)
        self._descend(level, column)
        replies = {reply: self._strategy_for_part(level + 1, part) for reply, part in parts.items()}
        return make_strategy(self._numbers[column], len(rows), replies)

    def _strategy_for_part(self, level: int, part: list[int]) -> Strategy:
        first = self._numbers[part[0]]
        if len(part) == 1:
            return make_strategy(first, 1)
        if len(part) == 2:
            reply = self._work.replies[part[1], part[0]]
            return make_strategy(first, 2, {reply: self._strategy_for_part(level + 1, part[1:])})
        rows = array_of(Shorts, part)
        return self._strategy(level, rows, self._choose(level, rows, NO_LIMIT, INFINITE, None)[0])

    def _choose(
        self, level: int, rows: Shorts, guesses_left: int, limit: int, width: int | None
    ) -> tuple[int, int]:
        found = zeros(Numbers, 2)
        self._choose_guess(level, rows, guesses_left, limit, width or self._work.width, found)
        column, cost = found
        if self._exact or column < 0:
            self._check_budget()
        return column, cost

    def _column(self, guess: int) -> int:
        return indexOf(self._numbers, guess)

    def _check_budget(self) -> None:
        if self._work.budget[0] < 0:
            raise SearchAbortedError
