"""The board of a game of Cracker, on one screen: what it shows, and what is being entered."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import ClassVar, Literal

from coverdisk.client.actions import Answer, Change, Question
from coverdisk.client.base import Client, confirm
from coverdisk.client.cracker import duel_words, words
from coverdisk.client.cracker.corrections import Correction
from coverdisk.client.cracker.editor import GuessEditor, Task, Wanted
from coverdisk.client.cracker.rival import RivalBoard, rival_board
from coverdisk.client.cracker.scene import Panels, Scene
from coverdisk.client.cracker.setup import (
    CONFIRM_GUESSES,
    SHOW_COUNT,
    SHOW_NOTES,
    WARN_OF_MISFITS,
    Setup,
)
from coverdisk.client.cracker.view_model import ViewModel
from coverdisk.cracker import Code, Colour, Marks
from coverdisk.engines.cracker.requests import CountCodes, Survey
from coverdisk.errors import BadInputError
from coverdisk.protocol.commands import (
    Assist,
    GiveMarks,
    Guess,
    HideCode,
    Pencil,
)
from coverdisk.protocol.cracker import CrackerUpdate, Phase
from coverdisk.storage.cracker_games import Mode
from coverdisk.storage.settings import Setting

_REVEALING_AIDS = SHOW_COUNT, WARN_OF_MISFITS


class BoardClient(Client[CrackerUpdate, Setup]):
    game: ClassVar[Literal["cracker"]] = "cracker"
    model: ViewModel
    advice: str
    """How a guess is submitted, to follow the opening message on a board that can be clicked."""
    _survey: Survey | None
    _counted: bool

    @cached_property
    def editor(self) -> GuessEditor:
        return GuessEditor(self)

    def _begin(self) -> None:
        self._typed_ahead: list[Callable[[], None]] = []
        self._aids_asked_about: set[str] = set()
        self._aids_accepted, self._shared_result = False, ""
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
        )
        if correction.index is not None:
            return replace(scene, active=correction.index, pegs=tuple(editor.pegs))
        if guess := model.pending:
            pegs = tuple(editor.pegs) if wanted is Wanted.MARKS else None
            return replace(scene, active=len(clues), draft=guess.marbles, pegs=pegs)
        if not wanted:
            return scene
        scene = replace(scene, draft=tuple(editor.holes), cursor=editor.next_place)
        if wanted is Wanted.CODE:
            return replace(scene, active=size.guesses, face_down=editor.face_down)
        return replace(scene, active=len(clues), ghost=editor.hint, kept=frozenset(editor.kept))

    @property
    def panels(self) -> Panels:
        model, wanted, settings = self.model, self.editor.task.wanted, self.context.settings
        breaks = not (model.mode.computer_breaks or self.update.online)
        return Panels(
            heading=model.heading,
            facts=model.facts,
            marking=model.mode is Mode.IN_THE_HEAD and wanted is not Wanted.CODE,
            choosing=bool(wanted) or (model.is_waiting and model.mode is not Mode.WATCH),
            ending=model.ending,
            counting=breaks and wanted is not Wanted.CODE and self._may_use(SHOW_COUNT),
            survey=self._survey,
            pencil=model.pencil if breaks and (settings[SHOW_NOTES] or model.pencil) else None,
        )

    @property
    def rival(self) -> RivalBoard | None:
        return rival_board(self.update)

    def start(self) -> None:
        if self.model.mode.computer_breaks or self.model.round_is_over:
            self.context.engines.prepare("cracker")
        super().start()
        self._offer_aids()
        self._count_codes()

    def perform(self, action_id: str) -> None:
        self.attempt(super().perform, action_id)

    def attempt(self, gesture: Callable[..., object], *details: object) -> None:
        """What is done while a guess waits for its marks is done once they are in."""
        if self._is_replying:
            self._typed_ahead.append(partial(super().attempt, gesture, *details))
        else:
            super().attempt(gesture, *details)

    def say(self, message: str, change: Change = Change.MESSAGE) -> None:
        self.advice = ""
        super().say(message, change)

    def enter(self, marbles: Code) -> None:
        """A whole guess or code at once. Raises `BadInputError`, with the reason."""
        if repeats := self._repeats(marbles):
            submit = partial(self.submit_marbles, marbles)
            self._ask(confirm("Play the same guess again?", repeats, "Play it", submit))
        else:
            self.submit_marbles(marbles)

    def submit_marbles(self, marbles: Code) -> None:
        wanted = self.editor.task.wanted
        if self.update.clash:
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
        self._send(self._correction.with_marks(self.model.view, marks))

    def hold_back(self, guess: Code) -> str:
        objection = self._repeats(guess)
        if self.update.moves and self._may_use(WARN_OF_MISFITS) and not objection:
            self._declare_help()  # To be told nothing is help as well.
            objection = words.misfit(self.model.view, guess) or ""
        if objection:
            return words.CAN_STILL_SUBMIT.format(objection=objection)
        return words.held_guess(guess) if self.context.settings[CONFIRM_GUESSES] else ""

    @property
    def can_correct(self) -> bool:
        return self.update.allows(GiveMarks)

    def correct(self, index: int) -> None:
        """The next marks are for this guess, in place of those that it has."""
        if not (self.can_correct and index in range(self.update.moves)):
            raise BadInputError(words.NO_SUCH_GUESS.format(number=index + 1))
        self._correct(Correction(index=index))

    def cancel_correction(self) -> bool:
        """Return whether there was one."""
        if under_way := self._correction.revealing_code or self._correction.index is not None:
            self._correct(Correction())
        return under_way

    def pencil(self, place: int, colour: Colour) -> None:
        """Rule the colour out of the place, then in, and then rub the mark out."""
        if not self.update.allows(Pencil):
            raise BadInputError(self.editor.task.refusal)
        self.editor.require_in_play(colour)
        ruled_in = {None: False, False: True, True: None}[self.model.pencil.get((place, colour))]
        self._send(Pencil(place, colour.digit, ruled_in))
        told = words.PENCILLED.format(
            colour=str(colour).capitalize(),
            ordinal=words.ordinal(place),
            state=words.pencilled(ruled_in),
        )
        self.say(told, Change.SELECT)

    @property
    def _is_replying(self) -> bool:
        if self.online:
            return self.online.is_sending and self.update.allows(Guess)
        return self.update.phase is Phase.REPLY and not self.failure

    @property
    def _cost_of_help(self) -> str:
        return words.DAILY_WILL_BE_ASSISTED if self.model.is_todays_daily else super()._cost_of_help

    def _repeats(self, guess: Code) -> str:
        earlier = [clue.guess for clue in self.model.view.clues]
        if self.editor.task.wanted is not Wanted.GUESS or guess not in earlier:
            return ""
        return words.REPEATS_A_GUESS.format(number=earlier.index(guess) + 1)

    def _may_use(self, aid: Setting[bool]) -> bool:
        agreed = self._aids_accepted or not self.update.counts
        return self.context.settings[aid] and agreed and not self.update.online

    def _offer_aids(self) -> None:
        """Aids that are switched on reveal nothing until the player knows what they cost."""
        on = {aid.key for aid in _REVEALING_AIDS if self.context.settings[aid]}
        new, self._aids_asked_about = on - self._aids_asked_about, on
        if (
            not new
            or self._aids_accepted
            or not (self.update.counts and self.update.allows(Assist))
        ):
            return
        if self.update.moves or self.model.is_todays_daily:
            answers = (
                Answer("Play without them"),
                Answer("Use them", self._accept_aids, destroys=True),
            )
            self._ask(
                Question("Use the aids?", f"{words.AIDS_WOULD_HELP} {self._cost_of_help}", answers)
            )
        else:
            self._aids_accepted, self.message = True, f"{self.model.message} {words.AIDS_ARE_ON}"
            self._redraw()

    def _accept_aids(self) -> None:
        self._aids_accepted = True
        self._count_codes()
        self._redraw()

    def _count_codes(self) -> None:
        def show(survey: Survey) -> None:
            self._survey = survey
            if self.update.moves:
                self._declare_help()
                self.message += f" {words.codes_left(survey.left)}."
            self._redraw()

        if self.update.allows(Assist) and self._may_use(SHOW_COUNT) and not self._counted:
            self._counted = True
            self._request(CountCodes(self.model.view), show)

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
        self._count_codes()
        while self._typed_ahead and not self._is_replying:
            self._typed_ahead.pop(0)()

    def _fail(self, reason: str) -> None:
        self._typed_ahead.clear()
        super()._fail(reason)

    def _take_in(self) -> None:
        self._cancel_requests()
        update, self.model, self._correction = self.update, ViewModel(self.update), Correction()
        self._survey, self._counted = None, False
        if update.date and update.over and not update.settled:
            self._shared_result = words.shared_result(
                self.model.view, update.date, assisted=update.assisted
            )
        self.editor.begin(self._task())
        self.message = self._describe()
        self.advice = ""
        if self.editor.task.wanted is Wanted.GUESS and not update.moves:
            last = words.LAST_MARBLE_SUBMITS.format(ordinal=words.ordinal(update.size.pegs - 1))
            self.advice = words.THEN_SUBMIT if self.context.settings[CONFIRM_GUESSES] else last

    def _task(self) -> Task:
        update, model, correction = self.update, self.model, self._correction
        if correction.index is not None or update.phase is Phase.MARKS:
            return Task(model.view, Wanted.MARKS)
        if update.duel and update.allows(HideCode):
            return Task(model.view, Wanted.CODE, once_full=duel_words.CONFIRM_THE_CODE)
        if correction.revealing_code or update.allows(HideCode):
            return Task(model.view, Wanted.CODE, rival=model.breaker)
        if update.allows(Guess):
            return Task(model.view, Wanted.GUESS)
        return Task(model.view, refusal=model.refusal)

    def _describe(self) -> str:
        return self._correction.describe(self.model.view) or self.model.message


def _progress_of(update: CrackerUpdate) -> tuple[object, ...]:
    phase = update.phase, update.allows(HideCode)
    return update.shown, phase, update.standings, update.pending, update.clash
