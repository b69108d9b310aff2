"""What a player does with one marble or one peg at a time, by pointer or by key."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, wraps
from typing import Concatenate, ParamSpec

from coverdisk.client.cracker import words
from coverdisk.client.cracker.computer import HeadTable
from coverdisk.client.cracker.match import MatchTable
from coverdisk.client.cracker.setup import CONFIRM_GUESSES, WARN_OF_MISFITS
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.client.cracker.words import Peg
from coverdisk.client.wording import counted
from coverdisk.cracker import Colour, IllegalGuessError

Details = ParamSpec("Details")


def _in_turn(
    action: Callable[Concatenate[Hand, Details], None],
) -> Callable[Concatenate[Hand, Details], None]:
    """An action that comes while the last guess is being marked waits for the marks."""

    @wraps(action)
    def act(hand: Hand, /, *details: Details.args, **options: Details.kwargs) -> None:
        if hand._table.replying:
            hand._table.typed_ahead.append(partial(action, hand, *details, **options))
        else:
            action(hand, *details, **options)

    return act


class Hand:
    """Works on the table's draft. Whatever cannot be done raises `BadInputError`, saying why."""

    def __init__(self, table: Table) -> None:
        self._table = table

    @property
    def is_secret(self) -> bool:
        """Whether the marbles are going under the cover, unseen and unspoken."""
        return self.has_a_rival and not self._table.draft.peeking

    @property
    def has_a_rival(self) -> bool:
        """Whether the marbles are a code that another person is to break."""
        return isinstance(self._table, MatchTable) and self._table.turn is Turn.CODE

    @property
    def advice(self) -> str:
        """When marbles are submitted, for a player who has yet to see it happen."""
        table = self._table
        if table.turn is not Turn.GUESS or table.view.clues or any(table.draft.holes) or table.hint:
            return ""
        if table.context.settings[CONFIRM_GUESSES]:
            return "Then submit the guess."
        return f"The {words.ordinal(table.view.size.pegs - 1)} marble submits the guess."

    @property
    def message(self) -> str:
        """The table's, with the advice if it is the one that opens the game."""
        message = self._table.message
        opening = message.endswith(words.invitation(self._table.view.size))
        return f"{message} {self.advice}".strip() if opening else message

    @_in_turn
    def place(self, marble: Colour) -> None:
        """The marble that fills the last hole submits them all, unless a setting holds them."""
        self._require(Turn.GUESS, Turn.CODE)
        draft = self._table.draft
        self._require_in_play(marble)
        if (place := draft.next_place) is None:
            way_on = "Hide the code" if self.has_a_rival else "Submit the guess"
            raise IllegalGuessError(f"Every hole is full. {way_on}, or take a marble back.")
        fills_a_hole = not draft.holes[place]
        draft.put(place, marble)
        if draft.code and fills_a_hole and not self._holds_back():
            self.submit()
        else:
            self._report()

    def place_peg(self, peg: Peg) -> None:
        self._require(Turn.MARKS)
        draft, pegs = self._table.draft, self._table.view.size.pegs
        draft.pegs.append(peg)
        if len(draft.pegs) == pegs:
            self.submit()
        else:
            self._report()

    @_in_turn
    def submit(self) -> None:
        """Marks are made up with crosses. An unfinished guess gives way to a hint."""
        table, draft = self._table, self._table.draft
        self._require(Turn.GUESS, Turn.CODE, Turn.MARKS)
        if isinstance(table, HeadTable) and table.turn is Turn.MARKS:
            marks, draft.pegs = draft.marks, []
            table.give_marks(marks)
        elif table.hint and not draft.code:
            table.enter(table.hint.guess)
        elif draft.code:
            table.enter(draft.code)
        else:
            missing = counted(draft.holes.count(None), "more marble")
            raise IllegalGuessError(f"Choose {missing} first.")

    @_in_turn
    def take_back(self, place: int | None = None) -> None:
        """The marble in `place`, or else the one under the cursor or the last put in."""
        self._require(Turn.GUESS, Turn.CODE, Turn.MARKS)
        draft = self._table.draft
        if place is None:
            aimed = draft.cursor is not None and draft.holes[draft.cursor]
            place = draft.cursor if aimed else draft.last_place
        if draft.pegs:
            draft.pegs.pop()
        elif place is None or not draft.holes[place]:
            raise IllegalGuessError("There is nothing to take back. Undo takes back a whole guess.")
        else:
            draft.put(place, None)
            self._table.kept.discard(place)
        self._report()

    @_in_turn
    def undo(self) -> None:
        """A marble or a peg, if there is one, since that costs nothing. Otherwise a guess."""
        if self._table.draft.touched and self._table.turn is not Turn.COMPUTER:
            self.take_back()
        else:
            self._table.undo()

    @_in_turn
    def aim(self, place: int) -> None:
        """Send the next marble to `place`."""
        self._require(Turn.GUESS, Turn.CODE)
        draft = self._table.draft
        draft.cursor = place = place % len(draft.holes)
        held = "" if self.is_secret else f": {draft.holes[place] or 'empty'}"
        self._table.say(f"The next marble goes in the {words.ordinal(place)} hole{held}.")

    @_in_turn
    def swap(self, place: int, other: int, *, follow: bool = False) -> None:
        """With `follow`, the cursor goes with the marble."""
        self._require(Turn.GUESS, Turn.CODE)
        draft = self._table.draft
        marble, displaced = draft.holes[place], draft.holes[other]
        if not marble:
            raise IllegalGuessError("There is no marble in that hole to move.")
        draft.put(place, displaced)
        draft.put(other, marble)
        if follow:
            draft.cursor = other
        if self._table.turn is Turn.GUESS:
            self._table.note_help()
        self._report()

    @_in_turn
    def copy(self, index: int = -1) -> None:
        """Fill the holes as an earlier guess did, to be changed before they are submitted."""
        self._require(Turn.GUESS)
        if not (clues := self._table.view.clues):
            raise IllegalGuessError("There is no earlier guess to copy.")
        for place, marble in enumerate(clues[index].guess):
            self._table.draft.put(place, marble)
        self._table.note_help()
        self._report()

    @_in_turn
    def toggle_keep(self, place: int) -> None:
        """Keeping an empty hole fills it from the last guess."""
        self._require(Turn.GUESS)
        table, which = self._table, f"The {words.ordinal(place)} marble"
        table.kept ^= {place}
        if place not in table.kept:
            table.say(f"{which} is no longer kept.")
            return
        if table.view.clues and not table.draft.holes[place]:
            table.draft.put(place, table.view.clues[-1].guess.marbles[place])
        table.note_help()
        table.say(f"{which} will be kept for the next guess.")

    @_in_turn
    def pencil(self, place: int, colour: Colour) -> None:
        """Rules the colour out of the place, then in, and then rubs the mark out."""
        self._require(Turn.GUESS)
        self._require_in_play(colour)
        pencil = dict(self._table.saved.pencil)
        before = pencil.pop((place, colour), None)
        if not before:
            pencil[place, colour] = before is False
        self._table.set_pencil(pencil)
        state = words.pencilled(pencil.get((place, colour)))
        self._table.say(f"{str(colour).capitalize()} in the {words.ordinal(place)} place: {state}.")

    def toggle_peek(self) -> None:
        """Lifts the cover off a code that is being made, or puts it back."""
        self._require(Turn.CODE)
        self._table.draft.peeking ^= True
        self._report()

    def _require(self, *turns: Turn) -> None:
        if self._table.turn not in turns:
            raise IllegalGuessError(self._table.refusal or "That cannot be done just now.")

    def _require_in_play(self, colour: Colour) -> None:
        if colour not in self._table.view.size.palette:
            raise IllegalGuessError(f"There is no {colour} in this game.")

    def _holds_back(self) -> bool:
        table = self._table
        if table.turn is Turn.GUESS and table.context.settings[CONFIRM_GUESSES]:
            table.note_help()
            return True
        return self.has_a_rival or bool(self._warning())

    def _warning(self) -> str | None:
        table = self._table
        wanted = table.turn is Turn.GUESS and table.context.settings[WARN_OF_MISFITS]
        if not (wanted and table.view.clues and table.draft.code):
            return None
        # To be told nothing is help as well.
        table.note_help()
        return words.misfit(table.view, table.draft.code)

    def _report(self) -> None:
        table, draft = self._table, self._table.draft
        if table.turn is Turn.MARKS:
            more = counted(table.view.size.pegs - len(draft.pegs), "more mark")
            table.say(f"{words.marks(draft.marks)}. Give {more}, or submit to leave crosses.")
            return
        held = ", ".join(str(marble or "empty") for marble in draft.holes).capitalize()
        if warning := self._warning():
            table.say(f"{warning} You can still submit it.")
        elif draft.code and isinstance(table, MatchTable) and self.has_a_rival:
            ready = "The code is ready" if self.is_secret else held
            table.say(f"{ready}. Hide it, and then hand over to {table.breaker}.")
        elif draft.code:
            table.say(f"{held}. Submit it, or change a marble.")
        else:
            missing = f"{counted(draft.holes.count(None), 'more marble')} to go."
            table.say(missing if self.is_secret else f"{held}. {missing}")
