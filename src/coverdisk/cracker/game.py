"""A whole game: a size, a hidden code and the guesses so far."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum

from coverdisk.cracker.code import ORIGINAL, Code, Size, draw_code, misfit
from coverdisk.cracker.errors import IllegalGuessError, SetupError
from coverdisk.cracker.marks import Clue, Marks, check_marks, mark
from coverdisk.seeding import Dice, fresh_seed


class Role(Enum):
    BREAKER = "breaker"
    MAKER = "maker"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Role


@dataclass(frozen=True, slots=True)
class Marked:
    """Guess `number`, counting from 1, earned its marks."""

    number: int
    clue: Clue


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome


Event = Marked | Ended


@dataclass(frozen=True, slots=True)
class View:
    """All that the codebreaker knows. The solver gets this, and never the game.

    It is also the whole state of a game whose code is not fixed, or is kept in somebody's head.
    """

    size: Size = ORIGINAL
    clues: tuple[Clue, ...] = ()

    @property
    def guesses_left(self) -> int:
        return self.size.guesses - len(self.clues)

    @property
    def outcome(self) -> Outcome | None:
        if self.clues and self.clues[-1].marks.red == self.size.pegs:
            return Outcome(Role.BREAKER)
        return None if self.guesses_left else Outcome(Role.MAKER)

    def allows(self, code: Code) -> bool:
        return self.ruled_out_by(code) is None

    def ruled_out_by(self, code: Code) -> int | None:
        """The number, from 1, of the first guess whose marks `code` would not have given."""
        return next((n for n, clue in enumerate(self.clues, 1) if not clue.allows(code)), None)

    def check(self, guess: Code) -> None:
        """Raise `IllegalGuessError`, with the reason, unless `guess` can be played now."""
        if self.outcome:
            raise IllegalGuessError("the game is already over")
        if reason := misfit(guess, self.size):
            raise IllegalGuessError(reason)

    def told(self, guess: Code, marks: Marks) -> tuple[View, tuple[Event, ...]]:
        """The view once `guess` has earned `marks`, and what happened."""
        self.check(guess)
        check_marks(marks, self.size.pegs)
        view = View(self.size, (*self.clues, Clue(guess, marks)))
        marked = Marked(len(view.clues), view.clues[-1])
        return view, (marked, Ended(view.outcome)) if view.outcome else (marked,)


def require_fit(view: View, guess: Code) -> None:
    """The rule of hard mode. Raises `IllegalGuessError` unless `guess` could be the code."""
    if number := view.ruled_out_by(guess):
        raise IllegalGuessError(
            f"in hard mode a guess must fit the marks, and {guess} does not fit those of guess "
            f"{number}"
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    """An immutable game, made by `start` or `from_code`."""

    size: Size
    code: Code = field(repr=False)
    clues: tuple[Clue, ...] = ()

    @staticmethod
    def start(size: Size = ORIGINAL, *, seed: int | None = None) -> Game:
        """A new game. The same seed always hides the same code."""
        dice = Dice("cracker-code", fresh_seed() if seed is None else seed)
        return Game(size=size, code=draw_code(size, dice))

    @staticmethod
    def from_code(code: Code, *, size: Size = ORIGINAL) -> Game:
        if reason := misfit(code, size):
            raise SetupError(reason)
        return Game(size=size, code=code)

    @property
    def view(self) -> View:
        return View(self.size, self.clues)

    @property
    def outcome(self) -> Outcome | None:
        return self.view.outcome

    def play(self, guess: Code) -> tuple[Game, tuple[Event, ...]]:
        """The game after `guess`, and what happened: marked, ended."""
        self.view.check(guess)
        view, events = self.view.told(guess, mark(guess, self.code))
        return replace(self, clues=view.clues), events
