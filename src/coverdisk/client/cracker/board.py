"""The board of a game of Cracker, on one screen: what it shows, and what is being entered."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import ClassVar, Literal

from coverdisk.client.actions import Change
from coverdisk.client.base import Client, confirm
from coverdisk.client.cracker import duel_words, words
from coverdisk.client.cracker.corrections import Correction
from coverdisk.client.cracker.editor import GuessEditor, Task, Wanted
from coverdisk.client.cracker.panels import Panels
from coverdisk.client.cracker.rival import RivalBoard, rival_board
from coverdisk.client.cracker.scene import Scene
from coverdisk.client.cracker.setup import CONFIRM_GUESSES, MARKS_TOGETHER, SHOW_NOTES, Setup
from coverdisk.client.cracker.view_model import ViewModel
from coverdisk.cracker import Code, Colour, Marks
from coverdisk.errors import BadInputError
from coverdisk.protocol.commands import GiveMarks, Guess, HideCode, Pencil, SetClues, StrikeOut
from coverdisk.protocol.cracker import CrackerUpdate, Phase
from coverdisk.storage.cracker_games import Mode, SavedCracker

_EDITS = "submit", "take-back", "copy", "fill", "undo"


class BoardClient(Client[CrackerUpdate, Setup]):
    game: ClassVar[Literal["cracker"]] = "cracker"
    model: ViewModel
    by_touch = False
    """Set by a front end while a finger is in use. One slips, so the last marble then waits."""
    advice: str
    """What follows the message on a board that can be clicked, such as how a guess is submitted."""

    @cached_property
    def editor(self) -> GuessEditor:
        return GuessEditor(self)

    def _begin(self) -> None:
        self._typed_ahead: list[Callable[[], None]] = []
        self.editor.kept.clear()
        self._take_in()

    @property
    def untold(self) -> str:
        return self.model.untold

    @property
    def can_review(self) -> bool:
        return self.model.round_is_over

    @property
    def scene(self) -> Scene:
        model, editor, wanted = self.model, self.editor, self.editor.task.wanted
        size, clues, correction = model.view.size, model.view.clues, self._correction
        scene = Scene(
            size=size,
            clues=clues,
            code=correction.code or model.code,
            picked=editor.picked,
            flagged=correction.wrong_in(model.view) or self.update.clash,
            marks_together=self.context.settings[MARKS_TOGETHER],
        )
        if correction.index is not None and correction.of_marbles:
            draft = tuple(editor.holes)
            return replace(scene, active=correction.index, draft=draft, cursor=editor.next_place)
        if correction.index is not None:
            return replace(scene, active=correction.index, pegs=tuple(editor.pegs))
        if guess := model.pending or correction.guess:
            pegs = tuple(editor.pegs) if wanted is Wanted.MARKS else None
            return replace(scene, active=len(clues), draft=guess.marbles, pegs=pegs)
        if not wanted:
            return scene
        scene = replace(scene, draft=tuple(editor.holes), cursor=editor.next_place)
        if wanted is Wanted.CODE:
            return replace(scene, active=size.guesses, face_down=editor.face_down)
        if editor.code and (number := self._guess_against(editor.code)):
            scene = replace(scene, flagged=(number - 1,))
        return replace(scene, active=len(clues), ghost=editor.hint, kept=frozenset(editor.kept))

    @property
    def panels(self) -> Panels:
        model, editor, wanted = self.model, self.editor, self.editor.task.wanted
        notes = self._breaks and (self.context.settings[SHOW_NOTES] or model.pencil)
        return Panels(
            heading=model.heading,
            facts=model.facts,
            marking=wanted is Wanted.MARKS or (model.mode is Mode.IN_THE_HEAD and not wanted),
            palette=model.mode is Mode.IN_THE_HEAD and wanted is not Wanted.CODE,
            choosing=bool(wanted) or (model.is_waiting and model.mode is not Mode.WATCH),
            ending=None if wanted else model.ending,
            pencil=model.pencil if notes else None,
            spent=() if editor.face_down else editor.spent,
            scores=model.scores,
        )

    @property
    def rival(self) -> RivalBoard | None:
        return rival_board(self.update)

    def start(self) -> None:
        if not self.model.mode.can_be_hard or self.model.round_is_over:
            self.context.engines.prepare("cracker")
        super().start()

    def saved(self) -> SavedCracker:
        saved = super().saved()
        assert isinstance(saved, SavedCracker)
        return saved

    def perform(self, action_id: str) -> None:
        """On a server marks may be long in coming, and only what edits a guess waits for them."""
        if self.online and action_id not in _EDITS:
            super().perform(action_id)
        else:
            self.attempt(super().perform, action_id)

    def attempt(self, gesture: Callable[..., object], *details: object) -> None:
        """What is done while a guess waits for its marks is done once they are in."""
        if self._is_replying:
            self._typed_ahead.append(partial(self._attempt_now, gesture, *details))
        else:
            self._attempt_now(gesture, *details)

    def say(self, message: str, change: Change = Change.MESSAGE) -> None:
        self.advice = ""
        super().say(message, change)

    def enter(self, marbles: Code) -> None:
        """A whole guess or code at once. Raises `BadInputError`, with the reason."""
        if (repeats := self._repeats(marbles)) and not self.update.hard:
            submit = partial(self.submit_marbles, marbles)
            self._ask(confirm("Play the same guess again?", repeats, "Play it", submit))
        else:
            self.submit_marbles(marbles)

    def submit_marbles(self, marbles: Code) -> None:
        wanted = self.editor.task.wanted
        if self._is_real and wanted:
            self._enter_real_guess(marbles)
        elif self.update.clash and not self._is_real:
            self._correct(Correction.revealing(marbles, self.model.view))
        elif wanted is Wanted.GUESS:
            self._send(Guess(str(marbles), self.update.moves))
        elif wanted is Wanted.CODE:
            self._send(HideCode(str(marbles)))
        else:
            raise BadInputError(self.editor.task.refusal)

    def submit_marks(self, marks: Marks) -> None:
        if self.editor.task.wanted is not Wanted.MARKS:
            raise BadInputError(self.editor.task.refusal)
        if self._is_real:
            self._set_clue(marks)
        else:
            self._send(self._correction.with_marks(self.model.view, marks))

    def hold_back(self, guess: Code) -> str:
        if refusal := self._against_hard_mode(guess):
            return refusal
        if objection := self._repeats(guess) or self._warning(guess):
            return words.CAN_STILL_SUBMIT.format(objection=objection)
        return words.held_guess(guess) if self._confirms_guesses else ""

    @property
    def _confirms_guesses(self) -> bool:
        return self.by_touch or self.context.settings[CONFIRM_GUESSES]

    def _against_hard_mode(self, guess: Code) -> str:
        misfit = self.update.hard and words.misfit(self.model.view, guess)
        return words.MUST_FIT.format(objection=misfit) if misfit else ""

    @property
    def can_correct(self) -> bool:
        return self.update.allows(GiveMarks) or self._is_real

    def correct(self, index: int) -> None:
        """The next marks are for this guess, in place of those that it has."""
        if not (self.can_correct and index in range(self.update.moves)):
            raise BadInputError(words.NO_SUCH_GUESS.format(number=index + 1))
        self._correct(Correction(index=index))

    def cancel_correction(self) -> bool:
        """Return whether there was one."""
        if under_way := self._correction.under_way:
            self._correct(Correction())
        return under_way

    def pencil(self, place: int, colour: Colour) -> None:
        """Rule the colour out of the place, then in, and then rub the mark out."""
        self._require_pencil(colour)
        ruled_in = {None: False, False: True, True: None}[self.model.pencil.get((place, colour))]
        self._send(Pencil(place, colour.digit, ruled_in))
        told = words.PENCILLED.format(
            colour=str(colour).capitalize(),
            ordinal=words.ordinal(place),
            state=words.pencilled(ruled_in),
        )
        self.say(told, Change.SELECT)

    def strike_out(self, colour: Colour) -> None:
        """Rule the colour out of every place or, if it is so already, rub those marks out."""
        self._require_pencil(colour)
        self._send(StrikeOut(colour.digit))
        told = words.STRUCK_OUT if (0, colour) in self.model.pencil else words.NOT_STRUCK_OUT
        self.say(told.format(colour=str(colour).capitalize()), Change.SELECT)

    def _require_pencil(self, colour: Colour) -> None:
        playing = self.editor.task.wanted in (Wanted.GUESS, Wanted.MARKS)
        if not (playing and self.update.allows(Pencil) and self._breaks):
            raise BadInputError(self.editor.task.refusal)
        self.editor.require_in_play(colour)

    @property
    def _breaks(self) -> bool:
        """Whether a person breaks the code, at this desk."""
        return not (self.model.mode.computer_breaks or self.update.online)

    @property
    def _is_real(self) -> bool:
        return self.update.allows(SetClues)

    def _enter_real_guess(self, guess: Code) -> None:
        if self._correction.of_marbles:
            self._set_clue(guess)
        else:
            self.model.view.check(guess)
            self._correct(Correction(guess=guess))

    def _set_clue(self, part: Code | Marks | None) -> None:
        self._send(self._correction.with_clue(self.model.view, part))
        self.cancel_correction()  # One that changed nothing is still under way.

    def _change_marbles(self) -> None:
        index = self._correction.index
        self._correct(Correction(index=index, of_marbles=True))
        self.editor.copy(index)
        self.say(self._describe())

    @property
    def _is_replying(self) -> bool:
        if self.online:
            return self.online.awaits_marks
        return self.update.phase is Phase.REPLY and not self.failure

    def _repeats(self, guess: Code) -> str:
        earlier = [clue.guess for clue in self.model.view.clues]
        if self.editor.task.wanted is not Wanted.GUESS or guess not in earlier or self._is_real:
            return ""
        return words.REPEATS_A_GUESS.format(number=earlier.index(guess) + 1)

    def _warning(self, guess: Code) -> str:
        """What an aid has against a full guess."""
        return ""

    def _guess_against(self, guess: Code) -> int | None:
        """The number of the earlier guess that a held guess is being warned about."""
        view = self.model.view
        if self.update.hard:
            return view.ruled_out_by(guess)
        repeated = (n for n, clue in enumerate(view.clues, 1) if clue.guess == guess)
        return next(repeated) if self._repeats(guess) else None

    def _correct(self, correction: Correction) -> None:
        self._correction = correction
        self.editor.begin(self._task())
        self.say(self._describe())

    def _follow(self, before: CrackerUpdate) -> None:
        update = self.update
        if _progress_of(update) == _progress_of(before):
            self.model = ViewModel(update)
            if update.duel != before.duel and not self.editor.touched:
                self.message = self._describe()
            self._redraw()
            return
        if update.standings != before.standings:
            self.editor.kept.clear()
        self._take_in()
        if update.over:
            self.context.engines.prepare("cracker")  # A review may well be next.
            self._typed_ahead.clear()
        undone = update.moves < before.moves and update.breaker is before.breaker
        self._redraw(
            Change.MOVE if update.events else Change.TAKE_BACK if undone else Change.MESSAGE
        )
        self._look_ahead()
        while self._typed_ahead and not self._is_replying:
            self._typed_ahead.pop(0)()

    def _look_ahead(self) -> None:
        """Start on whatever is to be worked out about a new state of the board."""

    def _fail(self, reason: str) -> None:
        self._typed_ahead.clear()
        super()._fail(reason)

    def _take_in(self) -> None:
        self._cancel_requests()
        update, self.model, self._correction = self.update, ViewModel(self.update), Correction()
        self.editor.begin(self._task())
        self.message = self._describe()
        self.advice = ""
        if self.editor.task.wanted is Wanted.GUESS and not (update.moves or self._is_real):
            last = words.LAST_MARBLE_SUBMITS.format(ordinal=words.ordinal(update.size.pegs - 1))
            self.advice = words.THEN_SUBMIT if self._confirms_guesses else last

    def _task(self) -> Task:
        update, model, correction = self.update, self.model, self._correction
        if correction.wants_marks or update.phase is Phase.MARKS:
            return Task(model.view, Wanted.MARKS)
        if update.duel and update.allows(HideCode):
            return Task(model.view, Wanted.CODE, once_full=duel_words.CONFIRM_THE_CODE)
        if correction.revealing_code or update.allows(HideCode):
            return Task(model.view, Wanted.CODE, rival=model.breaker)
        real_turn = self._is_real and (correction.of_marbles or update.phase is Phase.GUESS)
        if update.allows(Guess) or real_turn:
            return Task(model.view, Wanted.GUESS)
        return Task(model.view, refusal=model.refusal)

    def _describe(self) -> str:
        return self._correction.describe(self.model.view) or self.model.message


def _progress_of(update: CrackerUpdate) -> tuple[object, ...]:
    phase = update.phase, update.allows(HideCode)
    return update.shown, phase, update.standings, update.pending, update.clash
