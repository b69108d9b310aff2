"""Marks that a person gives by hand, and putting them right."""

from __future__ import annotations

from dataclasses import dataclass

from coverdisk.client.cracker import words
from coverdisk.cracker import Clue, Code, Game, Marks, mark
from coverdisk.cracker.game import View
from coverdisk.protocol.commands import GiveMarks, SetClues

_SLIPS_TOLD = 2


@dataclass(frozen=True, slots=True)
class Correction:
    """With no field set, none is under way."""

    index: int | None = None
    """The guess that is being marked again."""
    revealing_code: bool = False
    """Whether the player is entering their code, so that the wrong marks can be found."""
    code: Code | None = None
    """That code. It stays in the client."""
    guess: Code | None = None
    """On a real board: a new guess, which waits for its marks."""
    of_marbles: bool = False
    """On a real board: whether it is the marbles of guess `index` that are being changed."""

    @property
    def wants_marks(self) -> bool:
        return bool(self.guess) or (self.index is not None and not self.of_marbles)

    @property
    def under_way(self) -> bool:
        return self.revealing_code or bool(self.guess) or self.index is not None

    @staticmethod
    def revealing(code: Code, view: View) -> Correction:
        return Correction(code=Game.from_code(code, size=view.size).code)

    def wrong_in(self, view: View) -> tuple[int, ...]:
        """The indexes of the guesses whose marks do not fit the revealed code."""
        return tuple(
            n for n, clue in enumerate(view.clues) if self.code and not clue.allows(self.code)
        )

    def with_marks(self, view: View, marks: Marks) -> GiveMarks:
        """`marks` are for the guess that is being corrected, or else for the new one."""
        given, index = [clue.marks for clue in view.clues], self.index
        index = len(given) if index is None else index
        return GiveMarks((*given[:index], marks, *given[index + 1 :]))

    def with_clue(self, view: View, part: Code | Marks | None) -> SetClues:
        """A real board with these marks or marbles for the guess in hand or, for None, without it.

        Marks that now end the game sooner drop the guesses after them.
        """
        clues = list(view.clues)
        if self.index is None:
            assert self.guess and isinstance(part, Marks)
            clues.append(Clue(self.guess, part))
        elif part is None:
            del clues[self.index]
        elif isinstance(part, Marks):
            end = self.index + 1 if part.red == view.size.pegs else len(clues)
            clues[self.index :] = Clue(clues[self.index].guess, part), *clues[self.index + 1 : end]
        else:
            clues[self.index] = Clue(part, clues[self.index].marks)
        return SetClues(tuple((str(clue.guess), *clue.marks) for clue in clues))

    def put_right(self, view: View) -> GiveMarks:
        assert self.code
        return GiveMarks(tuple(mark(clue.guess, self.code) for clue in view.clues))

    def describe(self, view: View) -> str:
        if self.guess:
            number, guess = len(view.clues) + 1, words.colours(self.guess)
            return words.WHAT_DID_IT_EARN.format(number=number, guess=guess)
        if self.index is not None and self.of_marbles:
            return words.CHANGE_MARBLES.format(number=self.index + 1)
        if self.index is not None:
            return words.WHAT_MARKS_INSTEAD.format(
                clue=words.clue(self.index + 1, view.clues[self.index])
            )
        if not self.code:
            return words.TELL_YOUR_CODE if self.revealing_code else ""
        slips = [
            words.WRONGLY_MARKED.format(
                number=n + 1,
                due=words.marks(mark(view.clues[n].guess, self.code)),
                given=words.marks(view.clues[n].marks),
            )
            for n in self.wrong_in(view)
        ]
        if more := len(slips[_SLIPS_TOLD:]):
            slips[_SLIPS_TOLD:] = [words.MORE_WRONGLY_MARKED.format(number=more)]
        return " ".join(slips)
