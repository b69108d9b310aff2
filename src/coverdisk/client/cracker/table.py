"""A game of Cracker in play: guesses, undo, hints and autosave. Each way to play extends it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from coverdisk.client.context import Context
from coverdisk.client.cracker import words
from coverdisk.client.cracker.draft import Draft
from coverdisk.client.cracker.setup import SHOW_COUNT
from coverdisk.client.keeper import Keeper
from coverdisk.cracker import Clue, Code, Ended, Event, Game, IllegalGuessError
from coverdisk.cracker.game import View
from coverdisk.engines.client import Ticket
from coverdisk.engines.cracker.requests import Appraisal, BestGuess, CountCodes, Survey
from coverdisk.engines.jobs import Answer, Request
from coverdisk.seeding import fresh_seed
from coverdisk.storage.cracker_games import Mode, Pencil, SavedCracker

Listener = Callable[[tuple[Event, ...]], None]
"""Told of every change, with the events to show if a guess led to it."""


class Turn(Enum):
    """What the game is waiting for."""

    GUESS = auto()
    """A person's guess, by `enter`."""
    CODE = auto()
    """A person's code, by `enter`."""
    MARKS = auto()
    """A person's marks, by `HeadTable.give_marks`."""
    CLASH = auto()
    """A correction, since no code fits the marks that a person gave."""
    COMPUTER = auto()
    GO_ON = auto()
    """A call of `go_on`: between two rounds, or when the computer has been stopped."""
    OVER = auto()


class Table:
    """The original game, in which a person breaks a fixed code.

    A front end sets `listener`, shows `view`, `code` and `message`, and calls `start`.
    """

    def __init__(self, context: Context, saved: SavedCracker, keeper: Keeper) -> None:
        self.context, self._keeper = context, keeper
        self.saved = replace(saved, id=saved.id or f"{fresh_seed():016x}")
        self.listener: Listener = lambda _: None
        self.kept: set[int] = set()
        """The places whose marbles stay for the next guess."""
        self.draft = self._fresh_draft()
        self.hint: Appraisal | None = None
        self.survey: Survey | None = None
        """The codes that still fit, if the player has asked to be told."""
        self._tickets: list[Ticket] = []
        self._undone: list[SavedCracker] = []
        """What can be redone besides guesses: the entering of a code, the start of a round."""
        self.typed_ahead: list[Callable[[], None]] = []
        """What the player did while `replying`. It is done once the marks are in."""
        self._unaided, self._footnote = not saved.assisted, ""
        self.message = self._describe()

    @property
    def view(self) -> View:
        return self.saved.view

    @property
    def turn(self) -> Turn:
        if not isinstance(self.saved.game, Game):
            return Turn.CODE
        return Turn.OVER if self.view.outcome else Turn.GUESS

    @property
    def replying(self) -> bool:
        """Whether a person's guess is waiting for its marks."""
        return False

    @property
    def code(self) -> Code | None:
        """The code, if whoever is at the screen may see it."""
        return self.saved.revealed_code

    @property
    def over(self) -> bool:
        return self.turn is Turn.OVER

    @property
    def round_is_over(self) -> bool:
        """Whether a code has been settled, even if a match has more to come."""
        return self.over

    @property
    def in_progress(self) -> bool:
        """Whether there is anything to lose by dropping this game."""
        return not self.over and (self.can_undo or self.can_redo)

    @property
    def won(self) -> bool:
        """Whether the ending is a happy one for the people at the screen."""
        return words.is_broken(self.view)

    @property
    def headline(self) -> str:
        """The ending, in a word or two."""
        return "Cracked!" if self.won else "Not cracked"

    @property
    def tally(self) -> tuple[str, str]:
        """The ending as a figure, and what it counts."""
        used = len(self.view.clues)
        noun = "guess" if used == 1 else "guesses"
        return str(used), f"{noun} {'to find it' if words.is_broken(self.view) else 'in vain'}"

    @property
    def heading(self) -> str:
        return words.MODE_NAMES[self.saved.mode]

    @property
    def facts(self) -> str:
        """A line about the game as a whole."""
        return " · ".join([*self._facts(), *(["assisted"] if self.saved.assisted else [])])

    @property
    def cost_of_dropping(self) -> str:
        """What to warn of before this game is abandoned, if anything."""
        if not self.in_progress:
            return ""
        warning = "This game is not finished, and will be dropped."
        counts = self.view.clues and self.saved.mode in (Mode.ORIGINAL, Mode.DEVIOUS)
        return f"{warning} It will count as lost." if counts else warning

    @property
    def refusal(self) -> str | None:
        """Why no marble can be played now, or None if one can."""
        if self.turn in (Turn.GUESS, Turn.CODE):
            return None
        if self.turn is Turn.COMPUTER:
            return "Wait a moment: it is the computer's turn."
        return f"The game is over. {self._describe()}" if self.over else self._describe()

    @property
    def can_undo(self) -> bool:
        return self._before() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.saved.redo or self._undone)

    def start(self) -> None:
        """Set the computer to whatever work it has. Call it again after a change of settings."""
        self._proceed()

    def pause(self) -> None:
        """The player cannot see the board until the next `start`."""

    def close(self) -> None:
        """The game stays in its autosave."""
        self._cancel()
        self._keeper.close()

    def abandon(self) -> None:
        """Close the game, never to be offered again."""
        if self.view.clues and not self.view.outcome:
            self._record()
        self._keeper.keep(None)
        self.close()

    def enter(self, marbles: Code) -> None:
        """A person's guess, or their code. Raises `BadInputError`, with the reason."""
        if self.refusal:
            raise IllegalGuessError(self.refusal)
        if self.turn is Turn.CODE:
            self._advance(Game.from_code(marbles, size=self.view.size))
        else:
            self._guess(marbles)

    def go_on(self) -> None:
        """Answers `Turn.GO_ON`."""

    def undo(self) -> None:
        if not (earlier := self._before()):
            self.say("There is nothing to undo.")
            return
        if not earlier.redo:
            self._undone.append(self.saved)
        # Marks cannot be unseen.
        peeked = bool(earlier.redo) and not self.saved.mode.computer_breaks
        self.saved = replace(earlier, assisted=earlier.assisted or peeked)
        self._changed()

    def redo(self) -> None:
        if self.saved.redo:
            clue, *later = self.saved.redo
            view, events = self.view.told(clue.guess, clue.marks)
            self.saved = replace(self.saved, game=self._with(view.clues), redo=tuple(later))
            self._changed(events)
        elif self._undone:
            self.saved = replace(self._undone.pop(), assisted=self.saved.assisted)
            self._changed()
        else:
            self.say("There is nothing to redo.")

    def ask_for_hint(self) -> None:
        if self.turn is Turn.GUESS:
            self._ask(BestGuess(self.view), self._give_hint)
            self.say("Looking for the best guess…")
        else:
            self.say(self.refusal or "Any code is as good as another, if nobody expects it.")

    def note_help(self) -> None:
        """The player has had some help."""
        if not self.saved.assisted:
            self.saved = replace(self.saved, assisted=True)
            self._keep()

    def set_pencil(self, pencil: Pencil) -> None:
        self.saved = replace(self.saved, pencil=pencil, assisted=True)
        self._keep()

    def say(self, message: str, events: tuple[Event, ...] = ()) -> None:
        self.message, self._footnote = message + self._footnote, ""
        self.listener(events)

    def _guess(self, guess: Code) -> None:
        assert isinstance(self.saved.game, Game)
        self._advance(*self.saved.game.play(guess))

    def _facts(self) -> list[str]:
        return [words.size(self.view.size)]

    def _describe(self) -> str:
        if self.over and self.code:
            return words.verdict(self.view, self.code)
        return words.progress(self.view) if self.view.clues else words.invitation(self.view.size)

    def _proceed(self) -> None:
        """Ask the engine for whatever this state calls for."""
        self.survey = None
        if self.turn is Turn.GUESS and self.context.settings[SHOW_COUNT]:
            self._ask(CountCodes(self.view), self._give_count)

    def _before(self) -> SavedCracker | None:
        """The game as one undo would leave it."""
        if not (clues := self.view.clues):
            return None
        return replace(self.saved, game=self._with(clues[:-1]), redo=(clues[-1], *self.saved.redo))

    def _with(self, clues: tuple[Clue, ...]) -> Game | View:
        return replace(self.saved.game, clues=clues)

    def _advance(self, game: Game | View, events: tuple[Event, ...] = ()) -> None:
        """Go on to `game`, in place of whatever could have been redone."""
        self.saved = replace(self.saved, game=game, redo=())
        self._undone.clear()
        self._changed(events)

    def _changed(self, events: tuple[Event, ...] = ()) -> None:
        self._cancel()
        self.draft, self.hint = self._fresh_draft(), None
        self._proceed()
        self._tell(events)

    def _tell(self, events: tuple[Event, ...]) -> None:
        if any(isinstance(event, Ended) for event in events):
            self._record()
        self._keep()
        self.say(self._describe(), events)

    def _record(self) -> None:
        from coverdisk.client.records.recording import record_game

        record_game(self.context, self.saved)

    def _fresh_draft(self) -> Draft:
        last = self.view.clues[-1].guess.marbles if self.view.clues else ()
        places = range(self.view.size.pegs)
        return Draft([last[place] if last and place in self.kept else None for place in places])

    def _keep(self) -> None:
        """Autosave. The first time that the game is kept as assisted, the next message says so."""
        self._keeper.keep(self.saved if self._is_worth_keeping() else None)
        if self._unaided and self.saved.assisted:
            self._unaided, self._footnote = False, f" {words.NOW_ASSISTED}"

    def _is_worth_keeping(self) -> bool:
        return self.in_progress

    def _ask(self, request: Request[Answer], on_answer: Callable[[Answer], None]) -> None:
        """The answer is dropped if the game changes first."""
        self._tickets.append(self.context.engines.ask(request, on_answer, self._fail))

    def _fail(self, reason: str) -> None:
        self.say(f"The computer has no answer: {reason}")

    def _cancel(self) -> None:
        while self._tickets:
            self._tickets.pop().cancel()

    def _give_hint(self, best: Appraisal) -> None:
        self.hint = best
        self.note_help()
        self.say(words.hint(self.view, best))

    def _give_count(self, survey: Survey) -> None:
        self.survey = survey
        told = f" {words.codes_left(survey.left)}." if self.view.clues else ""
        if told:
            self.note_help()
        self.say(self.message if told in self.message else self.message + told)
