"""Putting right the marks that a person gave to the computer's guesses."""

from __future__ import annotations

from dataclasses import dataclass

from coverdisk.client.cracker import words
from coverdisk.cracker import Code, Game, Marks, mark
from coverdisk.cracker.game import View
from coverdisk.protocol.commands import GiveMarks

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

    def put_right(self, view: View) -> GiveMarks:
        assert self.code
        return GiveMarks(tuple(mark(clue.guess, self.code) for clue in view.clues))

    def describe(self, view: View) -> str:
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
