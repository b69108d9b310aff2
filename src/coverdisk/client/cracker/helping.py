"""All that counts as assistance: hints, the count of codes, and the warning about a guess."""

from dataclasses import replace
from enum import Enum, auto

from coverdisk.client.actions import Action, Answer, Change, Place, Question, unless
from coverdisk.client.cracker import words
from coverdisk.client.cracker.board import BoardClient
from coverdisk.client.cracker.editor import Wanted
from coverdisk.client.cracker.panels import Panels, Possible
from coverdisk.client.cracker.scene import Scene
from coverdisk.client.cracker.setup import SHOW_COUNT, WARN_OF_MISFITS
from coverdisk.cracker import Code
from coverdisk.engines.cracker.codesets import space_of
from coverdisk.engines.cracker.requests import (
    Appraisal,
    BestGuess,
    CountCodes,
    Explain,
    Explanation,
    Survey,
)
from coverdisk.protocol.commands import Assist
from coverdisk.protocol.cracker import Phase
from coverdisk.storage.settings import Setting

_REVEALING_AIDS = SHOW_COUNT, WARN_OF_MISFITS


class _HintStep(Enum):
    DEDUCTION = auto()
    PLACES = auto()
    BEST_GUESS = auto()


_HINT_LABELS = {
    _HintStep.DEDUCTION: "Hint",
    _HintStep.PLACES: "Next hint",
    _HintStep.BEST_GUESS: "Best guess",
}


class HelpingClient(BoardClient):
    """A real board gets all of this help unasked, since that is what it is for."""

    reason: Explanation
    """The one that is on show."""
    possible: Possible | None
    """What each place can still hold, once the player has been told."""
    _next_hint: _HintStep
    _survey: Survey | None
    _counted: bool

    def _begin(self) -> None:
        self._aids_asked_about: set[str] = set()
        self._aids_accepted = False
        super()._begin()

    def _take_in(self) -> None:
        self._survey, self._counted = None, False
        self.reason, self.possible = Explanation(), None
        # Before the first marks there is nothing to deduce.
        in_steps = self.update.moves and not self._is_real
        self._next_hint = _HintStep.DEDUCTION if in_steps else _HintStep.BEST_GUESS
        if self._is_real and self.update.moves and self.update.phase is Phase.GUESS:
            self.possible = self._find_possible()
        super()._take_in()

    def _describe(self) -> str:
        if self._is_real and self.reason.text and not self._correction.under_way:
            return self.reason.text
        return super()._describe()

    @property
    def scene(self) -> Scene:
        scene = super().scene
        guessing = self.editor.task.wanted is Wanted.GUESS and not self._correction.under_way
        return replace(scene, lit=self.reason.lit) if guessing and not scene.flagged else scene

    @property
    def panels(self) -> Panels:
        wanted, codes = self.editor.task.wanted, self.reason.codes
        counting = self._breaks and wanted is not Wanted.CODE and self._may_use(SHOW_COUNT)
        return replace(
            super().panels,
            counting=counting or bool(codes) or (self._is_real and not self.update.clash),
            survey=codes or self._survey,
            listing=bool(codes),
            possible=self.possible,
        )

    def start(self) -> None:
        super().start()
        self._offer_aids()
        self._look_ahead()

    def _hint_actions(self) -> list[Action]:
        if self.update.online:
            return []
        label = _HINT_LABELS[self._next_hint if self.update.moves else _HintStep.DEDUCTION]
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
        match self._next_hint:
            case _HintStep.DEDUCTION:
                self._request_help(Explain(self.model.view), self._show_deduction)
                self.say(words.FINDING_A_REASON)
            case _HintStep.PLACES:
                self.reason, self.possible = Explanation(), self._find_possible()
                self._next_hint = _HintStep.BEST_GUESS
                self.say(words.places(self.possible, self.update.size), Change.HINT)
            case _HintStep.BEST_GUESS:
                self._show_best_guess()

    def _find_possible(self) -> Possible:
        space = space_of(self.update.size)
        return space.possible(space.fitting(self.update.view.clues))

    def _show_deduction(self, reason: Explanation) -> None:
        if self._next_hint is _HintStep.DEDUCTION and not self._no_guessing:
            self.context.engines.prepare("cracker")  # The best guess may well follow.
            self.reason, self._next_hint = reason, _HintStep.PLACES
            self.say(reason.text, Change.HINT)

    def _show_best_guess(self) -> None:
        def show(best: Appraisal) -> None:
            self.reason = Explanation()
            if self.update.moves:
                self._next_hint = _HintStep.DEDUCTION  # So that the deduction can be read again.
            if not self._no_guessing:
                self.editor.show_hint(best.guess)
                self.say(words.hint(self.model.view, best, hard=self.update.hard), Change.HINT)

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
        if real_turn and self.update.moves:
            self._request(Explain(self.model.view), self._show_unasked)
        self._request(CountCodes(self.model.view), self._show_count)
        if real_turn:
            self._request(BestGuess(self.model.view), self._suggest)

    def _show_unasked(self, reason: Explanation) -> None:
        self.reason = reason
        if not self._is_busy:
            self.message = reason.text
        self._redraw()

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
