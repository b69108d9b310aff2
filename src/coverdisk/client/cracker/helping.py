"""All that counts as assistance: hints, the count of codes, and the warning about a guess."""

from dataclasses import replace

from coverdisk.client.actions import Action, Answer, Change, Place, Question, unless
from coverdisk.client.cracker import hints, words
from coverdisk.client.cracker.board import BoardClient
from coverdisk.client.cracker.editor import Wanted
from coverdisk.client.cracker.hints import Hint
from coverdisk.client.cracker.panels import Panels
from coverdisk.client.cracker.scene import Scene
from coverdisk.client.cracker.setup import SHOW_COUNT, WARN_OF_MISFITS
from coverdisk.cracker import Code
from coverdisk.engines.cracker.requests import Appraisal, BestGuess, CountCodes, Survey
from coverdisk.protocol.commands import Assist
from coverdisk.protocol.cracker import Phase
from coverdisk.storage.settings import Setting

_REVEALING_AIDS = SHOW_COUNT, WARN_OF_MISFITS
_HINT_STEPS = hints.deduction, hints.places
_HINT_LABELS = "Hint", "Next hint", "Best guess"


class HelpingClient(BoardClient):
    """A real board gets all of this help unasked, since that is what it is for."""

    hint: Hint
    """The step of a hint that is on show."""
    _hints_given: int
    _survey: Survey | None
    _counted: bool

    def _begin(self) -> None:
        self._aids_asked_about: set[str] = set()
        self._aids_accepted = False
        super()._begin()

    def _take_in(self) -> None:
        self._survey, self._counted, self.hint = None, False, Hint()
        # Before the first marks there is nothing to deduce.
        self._hints_given = 0 if self.update.moves else len(_HINT_STEPS)
        if self._is_real and self.update.moves and self.update.phase is Phase.GUESS:
            view = self.update.view
            self.hint = replace(hints.deduction(view), possible=hints.places(view).possible)
            self._hints_given = len(_HINT_STEPS)
        super()._take_in()

    def _describe(self) -> str:
        if self._is_real and self.hint.text and not self._correction.under_way:
            return self.hint.text
        return super()._describe()

    @property
    def scene(self) -> Scene:
        scene = super().scene
        guessing = self.editor.task.wanted is Wanted.GUESS and not self._correction.under_way
        return replace(scene, lit=self.hint.lit) if guessing and not scene.flagged else scene

    @property
    def panels(self) -> Panels:
        wanted, hint = self.editor.task.wanted, self.hint
        counting = self._breaks and wanted is not Wanted.CODE and self._may_use(SHOW_COUNT)
        return replace(
            super().panels,
            counting=counting or bool(hint.codes) or (self._is_real and not self.update.clash),
            survey=hint.codes or self._survey,
            listing=bool(hint.codes),
            possible=hint.possible,
        )

    def start(self) -> None:
        super().start()
        self._offer_aids()
        self._look_ahead()

    def _hint_actions(self) -> list[Action]:
        if self.update.online:
            return []
        label = _HINT_LABELS[self._hints_given if self.update.moves else 0]
        offers = (
            ("hint", label, self._ask_for_hint, Place.RIGHT, "Ctrl+T"),
            ("best", "Show the best guess", self._show_best_guess, Place.MOVE, "Ctrl+B"),
        )
        refusal = self._no_guessing
        return [
            Action(*offer, refusal, self._before_help("Show a hint?", "Show it", offer[2]))
            for offer in offers
        ]

    @property
    def _no_guessing(self) -> str:
        """Why no guess can be made now, or in the moment that the devious maker takes."""
        task = self.editor.task
        guessing = task.wanted is Wanted.GUESS and not self._correction.under_way
        return unless(guessing or self._is_replying, task.refusal)

    def _ask_for_hint(self) -> None:
        if self._hints_given == len(_HINT_STEPS):
            self._show_best_guess()
            return
        self._declare_help()
        step = _HINT_STEPS[self._hints_given](self.model.view)
        self.hint = replace(step, possible=step.possible or self.hint.possible)
        self._hints_given += 1
        self.say(self.hint.text, Change.HINT)

    def _show_best_guess(self) -> None:
        def show(best: Appraisal) -> None:
            self.hint = Hint(possible=self.hint.possible)
            if self.update.moves:
                self._hints_given = 0  # So that the deduction can be read again.
            if not self._no_guessing:
                self.editor.show_hint(best.guess)
                self.say(words.hint(self.model.view, best), Change.HINT)

        self._request_help(BestGuess(self.model.view, self.update.hard), show)
        self.say(words.FINDING_A_HINT)

    @property
    def _cost_of_help(self) -> str:
        in_streak = self.update.date and not self.update.late
        return words.DAILY_WILL_BE_ASSISTED if in_streak else super()._cost_of_help

    def _warning(self, guess: Code) -> str:
        if not (self.update.moves and self._may_use(WARN_OF_MISFITS)):
            return ""
        self._declare_help()  # To be told nothing is help as well.
        return words.misfit(self.model.view, guess) or ""

    def _guess_against(self, guess: Code) -> int | None:
        warned = self.update.assisted and self._may_use(WARN_OF_MISFITS)
        return super()._guess_against(guess) or (
            self.model.view.ruled_out_by(guess) if warned else None
        )

    def _may_use(self, aid: Setting[bool]) -> bool:
        agreed = self._aids_accepted or not self.update.counts
        return self.context.settings[aid] and agreed and not (self.update.online or self._is_real)

    def _offer_aids(self) -> None:
        """Aids that are switched on reveal nothing until the player knows what they cost."""
        on = {aid.key for aid in _REVEALING_AIDS if self.context.settings[aid]}
        new, self._aids_asked_about = on - self._aids_asked_about, on
        at_stake = self.update.counts and self.update.allows(Assist)
        if not new or self._aids_accepted or not at_stake:
            return
        if self.update.moves or self.update.date:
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
        self._look_ahead()
        self._redraw()

    def _look_ahead(self) -> None:
        real_turn = self._is_real and self.update.phase is Phase.GUESS
        if self._counted or not (
            real_turn or (self.update.allows(Assist) and self._may_use(SHOW_COUNT))
        ):
            return
        self._counted = True
        self._request(CountCodes(self.model.view), self._show_count)
        if real_turn:
            self._request(BestGuess(self.model.view), self._suggest)

    def _show_count(self, survey: Survey) -> None:
        self._survey = survey
        if self.update.moves:
            self._declare_help()
            if not (self._is_real and self._is_busy):
                self.message += f" {words.codes_left(survey.left)}."
        self._redraw()

    def _suggest(self, best: Appraisal) -> None:
        if not self._is_busy:
            self.editor.show_hint(best.guess)
            self.message += f" {words.TRY_NEXT.format(guess=words.colours(best.guess))}"
            self._redraw()

    @property
    def _is_busy(self) -> bool:
        """Whether the player has gone on to enter something else."""
        editor = self.editor
        return self._correction.under_way or editor.touched or editor.task.wanted is Wanted.CODE
