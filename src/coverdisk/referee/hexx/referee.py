"""Who may do what in a game of Hexx, and what each seat is told."""

from collections.abc import Callable
from dataclasses import replace

from coverdisk.errors import BadInputError
from coverdisk.hexx import Move, Side
from coverdisk.protocol.commands import (
    Abandon,
    Accept,
    Assist,
    Command,
    Decline,
    KeepLines,
    Play,
    PlayOut,
    Redo,
    Resign,
    SwitchLine,
    TakeBack,
    Withdraw,
)
from coverdisk.protocol.hexx import ClockReading, Ended, Event, HexxUpdate, events_of
from coverdisk.referee.base import Referee, Store, permitted, require_current
from coverdisk.referee.hexx.state import HexxState
from coverdisk.saved.hexx import SavedHexx
from coverdisk.seeding import Dice, fresh_id, fresh_seed
from coverdisk.storage.hexx_study import with_lines


class HexxReferee(Referee[Side, HexxState, HexxUpdate]):
    """Online, a take-back needs the other person's consent. At one desk they agree out loud.

    `now` gives the time in seconds. A clock stands still until `start_clock`.
    """

    seats = tuple(Side)

    def __init__(
        self,
        saved: SavedHexx,
        *,
        store: Store | None = None,
        online: bool = False,
        now: Callable[[], float] = lambda: 0.0,
    ) -> None:
        self._now = now
        seed = fresh_seed() if saved.seed is None else saved.seed
        saved = replace(saved, seed=seed, id=saved.id or fresh_id())
        super().__init__(HexxState.of(saved), store=store, online=online)
        # The saved seed may be the one that hid the bonuses, and a draw from it cannot be reversed.
        self.computer_seed = Dice("hexx-computer", seed).below(1 << 62)
        self._base = str(saved.base) if saved.base else None
        self._start = str(self._state.games[0].position)

    @property
    def waiting_for(self) -> Side:
        return self._state.saved.game.position.turn

    @property
    def clock_read_at(self) -> float | None:
        """The time at which the clock stood as it does in `saved`."""
        return self._state.since

    @property
    def seconds_to_flag(self) -> float | None:
        reading = self._clock_reading()
        return reading.left[reading.running] if reading and reading.running else None

    def start_clock(self, *, since: float | None = None) -> None:
        if self._state.saved.clock and self._state.since is None:
            self._state = replace(self._state, since=self._now() if since is None else since)

    def check_clock(self, *, stop: bool = False) -> dict[Side | None, HexxUpdate]:
        state = self._state.at_time(self._now())
        return self._commit(replace(state, since=None) if stop else state)

    def update_for(self, seat: Side | None, *, since: HexxState | None = None) -> HexxUpdate:
        state = self._state
        return HexxUpdate(
            **self._common_fields(seat),
            seat=seat,
            moves=state.played,
            shown=state.shown,
            events=self._events_since(since) if since else (),
            board=state.saved.board_name,
            players=state.saved.players,
            start=self._start,
            bonuses=len(state.games[0].hidden_bonuses),
            found=state.found,
            line=state.line,
            other_lines=len(state.saved.variations),
            asking=state.asking,
            playing_out=state.playing_out,
            abandoned=state.abandoned,
            clock=self._clock_reading(),
            kinds=state.saved.kinds,
            base=self._base,
        )

    def _clock_reading(self) -> ClockReading | None:
        if not (clock := self._state.clock_at(self._now())):
            return None
        left = {side: clock.left(side) for side in Side}
        return ClockReading(clock.control.seconds, clock.control.increment, left, self._state.timed)

    def _events_since(self, before: HexxState) -> tuple[Event, ...]:
        state = self._state
        if state.played > before.played:
            return events_of(state.saved.game)
        ended = not before.finished and state.shown.outcome
        return (Ended(ended),) if ended else ()

    def _allowed(self, seat: Side | None) -> list[type[Command]]:
        state, local = self._state, not self._online
        if state.abandoned or not (seat or local):
            return []
        live, asked = not state.finished, seat and state.asking is seat.other
        can_go_back = state.saved.forfeited or self._previous_turn(seat) is not None
        return permitted(
            {
                Play: live and seat is self.waiting_for,
                Resign: live and seat in state.saved.people,
                TakeBack: can_go_back and (local or (live and not state.asking)),
                Accept: asked,
                Decline: asked,
                Withdraw: seat and state.asking is seat,
                Redo: local and state.saved.redo,
                SwitchLine: local and state.saved.variations,
                PlayOut: local and live,
                Assist: local and live,
                Abandon: local and live,
                KeepLines: local,
            }
        )

    def _apply(self, seat: Side | None, command: Command) -> HexxState:
        before, now = self._state, self._now()
        state = before.at_time(now)
        if state.finished and not before.finished:
            return state  # The command came too late.
        state = self._carry_out(state, seat, command)
        return state if before.since is None else replace(state, since=now)

    def _carry_out(self, state: HexxState, seat: Side | None, command: Command) -> HexxState:
        match command:
            case Play(move, moves):
                require_current(moves, state.played)
                return state.after(Move.parse(move))
            case Resign() if seat:
                return state.resigned_by(seat)
            case TakeBack() if self._online and not state.is_solo:
                return replace(state, asking=seat)
            case TakeBack(to):
                return self._take_back(state, seat, to)
            case Accept():
                return self._take_back(state, state.asking, None)
            case Decline() | Withdraw():
                return replace(state, asking=None)
            case Redo(to):
                return self._redo(state, to)
            case SwitchLine():
                return state.in_other_line()
            case PlayOut(on):
                return replace(state, playing_out=on)
            case KeepLines(written):
                lines = [tuple(map(Move.parse, line)) for line in written]
                return replace(state, saved=with_lines(state.saved, lines))
            case Assist():
                return replace(state, saved=replace(state.saved, assisted=True))
            case _:
                return replace(state, abandoned=True, playing_out=False)

    def _previous_turn(self, seat: Side | None) -> int | None:
        """People at one desk take back a move at a time, whoever made it."""
        state = self._state
        sides = [seat] if seat and self._online else state.saved.people or list(Side)
        return state.turns_of(sides, range(state.played - 1, -1, -1))

    def _take_back(self, state: HexxState, seat: Side | None, to: int | None) -> HexxState:
        if to is None or self._online:
            to = state.played if state.saved.forfeited else self._previous_turn(seat)
        if to is None or to > state.played:
            raise BadInputError("there is no such move to take back")
        state = state.taken_back_to(to)
        return state.without_other_lines() if self._online else state

    def _redo(self, state: HexxState, to: int | None) -> HexxState:
        last = len(state.line)
        if to is None:
            to = (
                state.turns_of(state.saved.people or list(Side), range(state.played + 1, last))
                or last
            )
        if to <= state.played:
            raise BadInputError("there is no such move to redo")
        return state.standing_at(to)
