"""A guess, a code or a set of marks, put together one marble or peg at a time."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol

from coverdisk.client import wording
from coverdisk.client.actions import Action, Change, Place, unless
from coverdisk.client.context import Context
from coverdisk.client.cracker import words
from coverdisk.client.cracker.pegs import Peg
from coverdisk.client.cracker.scene import Scene
from coverdisk.client.cracker.setup import CONFIRM_GUESSES, MARKS_TOGETHER
from coverdisk.client.wording import counted
from coverdisk.cracker import Code, Colour, Marks
from coverdisk.cracker.game import View
from coverdisk.errors import BadInputError


class Wanted(Enum):
    GUESS = auto()
    CODE = auto()
    MARKS = auto()


@dataclass(frozen=True, slots=True)
class Task:
    """What the player is to enter. If that is nothing, `refusal` says why."""

    view: View
    wanted: Wanted | None = None
    refusal: str = wording.NOT_NOW
    rival: str = ""
    """The person who is to break this code, and so must not see it."""
    objection: Callable[[Code], str] = lambda _: ""
    """What to say of full holes that are not to be submitted at once, if they are not."""
    submit_marks: Callable[[Marks], None] | None = None
    """Takes the marks, if those are wanted."""


class Owner(Protocol):
    context: Context

    def say(self, message: str, change: Change = ...) -> None: ...

    def submit_marbles(self, marbles: Code) -> None: ...


class GuessEditor:
    """Whatever cannot be done raises `BadInputError`, saying why."""

    def __init__(self, owner: Owner) -> None:
        self._owner, self.submit_marbles = owner, owner.submit_marbles
        self.kept: set[int] = set()
        """The places whose marbles stay for the next guess."""
        self.by_touch = False
        """Whether a finger is in use. One slips, so the last marble then waits for Submit."""
        self.begin(Task(View()))

    def begin(self, task: Task, kept_from: Code | None = None) -> None:
        """Start afresh, with the kept marbles of `kept_from` or else of the last guess."""
        self.task, clues = task, task.view.clues
        last = kept_from or (clues[-1].guess if clues else None)
        self.holes: list[Colour | None] = [
            last.marbles[place] if last and place in self.kept else None
            for place in range(task.view.size.pegs)
        ]
        self.pegs: list[Peg] = []
        self.cursor: int | None = None
        """A hole that the player has chosen. Without one, holes fill from the top."""
        self.picked: int | None = None
        """An earlier guess that the player has chosen."""
        self.hint: Code | None = None
        self.peeking = False
        self._placed: list[int] = []

    @property
    def code(self) -> Code | None:
        """The marbles, once every hole has one."""
        marbles = tuple(filter(None, self.holes))
        return Code(marbles) if len(marbles) == len(self.holes) else None

    @property
    def touched(self) -> bool:
        """Whether it holds anything that the player has put there."""
        return bool(self.pegs) or any(self.holes[place] for place in self._placed)

    @property
    def face_down(self) -> bool:
        """Whether the marbles are going under the cover, unseen and unspoken."""
        return bool(self.task.rival) and not self.peeking

    @property
    def next_place(self) -> int | None:
        if self.cursor is not None:
            return self.cursor
        return self.holes.index(None) if None in self.holes else None

    @property
    def chosen_place(self) -> int:
        """The hole under the cursor, or else the one that was filled last."""
        return self.cursor if self.cursor is not None else self._last_filled or 0

    @property
    def spent(self) -> set[Colour]:
        """The colours that cannot be placed again, because none may repeat."""
        return set() if self.task.view.size.repeats else set(filter(None, self.holes))

    @property
    def how_to_submit(self) -> str:
        last = words.LAST_MARBLE_SUBMITS.format(ordinal=words.ordinal(len(self.holes) - 1))
        return words.THEN_SUBMIT if self._confirms_guesses else last

    @property
    def scene(self) -> Scene:
        """The board, with the guess or the code that is being entered."""
        view, together = self.task.view, self._owner.context.settings[MARKS_TOGETHER]
        scene = Scene(size=view.size, clues=view.clues, picked=self.picked, marks_together=together)
        entering = replace(scene, draft=tuple(self.holes), cursor=self.next_place)
        if self.task.wanted is Wanted.CODE:
            return replace(entering, active=view.size.guesses, face_down=self.face_down)
        if self.task.wanted is Wanted.GUESS:
            kept = frozenset(self.kept)
            return replace(entering, active=len(view.clues), ghost=self.hint, kept=kept)
        return scene

    @property
    def take_back_action(self) -> Action:
        marbles = self.task.wanted is not Wanted.MARKS and any(self.holes)
        refusal = unless(self.task.wanted and (self.pegs or marbles), words.NOTHING_TO_TAKE_BACK)
        return Action("take-back", "Take back", self.take_back, Place.LEFT, refusal=refusal)

    @property
    def submit_action(self) -> Action:
        wanted = self.task.wanted
        ready = self.code or self.hint or wanted is Wanted.MARKS
        refusal = unless(wanted, self.task.refusal) or unless(ready, self.what_is_missing)
        return Action(
            "submit", "Submit", self.submit, Place.RIGHT, refusal=refusal, due=not refusal
        )

    @property
    def why_not_fill(self) -> str:
        if self.task.wanted not in (Wanted.GUESS, Wanted.CODE):
            return self.task.refusal
        if not self.task.view.size.repeats:
            return words.CANNOT_FILL
        return words.ALL_FULL if self.code else ""

    def fill(self, colour: Colour | None = None) -> None:
        """Put this colour, or the one placed last, in every empty hole."""
        if refusal := self.why_not_fill:
            raise BadInputError(refusal)
        if not (colour := colour or self.holes[self._last_filled or 0]):
            raise BadInputError(words.NOTHING_TO_FILL_WITH)
        self.require_in_play(colour)
        for place in [place for place, marble in enumerate(self.holes) if not marble][:-1]:
            self._put(place, colour)
        self.cursor = None
        self.place(colour)

    def show_hint(self, hint: Code) -> None:
        """Marbles that differ from the hint are taken out, so that it shows whole."""
        self.hint, self.cursor = hint, None
        self.holes = [m if m is h else None for m, h in zip(self.holes, hint, strict=True)]

    def place(self, thing: Colour | Peg) -> None:
        """The one that fills the last hole submits them all, unless they are held back."""
        self.picked = None
        if isinstance(thing, Peg):
            self._require(Wanted.MARKS)
            self.pegs.append(thing)
            (self.submit if len(self.pegs) == len(self.holes) else self._report)()
            return
        self._require(Wanted.GUESS, Wanted.CODE)
        self.require_in_play(thing)
        if (place := self.next_place) is None:
            raise BadInputError(words.ALL_FULL)
        if thing in self.spent and thing is not self.holes[place]:
            raise BadInputError(words.ALREADY_USED)
        fills_a_hole = not self.holes[place]
        self._put(place, thing)
        if self.code and fills_a_hole and not (self.task.rival or self._objection):
            self.submit()
        else:
            self._report(Change.HIDDEN_MARBLE if self.face_down else Change.MESSAGE)

    def submit(self) -> None:
        """Missing marks are crosses. An incomplete guess is the hinted one, if there is one."""
        self._require(*Wanted)
        if self.task.submit_marks:
            marks, self.pegs = self._marks, []
            self.task.submit_marks(marks)
        elif marbles := self.code or self.hint:
            self.submit_marbles(marbles)
        else:
            raise BadInputError(self.what_is_missing)

    @property
    def what_is_missing(self) -> str:
        return words.CHOOSE_MORE.format(marbles=counted(self.holes.count(None), "more marble"))

    def take_back(self, place: int | None = None) -> None:
        """The last peg, or the marble in `place`, or the one under the cursor, or the last."""
        self._require(*Wanted)
        if place is None:
            place = self.chosen_place if self.holes[self.chosen_place] else self._last_filled
        if self.pegs:
            self.pegs.pop()
        elif place is None or not self.holes[place]:
            raise BadInputError(words.NOTHING_TO_TAKE_BACK)
        else:
            self._put(place, None)
            self.kept.discard(place)
        self._report(Change.TAKE_BACK)

    def click_hole(self, place: int) -> None:
        """A full hole is emptied, and an empty one is the next to be filled."""
        if self.task.wanted is Wanted.MARKS:
            raise BadInputError(words.COMPUTERS_GUESS)
        (self.take_back if self.holes[place] else self.aim)(place)

    def aim(self, place: int) -> None:
        """Send the next marble to `place`."""
        self._require(Wanted.GUESS, Wanted.CODE)
        self.cursor = place = place % len(self.holes)
        told = words.AIMED if self.face_down else words.AIMED_AT
        marble = self.holes[place] or "empty"
        self._owner.say(told.format(ordinal=words.ordinal(place), marble=str(marble)))

    def step_aim(self, step: int) -> None:
        self.aim(min(step, 0) if self.next_place is None else self.next_place + step)

    def place_at(self, marble: Colour, place: int) -> None:
        self.aim(place)
        self.place(marble)

    def swap(self, place: int, other: int) -> None:
        self._require(Wanted.GUESS, Wanted.CODE)
        marble, displaced = self.holes[place], self.holes[other]
        if not marble:
            raise BadInputError(words.NOTHING_TO_MOVE)
        self._put(place, displaced)
        self._put(other, marble)
        self._report()

    def shift(self, step: int) -> None:
        """Move the chosen marble up or down, and the cursor with it."""
        other = (self.chosen_place + step) % len(self.holes)
        self.swap(self.chosen_place, other)
        self.cursor = other
        self._report()

    def pick(self, index: int, advice: str = "") -> None:
        self.picked, told = index, words.clue(index + 1, self.task.view.clues[index])
        self._owner.say(f"{told}. {advice}".strip(), Change.SELECT)

    def step_pick(self, step: int) -> None:
        if not (count := len(self.task.view.clues)):
            raise BadInputError(words.NO_EARLIER_GUESS)
        self.pick((min(step, 0) if self.picked is None else self.picked + step) % count)

    def copy(self, index: int | None = None) -> None:
        """Fill the holes as an earlier guess did: this one, the picked one or the last."""
        self._require(Wanted.GUESS)
        if not (clues := self.task.view.clues):
            raise BadInputError(words.NO_EARLIER_GUESS)
        index, self.picked = next(n for n in (index, self.picked, -1) if n is not None), None
        for place, marble in enumerate(clues[index].guess):
            self._put(place, marble)
        self._report()

    def toggle_keep(self, place: int) -> None:
        """Keeping an empty hole fills it from the last guess."""
        self._require(Wanted.GUESS)
        self.kept ^= {place}
        clues, kept = self.task.view.clues, place in self.kept
        if kept and clues and not self.holes[place]:
            self._put(place, clues[-1].guess.marbles[place])
        told = words.KEPT if kept else words.NOT_KEPT
        self._owner.say(told.format(ordinal=words.ordinal(place)), Change.SELECT)

    def toggle_peek(self) -> None:
        """Lift the cover off a code that is being made, or put it back."""
        self.peeking ^= True
        self._report()

    def require_in_play(self, colour: Colour) -> None:
        if colour not in self.task.view.size.palette:
            raise BadInputError(words.NO_SUCH_COLOUR.format(colour=str(colour)))

    def _require(self, *wanted: Wanted) -> None:
        if self.task.wanted not in wanted:
            raise BadInputError(self.task.refusal)

    @property
    def _last_filled(self) -> int | None:
        filled = [place for place, marble in enumerate(self.holes) if marble]
        return next((place for place in reversed(filled + self._placed) if place in filled), None)

    @property
    def _marks(self) -> Marks:
        return Marks(self.pegs.count(Peg.RED), self.pegs.count(Peg.WHITE))

    @property
    def _objection(self) -> str:
        assert self.code
        held = self.task.wanted is Wanted.GUESS and self._confirms_guesses
        return self.task.objection(self.code) or (words.held_guess(self.code) if held else "")

    @property
    def _confirms_guesses(self) -> bool:
        return self.by_touch or self._owner.context.settings[CONFIRM_GUESSES]

    def _put(self, place: int, marble: Colour | None) -> None:
        self.holes[place], self.cursor = marble, None
        self._placed.append(place)
        if marble and self.hint and marble is not self.hint.marbles[place]:
            self.hint = None

    def _report(self, change: Change = Change.MESSAGE) -> None:
        held = ", ".join(str(marble or "empty") for marble in self.holes).capitalize() + "."
        if self.task.wanted is Wanted.MARKS:
            more = counted(len(self.holes) - len(self.pegs), "more mark")
            message = words.MARKS_TO_GO.format(marks=words.marks(self._marks), more=more)
        elif not self.code:
            to_go = words.MARBLES_TO_GO.format(
                marbles=counted(self.holes.count(None), "more marble")
            )
            message = to_go if self.face_down else f"{held} {to_go}"
        elif rival := self.task.rival:
            ready = words.CODE_IS_READY if self.face_down else held
            message = f"{ready} {words.HAND_OVER.format(breaker=rival)}"
        else:
            message = self._objection or words.held_guess(self.code)
        self._owner.say(message, change)
