"""A saved game of Cracker: all that must be known to go on with it."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field, replace
from enum import Enum

from coverdisk.cracker import Clue, Code, Game, Outcome, Role
from coverdisk.cracker.game import View
from coverdisk.cracker.pencil import Pencil

ROUNDS = range(2, 21, 2)

"""For a place, counting from 0, and a colour: True if it is ruled in, and False if out."""


class Mode(Enum):
    ORIGINAL = "original"
    DAILY = "daily"
    DEVIOUS = "devious"
    """The stored code is just one of those that fit every mark so far."""
    TWO_PLAYERS = "two-players"
    WATCH = "watch"
    """The computer breaks a code that a person has entered."""
    IN_THE_HEAD = "in-the-head"
    """The computer guesses and a person gives the marks, so there is no code to store."""
    DUEL = "duel"
    """Two people on two machines each break the other's code."""
    REAL_BOARD = "real-board"
    """A person enters the guesses and the marks of a game that is being played elsewhere."""

    @property
    def marked_by_hand(self) -> bool:
        return self in (Mode.IN_THE_HEAD, Mode.REAL_BOARD)

    @property
    def is_solo(self) -> bool:
        """Whether one person breaks the computer's code, for a result of their own."""
        return self in (Mode.ORIGINAL, Mode.DAILY, Mode.DEVIOUS)

    @property
    def can_be_hard(self) -> bool:
        return not (self.computer_breaks or self.marked_by_hand or self is Mode.DUEL)

    @property
    def computer_breaks(self) -> bool:
        return self in (Mode.WATCH, Mode.IN_THE_HEAD)


@dataclass(frozen=True, slots=True)
class Match:
    """Two people, of whom the first makes the first code. `earlier` are the rounds before this."""

    names: tuple[str, str] = ("", "")
    rounds: int = ROUNDS[0]
    earlier: tuple[Game, ...] = ()


@dataclass(frozen=True, slots=True)
class Rival:
    """The board on which the other player of a duel guesses."""

    game: Game | View
    given_up: bool = False


def cost_of(view: View) -> int:
    """A code that is not cracked costs one guess more than the board holds."""
    cracked = view.outcome and view.outcome.winner is Role.BREAKER
    return len(view.clues) if cracked else view.size.guesses + 1


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedCracker:
    """`game` stands at the current guess, and `redo` goes on from there.

    It is only a view while the code is still to be entered, or is kept in somebody's head.
    A game is `settled` once it has had its first result, even if an undo has opened it again.
    In a duel, `game` is the board on which the first of `match.names` guesses.
    """

    game: Game | View
    mode: Mode = Mode.ORIGINAL
    redo: tuple[Clue, ...] = ()
    assisted: bool = False
    id: str = ""
    date: datetime.date | None = None
    seed: int = 0
    match: Match = field(default_factory=Match)
    pencil: Pencil = field(default_factory=dict)
    settled: bool = False
    given_up: bool = False
    hard: bool = False
    """Whether every guess must fit the marks before it."""
    late: bool = False
    """Whether this daily code was begun after its day."""
    challenge: bool = False
    """Whether a friend chose the code."""
    rival: Rival | None = None
    earlier_boards: tuple[View, ...] = ()
    """A real board as it was before each correction that still stands, and each guess since."""
    later_boards: tuple[View, ...] = ()
    """Those that have been undone. The last is the next to be redone."""

    def swapped(self) -> SavedCracker:
        """A duel from the other player's side."""
        assert self.rival
        first, second = self.match.names
        return replace(
            self,
            game=self.rival.game,
            given_up=self.rival.given_up,
            rival=Rival(self.game, self.given_up),
            match=Match((second, first)),
        )

    @property
    def wins_duel(self) -> bool:
        """Whether this is a duel that the player who guesses on `game` is certain to win."""
        if not self.rival or self.given_up:
            return False
        if self.rival.given_up:
            return True
        theirs = self.swapped().view
        their_best = cost_of(theirs) if theirs.outcome else len(theirs.clues) + 1
        return bool(self.game.outcome) and cost_of(self.view) < their_best

    def conceded(self) -> SavedCracker:
        """A duel in which a player who has lost, and has not finished their board, gives it up."""
        if self.finished or not self.rival:
            return self
        if self.wins_duel:
            return replace(self, rival=replace(self.rival, given_up=True))
        return replace(self, given_up=self.swapped().wins_duel)

    @property
    def view(self) -> View:
        return View(self.game.size, self.game.clues)

    @property
    def outcome(self) -> Outcome | None:
        """Of the current code. Giving up is a win for its maker."""
        return self.game.outcome or (Outcome(Role.MAKER) if self.given_up else None)

    @property
    def finished(self) -> bool:
        """Whether a match has had its last round, or any other game is certainly over.

        A person's marks may clash, and then the game goes on. Only a code that was found shows
        cheaply that they do not, so one that was not counts as finished only when `settled`.
        """
        if rival := self.rival:
            both_done = self.game.outcome and rival.game.outcome
            return bool(both_done or self.given_up or rival.given_up)
        if self.mode is Mode.TWO_PLAYERS and len(self.match.earlier) + 1 < self.match.rounds:
            return False
        if self.mode.marked_by_hand and self.game.outcome:
            return self.view.allows(code) if (code := self.revealed_code) else self.settled
        return self.outcome is not None

    @property
    def revealed_code(self) -> Code | None:
        """The code, once the game is over and if it is known."""
        outcome = self.outcome
        if isinstance(self.game, Game):
            return self.game.code if outcome or self.finished else None
        return self.game.clues[-1].guess if outcome and outcome.winner is Role.BREAKER else None
