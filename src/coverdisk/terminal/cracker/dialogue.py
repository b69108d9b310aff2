"""Cracker, a line at a time."""

import re
from functools import partial

from coverdisk.client.actions import Change
from coverdisk.client.cracker import words
from coverdisk.client.cracker.client import CrackerClient
from coverdisk.client.cracker.rules import RULES
from coverdisk.cracker.code import Code
from coverdisk.cracker.marks import Marks, check_marks
from coverdisk.errors import BadInputError, quoted
from coverdisk.learning.cracker.commentary import passages_on, rated, verdict
from coverdisk.learning.cracker.review import Review
from coverdisk.terminal.console import complain
from coverdisk.terminal.dialogue import Dialogue, Word, say

_MARKS = re.compile(
    r"(?:correct\s+(?P<guess>\d{1,2})[\s:]+)?"
    r"(?P<red>\d)(?:\s*red)?[\s,]*(?P<white>\d)(?:\s*white)?"
)
_CHOSEN_GUESS = re.compile(r"correct\s+(?P<guess>\d{1,2})")
_HOW_TO_MARK = "Type the red and then the white marks, as in 1,2."
_HOW_TO_CORRECT = "Type correct 2 1,0 to give guess 2 other marks{or_tell}."


class CrackerDialogue(Dialogue[CrackerClient]):
    rules = RULES

    def introduce(self) -> None:
        scene = self.client.scene
        say(f"Cracker: {words.size(scene.size)}.", f"{self.how_to_move()} Type help for more.")
        if scene.clues:
            self._list_guesses()
        self._told, self._told_of_rival = len(scene.clues), 0

    def how_to_move(self) -> str:
        if self.client.panels.marking:
            return _HOW_TO_MARK
        palette = ", ".join(f"{colour.digit} {colour}" for colour in self.client.scene.size.palette)
        return f"Type a digit for each marble: {palette}."

    def conclude(self) -> None:
        if rival := self.client.rival:
            for guess in rival.guesses[self._told_of_rival :]:
                say(guess.told)
            self._told_of_rival = len(rival.guesses)
        super().conclude()

    def tell(self, change: Change) -> bool:
        """Each guess is told once: by the message, if that has it."""
        client, before, self._told = self.client, self._told, len(self.client.scene.clues)
        if change is Change.TAKE_BACK:
            say("Taken back.")
        elif self._told > before:
            say(
                f"{client.move_description}."
                if client.move_description
                else f"{client.message} {self.next_step()}".strip()
            )
        return self._told > before and not client.move_description

    def own_words(self) -> dict[str, Word]:
        """`hint` is the best guess at once, as scripts expect, and `why` comes in steps."""
        own = {"board": Word(self._list_guesses, "list the guesses so far")}
        if self.client.action("hint"):
            own["hint"] = Word(partial(self.client.perform, "best"), "the best guess")
            own["why"] = Word(partial(self.client.perform, "hint"), "the next step of a hint")
        return own | {"review": Word(self._review, "go through a finished game")}

    def play(self, line: str) -> None:
        client, panels = self.client, self.client.panels
        correcting = client.board.can_correct and line.lower().startswith("correct")
        telling = client.model.mode.computer_breaks and client.update.clash and line.isalnum()
        if not correcting and (not panels.marking or panels.ending or telling):
            client.board.enter(Code.parse(line))
        elif chosen := _CHOSEN_GUESS.fullmatch(line.lower()):
            client.board.correct(int(chosen["guess"]) - 1)
        elif written := _MARKS.fullmatch(line.lower()):
            marks = Marks(int(written["red"]), int(written["white"]))
            check_marks(marks, client.scene.size.pegs)
            if written["guess"]:
                client.board.correct(int(written["guess"]) - 1)
            client.board.submit_marks(marks)
        else:
            raise BadInputError(f"{quoted(line)} is not a guess's marks. {_HOW_TO_MARK}")

    def next_step(self) -> str:
        if self.client.action("go"):
            return "Type go to go on."
        if self.client.scene.flagged and self.client.board.can_correct:
            or_tell = ", or type your code" * self.client.model.mode.computer_breaks
            return _HOW_TO_CORRECT.format(or_tell=or_tell)
        return self.client.in_words

    def _review(self) -> None:
        def tell() -> None:
            if review.analysis.failure:
                complain(review.analysis.failure)
            elif review.analysis.complete:
                for number, clue in enumerate(review.clues, start=1):
                    passages = (f"{title}: {text}" for title, text in passages_on(review, number))
                    say(f"{words.clue(number, clue)}.", *passages)
                say(*rated(review), verdict(review))

        if not self.client.can_review:
            raise BadInputError(words.REVIEW_LATER)
        review = Review(self.client.context.engines, self.client.saved(), tell)
        review.analysis.start()

    def _list_guesses(self) -> None:
        clues = enumerate(self.client.scene.clues, start=1)
        lines = [f"{number}. {clue.guess}: {words.marks(clue.marks)}." for number, clue in clues]
        say(*lines or ["No guesses yet."])
