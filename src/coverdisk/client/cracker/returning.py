"""What brings a player back: the daily code's figures, a harder game, and challenges."""

from dataclasses import replace
from datetime import date
from functools import partial

from coverdisk.client.actions import Action, Place
from coverdisk.client.cracker import habit, words
from coverdisk.client.cracker.challenge import Challenge
from coverdisk.client.cracker.editor import Task, Wanted
from coverdisk.client.cracker.helping import HelpingClient
from coverdisk.client.cracker.panels import DailyReport, Panels
from coverdisk.client.cracker.scene import Scene
from coverdisk.client.cracker.setup import Setup, daily_setup, today
from coverdisk.cracker import Code, Game
from coverdisk.cracker.game import View
from coverdisk.engines.cracker.requests import Appraisal, BestGuess
from coverdisk.storage.cracker_games import Mode


class ReturningClient(HelpingClient):
    _daily: DailyReport | None
    _sequel: tuple[str, str, Setup] | None
    """The id, the label and the set-up of the game that is suggested next."""
    _making_challenge: bool

    def _begin(self) -> None:
        self._shared_result = ""
        super()._begin()

    def _take_in(self) -> None:
        self._daily, self._sequel, self._making_challenge = None, None, False
        self._perfect_play_asked = False
        super()._take_in()
        update = self.update
        if update.over and update.kept and not update.online:
            if update.date:
                self._report_daily(update.date)
            elif self.model.mode is Mode.ORIGINAL and not (update.assisted or update.challenge):
                self._suggest_step_up()

    def _report_daily(self, day: date) -> None:
        update, view = self.update, self.model.view
        games = habit.cracker_records(self.context.notify)
        taken = len(view.clues) if words.is_broken(view) else None
        self._daily = replace(habit.daily_report(games, today(), taken), hard=update.hard)
        missed = habit.last_missed_day(games, today())
        self._sequel = "past-day", f"Play {words.day(missed)}", daily_setup(self.setup, missed)
        if not update.settled:
            self._shared_result = words.shared_result(view, day, assisted=update.assisted)

    def _suggest_step_up(self) -> None:
        games = habit.cracker_records(self.context.notify)
        if words.is_broken(self.model.view) and (
            step := habit.next_step_up(games, self.update.size)
        ):
            name, setup = step
            self._sequel = "step-up", f"Try {name}", replace(setup, hard=self.update.hard)
            self.advice = words.STEP_UP.format(wins=habit.EASY_WINS, name=name)

    def _look_ahead(self) -> None:
        super()._look_ahead()
        if self._daily and (code := self.model.code) and not self._perfect_play_asked:
            self._perfect_play_asked = True
            self._play_perfectly(Game.from_code(code, size=self.update.size))

    def _play_perfectly(self, game: Game) -> None:
        """Have the solver break the same code, a guess at a time."""

        def play(best: Appraisal) -> None:
            if best.exact:
                self._play_perfectly(game.play(best.guess)[0])

        if not game.outcome:
            self._request(BestGuess(game.view), play)
        elif self._daily:
            self._daily = replace(self._daily, perfect=len(game.clues))
            self._redraw()

    @property
    def scene(self) -> Scene:
        if not self._making_challenge:
            return super().scene
        size, editor = self.update.size, self.editor
        scene = Scene(size=size, marks_together=super().scene.marks_together)
        return replace(
            scene, active=size.guesses, draft=tuple(editor.holes), cursor=editor.next_place
        )

    @property
    def panels(self) -> Panels:
        panels = super().panels
        if self._making_challenge:
            return Panels(
                heading=words.CHALLENGE_NAME,
                facts=words.size(self.update.size),
                marking=False,
                choosing=True,
                ending=None,
                spent=panels.spent,
            )
        return replace(panels, ending=panels.ending and replace(panels.ending, daily=self._daily))

    @property
    def in_words(self) -> str:
        """What the panels show beyond the message, for a front end that cannot draw it."""
        if self._making_challenge or self._is_busy:
            return ""
        survey = self.reason.codes or (
            self._survey if self._is_real and self.update.moves else None
        )
        if survey and (self.reason.codes or survey.left == len(survey.examples)):
            return words.codes(survey.left, survey.examples)
        return str(self._daily or "")

    def start_game(self, setup: Setup) -> None:
        update = self.update
        is_open = setup.mode is Mode.DAILY and setup.day == update.date
        if is_open and (update.in_progress or update.over or setup.hard == update.hard):
            self.say(self._describe())
        else:
            super().start_game(setup)

    def submit_marbles(self, marbles: Code) -> None:
        if self._making_challenge:
            self._copy_challenge(marbles)
        else:
            super().submit_marbles(marbles)

    def cancel_correction(self) -> bool:
        """Making a challenge is dropped too."""
        if not self._making_challenge:
            return super().cancel_correction()
        self._make_challenge(on=False)
        return True

    def _task(self) -> Task:
        return (
            Task(View(self.update.size), Wanted.CODE) if self._making_challenge else super()._task()
        )

    def _describe(self) -> str:
        if self._making_challenge:
            return words.MAKE_A_CHALLENGE.format(invitation=words.invitation(self.update.size))
        return super()._describe()

    def _ending_actions(self) -> list[Action]:
        """Besides the answers to "Play again?"."""
        actions = []
        if self._shared_result and self.update.over:
            actions.append(Action("share", "Copy the result", self._share, Place.ENDING, "Ctrl+C"))
        elif code := self.model.code:
            send = partial(self._copy_challenge, code)
            actions.append(Action("challenge", "Challenge a friend", send, Place.ENDING))
        if self._sequel:
            action_id, label, setup = self._sequel
            actions.append(Action(action_id, label, partial(self.start_game, setup), Place.ENDING))
        return actions

    def _challenge_actions(self) -> list[Action]:
        if self.update.online:
            return []
        refusal = self.model.refusal if self.model.is_waiting else ""
        make = partial(self._make_challenge, on=True)
        return [Action("make-challenge", "Make a challenge", make, Place.GAME, refusal=refusal)]

    def _make_challenge(self, *, on: bool) -> None:
        """The game waits behind an empty board while the code is entered."""
        self._making_challenge = on
        self.editor.kept.clear()
        self.editor.begin(self._task())
        self.say(self._describe())

    def _copy_challenge(self, code: Code) -> None:
        challenge = Challenge(Game.from_code(code, size=self.update.size), self.update.hard)
        if self._making_challenge:
            self._make_challenge(on=False)
        if self._front_end:
            self._front_end.copy_text(words.CHALLENGE_TEXT.format(challenge=challenge))
        self.say(words.CHALLENGE_COPIED.format(challenge=challenge))

    def _share(self) -> None:
        if self._front_end:
            self._front_end.copy_text(self._shared_result)
            self.context.notify(words.COPIED)
