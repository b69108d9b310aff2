"""An endless supply of marks that leave exactly one code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from coverdisk.cracker import Clue, Game, Marks, Size, mark
from coverdisk.cracker.code import draw_code
from coverdisk.engines.cracker.codesets import space_of
from coverdisk.seeding import Dice
from coverdisk.storage.settings import Setting


@dataclass(frozen=True, slots=True)
class Grade:
    """The last of the size's guesses is for the answer. `suits` judges the marks as a whole."""

    name: str
    size: Size
    tip: str
    suits: Callable[[Sequence[Marks]], bool]

    @property
    def reached(self) -> Setting[int]:
        """The number of the puzzle that the player is on."""
        return Setting(f"cracker.puzzles.{self.name.lower()}.reached", 1, lambda n: n > 0)

    @property
    def solved(self) -> Setting[int]:
        return Setting(f"cracker.puzzles.{self.name.lower()}.solved", 0, lambda n: n >= 0)


GRADES = (
    Grade(
        "Easy",
        Size(pegs=3, colours=4, guesses=4),
        "Start from a guess that earned only crosses: its colours are out.",
        lambda marks: Marks(0, 0) in marks,
    ),
    Grade(
        "Tricky",
        Size(pegs=4, colours=5, guesses=5),
        "Count red and white together to find the colours. Then use the reds to place them.",
        lambda marks: min(map(sum, marks)) <= 1 < max(each.red for each in marks),
    ),
    Grade(
        "Hard",
        Size(pegs=4, colours=6, guesses=6),
        "Six colours, and no guess gives much away. Suppose something, and follow it to a clash.",
        lambda marks: all(sum(each) in (1, 2, 3) and each.red <= 1 for each in marks),
    ),
)
LAST_GRADE = Setting("cracker.puzzles.grade", 0, range(len(GRADES)).__contains__)


def make_puzzle(grade: Grade, number: int) -> Game:
    """The same on every machine. Every clue is needed: without it, some other code would fit."""
    size, dice = grade.size, Dice(f"cracker-puzzle:{grade.name}", number)
    space = space_of(size)

    def is_settled(clues: Sequence[Clue]) -> bool:
        return space.fitting(clues).bit_count() == 1

    while True:
        code, *guesses = (draw_code(size, dice) for _ in range(size.guesses))
        clues = tuple(Clue(guess, mark(guess, code)) for guess in guesses)
        if code in guesses or not grade.suits([clue.marks for clue in clues]):
            continue
        if is_settled(clues) and not any(
            is_settled(clues[:n] + clues[n + 1 :]) for n in range(len(clues))
        ):
            return Game(size=size, code=code, clues=clues)
