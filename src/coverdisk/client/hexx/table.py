"""A game of Hexx in play: whose turn it is, the computer's replies, undo, hints and autosave."""

from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from coverdisk.client.context import Context
from coverdisk.client.hexx import words
from coverdisk.client.hexx.line import Line, found_bonus, has_capture
from coverdisk.client.keeper import Keeper
from coverdisk.engines.client import Ticket
from coverdisk.engines.hexx.requests import Advice, Advise, ChooseMove
from coverdisk.hexx import Event, Game, IllegalMoveError, Move, Side
from coverdisk.seeding import fresh_seed
from coverdisk.storage.hexx_games import Player, SavedHexx

# The least time between a move and the computer's reply, so that both can be followed.
BEAT_SECONDS = 0.6
BONUS_BEAT_SECONDS = 2.2
PLAY_OUT_BEAT_SECONDS = 0.03
DECIDED_CHANCE = 0.95
DECIDED_SHARE = 0.66

Listener = Callable[[tuple[Event, ...]], None]
"""Told of every change, with the events to show if a move led to it."""


class Table:
    """A front end shows `game` and `message`, and calls `start` once the player can see them.

    A game with no keeper is practice: it is neither autosaved nor recorded.
    """

    def __init__(
        self, context: Context, saved: SavedHexx, keeper: Keeper | None, listener: Listener
    ) -> None:
        self._context, self._keeper, self._listener = context, keeper, listener
        self._saved = replace(
            saved,
            seed=fresh_seed() if saved.seed is None else saved.seed,
            id=saved.id or f"{fresh_seed():016x}",
        )
        self._pending: Ticket | None = None
        self._running = False
        self.line = Line(saved.game, saved.redo)
        self.names = words.names_of(saved)
        self.abandoned = self.playing_out = False
        self._was_over = self.over
        self.hint: Move | None = None
        self.message = self._describe()

    @property
    def game(self) -> Game:
        """The game on show, which is an earlier one while the player looks back."""
        return self.line.games[self.line.shown]

    @property
    def saved(self) -> SavedHexx:
        return replace(self._saved, game=self.line.games[self.line.played], redo=self.line.redo)

    def player(self, side: Side) -> Player:
        return self._saved.pink if side is Side.PINK else self._saved.blue

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if self.player(side).level is None]

    @property
    def over(self) -> bool:
        ended = self.line.games[self.line.played].outcome or self._saved.resigned
        return self.abandoned or bool(ended)

    @property
    def in_progress(self) -> bool:
        """Whether there is anything to lose by dropping this game."""
        return self.line.last > 0 and not self.over

    @property
    def at_stake(self) -> bool:
        """Whether dropping this game would be recorded as a loss."""
        return self.in_progress and len(self.people) == 1 and has_capture(self.saved.game)

    @property
    def winner(self) -> Side | None:
        """Of the game on show."""
        if self._resigned:
            return self._resigned.other
        return self.game.outcome.winner if self.game.outcome else None

    @property
    def live(self) -> bool:
        """Whether somebody is to move in the game on show."""
        return not (self.abandoned or self.game.outcome or self._resigned)

    @property
    def looks_decided(self) -> bool:
        """Whether one side holds so much that the rest is likely to be a chore."""
        position = self.game.position
        room = len(position.cells - position.black_holes)
        return self.live and max(map(position.score, Side)) > DECIDED_SHARE * room

    @property
    def refusal(self) -> str | None:
        """Why a person cannot move now, or None if one can."""
        if self.abandoned:
            return "This game was abandoned. NEW! starts another."
        if not self.live:
            return f"{self._describe()} The game is over."
        if self.playing_out:
            return "The computer is playing the game out."
        if self.game.position.turn not in self.people:
            name = self.names[self.game.position.turn]
            if self.line.browsing:
                return f"It was {name}'s turn here. You are looking at an earlier move."
            return f"Wait a moment: it is {name}'s turn."
        return None

    @property
    def can_undo(self) -> bool:
        return not self.abandoned and bool(self._resigned or self._previous_turn() is not None)

    @property
    def can_redo(self) -> bool:
        return not self.abandoned and self.line.shown < self.line.last

    def start(self) -> None:
        """Let the computer move when it is its turn."""
        if not self._running:
            self._running = True
            if len(self.people) < len(Side):
                self._context.engines.prepare("hexx")
            self._ask_computer()

    def pause(self) -> None:
        self._running = False
        self._cancel()

    def play(self, move: Move) -> None:
        """A person's move. Raises `IllegalMoveError`, with the reason."""
        if self.refusal:
            raise IllegalMoveError(self.refusal)
        self._make(move)

    def undo(self) -> None:
        """Back to a person's previous turn. With no person, back one move, to look."""
        number = self._previous_turn()
        if not self.can_undo:
            self._say("There is nothing to undo.")
        elif not self.people and number is not None:
            self.show(number)
        else:
            self._rewind(self.line.shown if self._resigned or number is None else number)
            self._changed()

    def redo(self) -> None:
        if not self.can_redo:
            self._say("There is nothing to redo.")
        elif self.line.shown < self.line.played or not self.people:
            self.show(self.line.shown + 1)
        else:
            later = range(self.line.shown + 1, self.line.last)
            self.line.stand_at(next(filter(self._is_persons_turn, later), self.line.last))
            self._changed(self.game.events)

    def show(self, number: int) -> None:
        """Look at the game after `number` moves. The computer waits meanwhile."""
        if not self.abandoned:
            before, self.playing_out = self.line.shown, False
            self.line.show(number)
            self._changed(self.game.events if self.line.shown == before + 1 else ())

    def play_on(self) -> None:
        """Go on from the move on show."""
        if self.line.browsing and not self.abandoned:
            self._rewind(self.line.shown)
            self._changed()

    def ask_for_hint(self) -> None:
        if self.refusal:
            self._say(self.refusal)
            return
        self._cancel()
        advise = Advise(self.game.view)
        self._pending = self._context.engines.ask(advise, self._give_hint, self._say)
        self._say("Looking for a good move…")

    def play_out(self) -> None:
        """Have the computer finish the game for both sides, at speed."""
        if self.live and not self.line.browsing:
            self.playing_out = True
            self._changed()

    def resign(self) -> None:
        if self.people and not self.over:
            turn = self.line.games[self.line.played].position.turn
            loser = turn if turn in self.people else turn.other
            self._saved = replace(self._saved, resigned=loser)
            self.line.stand_at(self.line.played)
            del self.line.games[self.line.played + 1 :]
            self.playing_out = False
            self._changed()

    def abandon(self) -> None:
        """The original's QUIT: the board stays in view, frozen."""
        self.abandoned, self.playing_out = True, False
        self._changed()

    @property
    def _resigned(self) -> Side | None:
        return None if self.line.browsing else self._saved.resigned

    def _is_persons_turn(self, number: int) -> bool:
        return not self.people or self.line.games[number].position.turn in self.people

    def _previous_turn(self) -> int | None:
        return next(filter(self._is_persons_turn, reversed(range(self.line.shown))), None)

    def _rewind(self, number: int) -> None:
        """Take back the moves after `number`. What they revealed cannot be unseen."""
        if len(self.people) == 1 or self.line.has_bonus_after(number):
            self._saved = replace(self._saved, assisted=True)
        self._saved = replace(self._saved, resigned=None)
        self.playing_out = False
        self.line.stand_at(number)

    def _make(self, move: Move) -> None:
        game, events = self.game.play(move)
        if self.line.browsing:
            self._rewind(self.line.shown)
        self.line.extend(game)
        self.playing_out = self.playing_out and not game.outcome
        self._changed(events)

    def _changed(self, events: tuple[Event, ...] = ()) -> None:
        self._cancel()
        self.hint, self.message = None, self._describe()
        self._keep()
        self._ask_computer()
        self._listener(events)

    def _keep(self) -> None:
        just_ended, self._was_over = self.over and not self._was_over, self.over
        if not self._keeper:
            return
        if just_ended:
            from coverdisk.client.records.recording import record_game

            record_game(self._context, self.saved)
        self._keeper.keep(self.saved if self.in_progress else None)

    def _describe(self) -> str:
        if self.abandoned:
            return "Game abandoned. NEW! starts another."
        if loser := self._resigned:
            return f"{self.names[loser.other]} wins: {self.names[loser]} resigned."
        report = words.report(self.game, self.names)
        if self.line.browsing:
            return f"Move {self.line.shown} of {self.line.last}: {report}"
        return report

    def _say(self, message: str) -> None:
        self.message = message
        self._listener(())

    def _cancel(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = None

    def _ask_computer(self) -> None:
        if not self._running or not self.live or self.line.browsing:
            return
        ask, view, asked_at = self._context.engines.ask, self.game.view, monotonic()

        def make_after(beat: float, move: Move) -> None:
            wait = max(0.0, asked_at + beat - monotonic())
            self._pending = self._context.later(wait, lambda: self._make(move))

        def hurry(advice: Advice) -> None:
            if advice.chance is None or 1 - DECIDED_CHANCE < advice.chance < DECIDED_CHANCE:
                self._saved = replace(self._saved, assisted=True)
            make_after(PLAY_OUT_BEAT_SECONDS, advice.move)

        if self.playing_out:
            self._pending = ask(Advise(view, hurry=True), hurry, self._say)
        elif level := self.player(view.position.turn).level:
            beat = BONUS_BEAT_SECONDS if found_bonus(self.game) else BEAT_SECONDS
            request = ChooseMove(view, level, (self._saved.seed or 0) + self.line.shown)
            self._pending = ask(request, lambda move: make_after(beat, move), self._say)

    def _give_hint(self, advice: Advice) -> None:
        self.hint = advice.move
        self._saved = replace(self._saved, assisted=True)
        self._keep()
        self._say(words.explain_hint(self.game.view, advice.move, self.names))
