"""Turns keys and clicks into marbles, marks and answers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from coverdisk.client.cracker.computer import HeadTable
from coverdisk.client.cracker.hand import Hand
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.client.cracker.words import Peg
from coverdisk.cracker import Colour
from coverdisk.cracker.code import SPELLINGS
from coverdisk.errors import BadInputError
from coverdisk.terminal.cracker.board import Hole, active_column

BOARD_KEYS = {
    "Digits, R G B Y M": "Play a marble. The last one submits the guess",
    "Backspace": "Take a marble back",
    "Up, Down": "Choose the hole for the next marble",
    "Enter": "Submit the guess, or play the hint",
    "C": "Copy the last guess",
    "R W X": "Give a red peg, a white peg or a cross",
    "Left, Right, Enter": "Choose an answer",
}
PEG_KEYS = {"R": Peg.RED, "W": Peg.WHITE, "X": Peg.CROSS}
_MOST_CORRECTIONS = 5

Answers = dict[str, Callable[[], None]]


class Controls:
    """`focus` is the answer that Enter would give. A refusal becomes the table's message."""

    def __init__(
        self, table: Table, *, again: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self._table, self._hand = table, Hand(table)
        self._at_the_end: Answers = {"YES": again, "NO": leave}
        self._chosen: str | None = None

    @property
    def message(self) -> str:
        return f"{self._table.message} {self._hand.advice}".strip()

    @property
    def answers(self) -> Answers:
        """The buttons beside the marbles, or in place of them."""
        table = self._table
        match table.turn:
            case Turn.OVER:
                return self._at_the_end
            case Turn.GO_ON:
                return {"Go on": table.go_on}
            case Turn.CLASH if isinstance(table, HeadTable):
                if table.confessed:
                    return {"Put the marks right": table.go_on}
                clashing = table.clash[-_MOST_CORRECTIONS:]
                corrections: Answers = {
                    f"Guess {n + 1}": partial(table.begin_correction, n) for n in clashing
                }
                return corrections | {"Tell code": table.begin_confession}
        ready = (
            table.turn is Turn.MARKS or table.draft.code or (table.hint and not table.draft.touched)
        )
        label = "Hide it" if self._hand.has_a_rival else "Submit"
        return {label: self._hand.submit} if ready else {}

    @property
    def focus(self) -> str | None:
        if self._chosen in self.answers:
            return self._chosen
        # An Enter typed from habit after the last marble must not sweep the ending away.
        return None if self._table.over else next(iter(self.answers), None)

    def back_out(self) -> bool:
        table = self._table
        if isinstance(table, HeadTable) and (table.confessing or table.correcting is not None):
            table.begin_correction(None)
            return True
        return False

    def undo(self) -> None:
        with self._explaining():
            self._hand.undo()

    def answer(self, label: str) -> None:
        self._chosen = None
        with self._explaining():
            self.answers[label]()

    def press(self, key: str, character: str) -> None:
        table, letter = self._table, character.upper()
        with self._explaining():
            if key in ("enter", "space") and self.focus:
                self.answer(self.focus)
            elif step := {"right": 1, "tab": 1, "left": -1, "shift+tab": -1}.get(key):
                self._move_focus(step)
            elif table.over and letter in ("Y", "N"):
                self.answer("YES" if letter == "Y" else "NO")
            elif key in ("backspace", "delete"):
                self._hand.take_back()
            elif key in ("up", "down"):
                self._hand.aim((table.draft.next_place or 0) + (1 if key == "down" else -1))
            elif table.turn is Turn.MARKS and letter in PEG_KEYS:
                self._hand.place_peg(PEG_KEYS[letter])
            elif letter in SPELLINGS:
                self._hand.place(SPELLINGS[letter])
            elif letter == "C":
                self._hand.copy()

    def click(self, target: object) -> None:
        with self._explaining():
            match target:
                case Colour():
                    self._hand.place(target)
                case Peg():
                    self._hand.place_peg(target)
                case Hole():
                    self._click_hole(target)

    def drag(self, origin: object, target: object) -> None:
        active = active_column(self._table)
        with self._explaining():
            match origin, target:
                case Colour() as marble, Hole(column, place) if column == active:
                    self._hand.aim(place)
                    self._hand.place(marble)
                case Hole(start, first), Hole(column, second) if start == column == active:
                    self._hand.swap(first, second)

    def _click_hole(self, hole: Hole) -> None:
        table = self._table
        if hole.column == active_column(table):
            if table.turn is Turn.MARKS or table.draft.holes[hole.place]:
                self._hand.take_back(hole.place)
            else:
                self._hand.aim(hole.place)
        elif hole.column >= len(table.view.clues):
            table.say(table.refusal or "Click a colour below the board, or type its digit.")
        elif isinstance(table, HeadTable) and not table.over:
            table.begin_correction(hole.column)
        else:
            self._hand.copy(hole.column)

    def _move_focus(self, step: int) -> None:
        if labels := list(self.answers):
            place = labels.index(self.focus) + step if self.focus else 0
            self._chosen = labels[place % len(labels)]

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except BadInputError as error:
            text = str(error)
            self._table.say(f"{text[:1].upper()}{text[1:].removesuffix('.')}.")
