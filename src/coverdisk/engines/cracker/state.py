"""A game as the searches see it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from coverdisk.cracker import Clue, Code, Size
from coverdisk.engines.cracker.clash import fitting_or_refuse
from coverdisk.engines.cracker.codesets import CodeSet, CodeSpace, space_of
from coverdisk.engines.cracker.costs import LOSS, ScoredGuess, estimated_cost
from coverdisk.engines.cracker.requests import Appraisal


@dataclass(frozen=True, slots=True)
class State:
    """The codes that still fit. The guesses played matter only for the symmetry that they leave."""

    space: CodeSpace
    codes: CodeSet
    played: tuple[Code, ...]
    guesses_left: int

    @staticmethod
    def after(size: Size, clues: Sequence[Clue], guesses_left: int) -> State:
        space, codes = space_of(size), fitting_or_refuse(size, clues)
        return State(space, codes, tuple(clue.guess for clue in clues), guesses_left)

    @property
    def left(self) -> int:
        return self.codes.bit_count()

    def parts(self, guess: int) -> list[CodeSet]:
        """The sets that a guess may leave to be solved."""
        split = self.space.split(self.codes, self.space.code(guess))
        return [part for marks, part in split.items() if marks != self.space.win]

    def estimate(self, guess: int) -> ScoredGuess:
        """Estimate the cost of a guess from the sizes of the parts that it leaves."""
        space = self.space
        rest = sum(
            estimated_cost(part.bit_count(), self.guesses_left - 1, space)
            for part in self.parts(guess)
        )
        return ScoredGuess(guess, self.left + rest, exact=self.guesses_left == 1)

    def best_estimated(self, guesses: Iterable[int]) -> ScoredGuess:
        best = min(map(self.estimate, guesses), key=lambda scored: scored.cost)
        return best._replace(exact=False)

    def appraisal(self, scored: ScoredGuess) -> Appraisal:
        guess = self.space.code(scored.guess)
        parts = self.space.split(self.codes, guess)
        losses, guesses = divmod(scored.cost, LOSS)
        return Appraisal(
            guess,
            self.left,
            {marks: part.bit_count() for marks, part in parts.items()},
            expected=guesses / self.left,
            exact=scored.exact,
            chance=1 - losses / self.left,
        )
