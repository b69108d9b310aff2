"""What can be done in a game of Cracker."""

from dataclasses import replace
from functools import partial

from coverdisk.client import wording
from coverdisk.client.actions import Action, Place, unless
from coverdisk.client.base import confirm
from coverdisk.client.cracker import words
from coverdisk.client.cracker.corrections import Correction
from coverdisk.client.cracker.editor import Wanted
from coverdisk.client.cracker.returning import ReturningClient
from coverdisk.client.cracker.setup import (
    Setup,
    daily_setup,
    remember_setup,
)
from coverdisk.protocol.commands import (
    GoOn,
    Redo,
    Resign,
    TakeBack,
)
from coverdisk.protocol.cracker import Phase, Seat
from coverdisk.storage.cracker_games import Match, Mode

_SIDES = Place.LEFT, Place.RIGHT, Place.RIGHT, Place.LEFT


class CrackerClient(ReturningClient):
    @property
    def setup(self) -> Setup:
        """There is only one daily code, so the game like that is the original."""
        mode, standings = self.model.mode, self.update.standings
        match = Match()
        if standings:
            match = Match(
                (standings.names[Seat.FIRST], standings.names[Seat.SECOND]), standings.rounds
            )
        mode = Mode.ORIGINAL if mode in (Mode.DAILY, Mode.DUEL) else mode
        return Setup(mode, self.update.size, match, self.update.hard)

    def _own_actions(self) -> list[Action]:
        if self._making_challenge:
            return [self._take_back_action(), self._cancel_action(Place.RIGHT)]
        return [*self._game_actions(), *self._move_actions(), *self._button_actions()]

    def _game_actions(self) -> list[Action]:
        update, daily = self.update, partial(self.start_game, daily_setup(self.setup, None))
        actions = [
            self._new_game_action(),
            Action("daily", "Daily code", daily, Place.GAME, "Ctrl+D"),
            *self._challenge_actions(),
        ]
        if self.model.round_is_over and not self._correction.under_way:
            again = partial(self._replace_game, self.setup)
            again_or_on = again if update.over else partial(self._send, GoOn())
            actions += [
                Action(
                    "yes" if update.over else "go", "YES", again_or_on, Place.ENDING, letter="Y"
                ),
                Action("no", "NO", self._go_back, Place.ENDING, letter="N"),
                *self._ending_actions(),
            ]
        return actions

    def _move_actions(self) -> list[Action]:
        update, model = self.update, self.model
        undo, redo = partial(self._send, TakeBack()), partial(self._send, Redo())
        undoing = Action(
            "undo",
            "Undo",
            undo,
            keys="Ctrl+Z",
            refusal=unless(update.allows(TakeBack), wording.NOTHING_TO_UNDO),
            question=self._before_help("Undo a marked guess?", "Undo", undo),
        )
        if self.editor.touched:  # A marble or a peg goes first, since that costs nothing.
            undoing = replace(undoing, run=self.editor.take_back, refusal="", question=None)
        elif self._correction.guess:
            undoing = replace(undoing, run=self.cancel_correction, refusal="")
        no_redo = unless(update.allows(Redo), wording.NOTHING_TO_REDO)
        actions = [
            undoing,
            Action("redo", "Redo", redo, keys="Ctrl+Y; Ctrl+Shift+Z", refusal=no_redo),
        ]
        if not model.mode.computer_breaks:
            editor = self.editor
            no_fill = editor.why_not_fill or unless(any(editor.holes), words.NOTHING_TO_FILL_WITH)
            actions.append(Action("fill", "Fill the rest", editor.fill, refusal=no_fill))
        if not (update.standings or model.mode.computer_breaks or self._is_real):
            give_up = partial(self._send, Resign())
            question = confirm(
                "Give up?", self._with_forfeit(words.WILL_GIVE_UP), "Give up", give_up
            )
            actions.append(
                Action("resign", "Give up…", give_up, refusal=self._no_guessing, question=question)
            )
        return actions

    def _button_actions(self) -> list[Action]:
        """Those on either side of the colours, for each thing that the game can wait for."""
        update, editor, wanted = self.update, self.editor, self.editor.task.wanted
        take_back = self._take_back_action()
        ready = editor.code or editor.hint or wanted is Wanted.MARKS
        unready = unless(wanted, editor.task.refusal) or unless(ready, editor.what_is_missing)
        if wanted is Wanted.GUESS and editor.code:
            unready = self._against_hard_mode(editor.code)
        submit = Action(
            "submit", "Submit", editor.submit, Place.RIGHT, refusal=unready, due=not unready
        )
        cancel = self._cancel_action(Place.LEFT)
        if self.failure:
            return self._retry_actions()
        if update.phase is Phase.PAUSED:
            return [Action("go", "Go on", partial(self._send, GoOn()), Place.RIGHT, due=True)]
        if self._is_real and self._correction.under_way:
            return self._real_board_actions(submit)
        if wanted is Wanted.MARKS:
            return (
                [take_back, submit]
                if self._correction.index is None
                else [take_back, cancel, submit]
            )
        if update.clash:
            return (
                [take_back, self._cancel_action(Place.RIGHT)] if wanted else self._clash_actions()
            )
        if editor.task.rival:
            peek = Action(
                "peek", "Cover it" if editor.peeking else "Peek", editor.toggle_peek, Place.LEFT
            )
            return [take_back, peek, replace(submit, label="Hide the code")]
        if wanted is Wanted.CODE and update.duel:
            return [take_back, replace(submit, label="Hide the code")]
        if wanted is Wanted.CODE:
            in_head = partial(self.start_game, replace(self.setup, mode=Mode.IN_THE_HEAD))
            return [take_back, Action("in-my-head", "In my head", in_head, Place.RIGHT)]
        if self.model.mode.computer_breaks:
            return []
        if editor.hint and not editor.code:
            submit = replace(submit, label="Play the hint")
        no_copy = self._no_guessing or unless(update.moves, words.NO_EARLIER_GUESS)
        copy = Action("copy", "Copy guess", editor.copy, Place.LEFT, refusal=no_copy)
        return [take_back, copy, *self._hint_actions(), submit]

    def _take_back_action(self) -> Action:
        editor = self.editor
        marbles = editor.task.wanted is not Wanted.MARKS and any(editor.holes)
        holding = unless(
            editor.task.wanted and (editor.pegs or marbles), words.NOTHING_TO_TAKE_BACK
        )
        return Action("take-back", "Take back", editor.take_back, Place.LEFT, refusal=holding)

    def _cancel_action(self, place: Place) -> Action:
        return Action("cancel", "Cancel", self.cancel_correction, place)

    def _real_board_actions(self, submit: Action) -> list[Action]:
        """While a new guess waits for its marks, or an earlier one is being corrected."""
        correction, left = self._correction, self._take_back_action()
        others = []
        if correction.index is not None and not correction.of_marbles:
            others = [
                Action("marbles", "Fix marbles", self._change_marbles, Place.RIGHT, letter="M")
            ]
            if not self.editor.pegs:
                remove = partial(self._set_clue, None)
                left = Action("remove", "Remove it", remove, Place.LEFT, letter="D")
        return [left, self._cancel_action(Place.LEFT), *others, submit]

    def _clash_actions(self) -> list[Action]:
        tell = partial(self._correct, Correction(revealing_code=True))
        if self._correction.code:
            put_right = partial(self._send, self._correction.put_right(self.model.view))
            return [
                Action("tell", "Tell it again", tell, Place.LEFT),
                Action("go", "Put it right", put_right, Place.RIGHT, due=True),
            ]
        fixes = [
            Action(f"fix-{n + 1}", f"Fix guess {n + 1}", partial(self.correct, n), due=True)
            for n in self.update.clash[-len(_SIDES) :]
        ]
        if self._is_real:
            return [replace(fix, place=place) for fix, place in zip(fixes, _SIDES, strict=False)]
        return [*fixes, Action("tell", "Tell my code", tell, Place.RIGHT, due=True)]

    @property
    def _may_be_dropped(self) -> bool:
        """Today's code has no second try, so it is always kept."""
        return super()._may_be_dropped and not self.model.is_todays_daily

    def _go_back(self) -> None:
        if self._front_end:
            self._front_end.go_back()

    def _remember(self, setup: Setup) -> None:
        remember_setup(self.context, setup)
