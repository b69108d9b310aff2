"""The computer breaks a person's code: one that it is shown, or one kept in the head."""

from dataclasses import replace
from time import monotonic

from coverdisk.client.cracker import words
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.client.wording import counted
from coverdisk.cracker import Clue, Code, Ended, Event, Game, IllegalGuessError, Marks, mark
from coverdisk.cracker.game import View
from coverdisk.cracker.marks import check_marks
from coverdisk.engines.cracker.requests import Appraisal, BestGuess, CountCodes, Survey
from coverdisk.storage.cracker_games import SavedCracker

# The least time between two guesses, so that each can be followed.
BEAT_SECONDS = 1.3


class _ComputerTable(Table):
    _stalled = False

    @property
    def won(self) -> bool:
        return not words.is_broken(self.view)

    @property
    def headline(self) -> str:
        return "Your code held!" if self.won else "Cracked!"

    def start(self) -> None:
        self.context.engines.prepare("cracker")
        if self.turn is Turn.COMPUTER:
            self._cancel()
            self._proceed()

    def go_on(self) -> None:
        if self.turn is Turn.GO_ON:
            self._advance(self.saved.game)

    def _proceed(self) -> None:
        self._stalled = False

    def _fail(self, reason: str) -> None:
        self._stalled = True
        super()._fail(reason)

    def _verdict(self) -> str:
        used = words.guesses(len(self.view.clues))
        if self.won:
            return f"You win: the computer could not crack your code in {used}."
        return f"The computer cracked your code in {used}."


class WatchTable(_ComputerTable):
    """The computer is told only the marks, though the code stands in full view."""

    _left: int | None = None

    @property
    def turn(self) -> Turn:
        if (turn := super().turn) is not Turn.GUESS:
            return turn
        return Turn.GO_ON if self.saved.redo or self._stalled else Turn.COMPUTER

    @property
    def code(self) -> Code | None:
        return self.saved.game.code if isinstance(self.saved.game, Game) else None

    def pause(self) -> None:
        self._cancel()

    def _before(self) -> SavedCracker | None:
        if self.code and not self.view.clues:
            return replace(self.saved, game=self.view, redo=())
        return super()._before()

    def _proceed(self) -> None:
        super()._proceed()
        asked_at = monotonic()

        def play(best: Appraisal) -> None:
            assert self.code
            self._left = best.split[mark(best.guess, self.code)]
            self._guess(best.guess)

        def play_on_the_beat(best: Appraisal) -> None:
            beat = BEAT_SECONDS if self.view.clues else BEAT_SECONDS / 2
            wait = max(0.0, asked_at + beat - monotonic())
            self._tickets.append(self.context.later(wait, lambda: play(best)))

        if self.turn is Turn.COMPUTER:
            self._ask(BestGuess(self.view), play_on_the_beat)

    def _describe(self) -> str:
        clues, left, self._left = self.view.clues, self._left, None
        if self.turn is Turn.CODE:
            return f"Make a code for the computer to break. {words.invitation(self.view.size)}"
        if self.over:
            return self._verdict()
        last = f"{words.clue(len(clues), clues[-1])}. " if clues else ""
        if self.turn is Turn.GO_ON:
            return f"{last}The computer waits for you to redo, or to let it go on."
        if left:
            return f"{last}{words.codes_left(left)}."
        return f"{last}The computer sees the marks, and never your code."


class HeadTable(_ComputerTable):
    """A person may slip, so the marks are checked for a clash before anything is made of them."""

    proposal: Appraisal | None = None
    """The guess that the computer has just made."""
    clash: tuple[int, ...] = ()
    """Indexes of clues: a smallest set that cannot all be right or, given the code, the wrong."""
    correcting: int | None = None
    """The index of the clue whose marks are being given again."""
    confessing = False
    """Whether the person is about to `enter` their code."""
    confessed: Code | None = None
    _checked = False

    @property
    def turn(self) -> Turn:
        if self.confessing:
            return Turn.CODE
        if self.proposal or self.correcting is not None:
            return Turn.MARKS
        if self.clash:
            return Turn.CLASH
        if self._checked and self.view.outcome:
            return Turn.OVER
        return Turn.GO_ON if self._stalled else Turn.COMPUTER

    @property
    def code(self) -> Code | None:
        return self.confessed or (super().code if self.over else None)

    def give_marks(self, marks: Marks) -> None:
        """For the clue being corrected, or else for the proposal. Raises `IllegalGuessError`."""
        check_marks(marks, self.view.size.pegs)
        if self.correcting is not None:
            self._correct({self.correcting: marks})
        elif self.proposal:
            view, events = self.view.told(self.proposal.guess, marks)
            self._advance(view, events)
        else:
            raise IllegalGuessError(self.refusal or "There is no guess to mark just now.")

    def begin_correction(self, index: int | None) -> None:
        """The next marks are for this clue. None gives up a correction, or a confession."""
        if index is not None and index not in range(len(self.view.clues)):
            raise IllegalGuessError(f"There is no guess {index + 1} to correct.")
        self.correcting, self.confessing, self.draft = index, False, self._fresh_draft()
        self.say(self._describe())

    def begin_confession(self) -> None:
        """The next marbles are the code, by which the wrong marks can be found."""
        if not self.clash:
            raise IllegalGuessError("Your marks all fit so far: keep your code to yourself.")
        self.correcting, self.confessing, self.draft = None, True, self._fresh_draft()
        self.confessed = None
        self.say(self._describe())

    def enter(self, marbles: Code) -> None:
        if not self.clash:
            raise IllegalGuessError(self.refusal)
        code = Game.from_code(marbles, size=self.view.size).code
        self.clash = tuple(n for n, clue in enumerate(self.view.clues) if not clue.allows(code))
        self.confessed = code
        self.begin_correction(None)

    def go_on(self) -> None:
        """After a confession, this puts the wrong marks right."""
        if code := self.confessed:
            self._correct({n: mark(self.view.clues[n].guess, code) for n in self.clash})
        else:
            super().go_on()

    def _facts(self) -> list[str]:
        return [f"Any {self.view.size.pegs} of these marbles"]

    def _correct(self, corrections: dict[int, Marks]) -> None:
        view = View(self.view.size)
        for index, clue in enumerate(self.view.clues):
            if not view.outcome:
                view, _ = view.told(clue.guess, corrections.get(index, clue.marks))
        self._advance(view)

    def _changed(self, events: tuple[Event, ...] = ()) -> None:
        self.proposal = self.correcting = self.confessed = None
        self.clash, self.confessing, self._checked = (), False, False
        # An ending is told only once the marks are known to fit.
        super()._changed(tuple(event for event in events if not isinstance(event, Ended)))

    def _proceed(self) -> None:
        super()._proceed()
        self._ask(CountCodes(self.view), self._check)

    def _check(self, survey: Survey) -> None:
        self.clash, self._checked, outcome = survey.clash, True, self.view.outcome
        if not (self.clash or outcome):
            self._ask(BestGuess(self.view), self._propose)
            return
        self._tell((Ended(outcome),) if outcome and not self.clash else ())

    def _propose(self, best: Appraisal) -> None:
        self.proposal = best
        self.say(self._describe())

    def _describe(self) -> str:
        clues = self.view.clues
        if self.confessing:
            return "Enter your code, and the computer will find the wrong mark."
        if self.correcting is not None:
            number = self.correcting + 1
            return f"{words.clue(number, clues[self.correcting])}. What should its marks be?"
        if self.proposal:
            opening = words.think_of_a_code(self.view.size)
            left = words.codes_left(self.proposal.left) if clues else opening
            guess = words.colours(self.proposal.guess)
            return f"{left}. Guess {len(clues) + 1}: {guess}. What are its marks?"
        if code := self.confessed:
            slips = [_slip(index + 1, clues[index], code) for index in self.clash]
            more = f"And {counted(len(slips) - 2, 'more', 'more')} besides." if slips[2:] else ""
            return " ".join([*slips[:2], more]).strip()
        if self.clash:
            return f"{words.clash(self.clash)} Choose a guess to correct, or tell your code."
        return self._verdict() if self.over else "The computer is thinking…"


def _slip(number: int, clue: Clue, code: Code) -> str:
    due = words.marks(mark(clue.guess, code))
    return f"Guess {number} should have earned {due}, not {words.marks(clue.marks)}."
