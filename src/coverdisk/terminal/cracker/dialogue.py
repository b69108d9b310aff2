"""Cracker, a line at a time."""

import re

from coverdisk.client.cracker import words
from coverdisk.client.cracker.computer import HeadTable
from coverdisk.client.cracker.seating import new_table
from coverdisk.client.cracker.setup import Setup
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.cracker import Code, Event, Marked, Marks
from coverdisk.cracker.marks import check_marks
from coverdisk.errors import BadInputError, quoted
from coverdisk.storage.cracker_games import SavedCracker
from coverdisk.terminal.cracker.manual import RULES
from coverdisk.terminal.lines.dialogue import Dialogue, Word, say

_MARKS = re.compile(
    r"(?:correct\s+(?P<guess>\d{1,2})[\s:]+)?"
    r"(?P<red>\d)(?:\s*red)?[\s,]*(?P<white>\d)(?:\s*white)?"
)
_HOW_TO_MARK = "Type the red and then the white marks, as in 1,2."
_HOW_TO_CORRECT = "Type correct 2 1,0 to give guess 2 other marks, or type your code."


class CrackerDialogue(Dialogue):
    rules = RULES

    def __init__(self, table: Table) -> None:
        self._seat(table)

    def _seat(self, table: Table) -> None:
        self._table, self._has_news = table, True
        size = table.view.size
        palette = ", ".join(f"{colour.digit} {colour}" for colour in size.palette)
        self.how_to_move = f"Type a digit for each marble: {palette}."
        if isinstance(table, HeadTable):
            self.how_to_move = _HOW_TO_MARK
        say(f"Cracker: {words.size(size)}.", f"{self.how_to_move} Type help for more.")
        if table.view.clues:
            self._list_guesses()
        table.listener = self._hear
        table.start()

    @property
    def saved(self) -> SavedCracker:
        return self._table.saved

    def words(self) -> dict[str, Word]:
        return {
            "undo": Word(self._undo, "take back a guess"),
            "redo": Word(self._redo, "play again what was undone"),
            "hint": Word(self._ask_for_hint, "the best guess, and why"),
            "board": Word(self._list_guesses, "list the guesses so far"),
            "go": Word(self._go_on, "start the next round, or let the computer go on"),
            "new": Word(self._start_again, "drop this game, and start another like it"),
        }

    def play(self, line: str) -> None:
        table = self._table
        if not isinstance(table, HeadTable) or table.over or (table.clash and line.isalnum()):
            table.enter(Code.parse(line))
        elif written := _MARKS.fullmatch(line.lower()):
            marks = Marks(int(written["red"]), int(written["white"]))
            check_marks(marks, table.view.size.pegs)
            if written["guess"]:
                table.begin_correction(int(written["guess"]) - 1)
            table.give_marks(marks)
        else:
            raise BadInputError(f"{quoted(line)} is not a guess's marks. {_HOW_TO_MARK}")

    def conclude(self) -> None:
        if self._has_news:
            self._has_news = False
            say(f"{self._table.message} {self._next_step()}".strip())

    def close(self) -> None:
        self._table.close()

    @property
    def _can_go_on(self) -> bool:
        table = self._table
        return table.turn is Turn.GO_ON or (isinstance(table, HeadTable) and bool(table.confessed))

    def _next_step(self) -> str:
        if self._can_go_on:
            return "Type go to go on."
        return _HOW_TO_CORRECT if self._table.turn is Turn.CLASH else ""

    def _hear(self, events: tuple[Event, ...]) -> None:
        """Each guess is told once: by the table's message, if that has it."""
        self._has_news = True
        for event in events:
            if isinstance(event, Marked):
                told = words.clue(event.number, event.clue)
                if told not in self._table.message:
                    say(f"{told}.")
                elif self._table.turn is Turn.COMPUTER:
                    say(self._table.message)

    def _list_guesses(self) -> None:
        clues = enumerate(self._table.view.clues, start=1)
        lines = [f"{number}. {clue.guess}: {words.marks(clue.marks)}." for number, clue in clues]
        say(*lines or ["No guesses yet."])

    def _undo(self) -> None:
        before = self._table.saved
        self._table.undo()
        self._refuse_unless(self._table.saved is not before)
        say("Taken back.")

    def _redo(self) -> None:
        possible = self._table.can_redo
        self._table.redo()
        self._refuse_unless(possible)

    def _ask_for_hint(self) -> None:
        self._table.ask_for_hint()
        self._refuse_unless(self._table.turn is Turn.GUESS)

    def _refuse_unless(self, done: bool) -> None:
        if not done:
            self._has_news = False
            raise BadInputError(self._table.message)

    def _go_on(self) -> None:
        if not self._can_go_on:
            raise BadInputError("nothing is waiting to go on")
        self._table.go_on()

    def _start_again(self) -> None:
        self._table.abandon()
        self._seat(new_table(self._table.context, Setup.after(self.saved)))
