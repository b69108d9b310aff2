"""Turns clicks and keys into play. Whatever is refused is said, and heard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from coverdisk.client.cracker import words
from coverdisk.client.cracker.computer import HeadTable
from coverdisk.client.cracker.hand import Hand
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.client.cracker.words import PEG_KEYS, Peg
from coverdisk.cracker import Colour, IllegalGuessError
from coverdisk.cracker.code import SPELLINGS
from coverdisk.errors import BadInputError, quoted
from coverdisk.gui.cracker.board import Board
from coverdisk.gui.sound.effects import Effect
from coverdisk.gui.sound.speaker import Speaker

KEYS = {
    "1 to 9, 0": "Play a marble of that colour",
    "R, G, B, Y, M": "Red, green, blue, yellow, magenta",
    "Backspace": "Take a marble back",
    "Return": "Submit, or play the hint",
    "Up, Down": "Choose the hole for the next marble",
    "Shift+Up, Shift+Down": "Move the chosen marble",
    "Left, Right": "Choose an earlier guess, and hear it",
    "C": "Copy the chosen guess, or the last",
    "K": "Keep the chosen marble for the next guess",
    "P, then a colour": "Pencil it out of the chosen hole, or in",
    "R, W, X": "Give a red peg, a white peg or a cross",
}
_PEGS = {key: peg for peg, key in PEG_KEYS.items()}


class Controls:
    """Its methods may raise `BadInputError`, so they are called through `doing`."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker

    def seat(self, table: Table) -> None:
        """Call it before anything is clicked, and again for each new game."""
        self._table, self.hand = table, Hand(table)
        self._picked: int | None = None
        self._pencilling = False

    @property
    def picked(self) -> int | None:
        """The earlier guess that the player has chosen."""
        return self._picked if self._picked in range(len(self._table.view.clues)) else None

    def doing(self, action: Callable[..., object]) -> Callable[..., None]:
        """`action`, with any refusal told to the player."""

        def attempt(*details: object) -> None:
            try:
                action(*details)
            except BadInputError as error:
                self._speaker.play(Effect.REFUSE)
                self._table.say(words.sentence(str(error)))

        return attempt

    def listen_to(self, board: Board) -> None:
        board.guess_clicked.connect(self.doing(self._touch_guess))
        board.hole_clicked.connect(self.doing(self._touch_hole))
        board.hole_right_clicked.connect(self.doing(self.keep))
        board.marble_dragged.connect(self.doing(self._swap))
        board.cover_clicked.connect(self.doing(self._touch_cover))
        board.slab_clicked.connect(self.doing(self._touch_slab))

    def place(self, thing: Colour | Peg) -> None:
        self._picked = None
        if isinstance(thing, Peg):
            self.hand.place_peg(thing)
            return
        if self.hand.is_secret:
            self._speaker.play(Effect.MARBLE)
        self.hand.place(thing)

    def take_back(self, place: int | None = None) -> None:
        self.hand.take_back(place)
        self._speaker.play(Effect.TAKE_BACK)

    def undo(self) -> None:
        self.hand.undo()
        self._speaker.play(Effect.TAKE_BACK)

    def keep(self, place: int) -> None:
        self.hand.toggle_keep(place)
        self._speaker.play(Effect.SELECT)

    def pencil(self, place: int, colour: Colour) -> None:
        self.hand.pencil(place, colour)
        self._speaker.play(Effect.SELECT)

    def _swap(self, place: int, other: int) -> None:
        self.hand.swap(place, other)

    def _touch_hole(self, place: int) -> None:
        """A full hole is emptied, and an empty one is the next to be filled."""
        if self._table.turn is Turn.MARKS:
            raise IllegalGuessError("That is the computer's guess. Give its marks with the icons.")
        if self._table.draft.holes[place]:
            self.take_back(place)
        else:
            self.hand.aim(place)

    def _touch_guess(self, index: int) -> None:
        """One that the player marked is corrected. Any other is chosen, and then copied."""
        table = self._table
        if isinstance(table, HeadTable):
            self._picked = None
            table.begin_correction(index)
        elif index == self.picked and table.turn is Turn.GUESS:
            self.copy()
        else:
            self._pick(index, " Click it again to copy it." if table.turn is Turn.GUESS else "")

    def _touch_cover(self) -> None:
        table = self._table
        if self.hand.has_a_rival:
            self.hand.toggle_peek()
        elif table.code:
            table.say(f"The code is {words.colours(table.code)}.")
        elif isinstance(table, HeadTable):
            raise IllegalGuessError("There is nothing under the cover: the code is in your head.")
        else:
            raise IllegalGuessError("No peeking! The cover comes off when the game ends.")

    def _touch_slab(self) -> None:
        self._picked = None
        advice = "Guesses fill the board from left to right. Choose a colour under the board."
        raise IllegalGuessError(self._table.refusal or advice)

    def copy(self) -> None:
        index, self._picked = self.picked, None
        self.hand.copy(-1 if index is None else index)

    def submit(self) -> None:
        table = self._table
        if isinstance(table, HeadTable) and self.picked is not None:
            self._touch_guess(self.picked)
        elif table.turn is Turn.GO_ON or (table.turn is Turn.CLASH and table.code):
            table.go_on()
        else:
            self._picked = None
            self.hand.submit()

    def press(self, event: QKeyEvent) -> bool:
        """Whether the key is one of the game's."""
        held = event.modifiers()
        if held & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            return False
        vertical = self._shift if held & Qt.KeyboardModifier.ShiftModifier else self._aim
        actions: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Backspace: self.take_back,
            Qt.Key.Key_Delete: self.take_back,
            Qt.Key.Key_Return: self.submit,
            Qt.Key.Key_Enter: self.submit,
            Qt.Key.Key_Up: partial(vertical, -1),
            Qt.Key.Key_Down: partial(vertical, 1),
            Qt.Key.Key_Left: partial(self._step, -1),
            Qt.Key.Key_Right: partial(self._step, 1),
        }
        if event.key() in actions:
            self.doing(actions[event.key()])()
        elif event.text().isalnum():
            self.doing(self._type)(event.text().upper())
        else:
            return False
        return True

    def _type(self, letter: str) -> None:
        pencilling, self._pencilling = self._pencilling, False
        if self._table.turn is Turn.MARKS:
            if letter not in _PEGS:
                raise IllegalGuessError("Type R for a red peg, W for a white one or X for a cross.")
            self.place(_PEGS[letter])
        elif letter in SPELLINGS and pencilling:
            self.pencil(self._place, SPELLINGS[letter])
        elif letter in SPELLINGS:
            self.place(SPELLINGS[letter])
        elif letter == "C":
            self.copy()
        elif letter == "K":
            self.keep(self._chosen_marble)
        elif letter == "P" and self.hand.has_a_rival:
            self.hand.toggle_peek()
        elif letter == "P" and (self._table.turn is Turn.GUESS or self._table.replying):
            self._pencilling = True
            self._table.say(f"Pencil which colour, in the {words.ordinal(self._place)} place?")
        else:
            advice = f"{quoted(letter)} is not a colour: type a digit, or R, G, B, Y or M."
            raise IllegalGuessError(self._table.refusal or advice)

    @property
    def _place(self) -> int:
        return self._table.draft.next_place or 0

    @property
    def _chosen_marble(self) -> int:
        draft = self._table.draft
        return draft.cursor if draft.cursor is not None else draft.last_place or 0

    def _aim(self, step: int) -> None:
        place = self._table.draft.next_place
        self.hand.aim(min(step, 0) if place is None else place + step)

    def _shift(self, step: int) -> None:
        place = self._chosen_marble
        other = (place + step) % self._table.view.size.pegs
        self.hand.swap(place, other, follow=True)

    def _step(self, step: int) -> None:
        if not (count := len(self._table.view.clues)):
            raise IllegalGuessError("There is no earlier guess yet.")
        self._pick((min(step, 0) if self.picked is None else self.picked + step) % count)

    def _pick(self, index: int, advice: str = "") -> None:
        self._picked = index
        self._speaker.play(Effect.SELECT)
        self._table.say(f"{words.clue(index + 1, self._table.view.clues[index])}.{advice}")
