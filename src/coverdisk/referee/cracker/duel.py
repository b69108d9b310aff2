"""The referee of a duel, in which two people each break the other's code at their own pace."""

from __future__ import annotations

from dataclasses import dataclass, replace

from msgspec.structs import replace as changed

from coverdisk.cracker import Code, Game
from coverdisk.protocol.commands import Command, Guess, HideCode, Resign
from coverdisk.protocol.cracker import (
    CrackerUpdate,
    Ended,
    Event,
    Marked,
    Phase,
    Seat,
    Shown,
    duel_of,
    shown_of,
)
from coverdisk.referee.base import Referee, State, Store, permitted, require_current
from coverdisk.saved.cracker import Mode, SavedCracker
from coverdisk.seeding import fresh_id


@dataclass(frozen=True, kw_only=True)
class DuelState(State):
    saved: SavedCracker
    """From the first seat's side."""

    @property
    def finished(self) -> bool:
        return self.saved.finished

    @property
    def begun(self) -> bool:
        return any(isinstance(self.side_of(seat).game, Game) for seat in Seat)

    @property
    def is_solo(self) -> bool:
        return False

    def side_of(self, seat: Seat | None) -> SavedCracker:
        """The duel with the board on which `seat` guesses as its `game`."""
        return self.saved.swapped() if seat is Seat.SECOND else self.saved

    def has_hidden(self, seat: Seat) -> bool:
        return isinstance(self.side_of(seat.other).game, Game)

    def phase_for(self, seat: Seat | None) -> Phase:
        if self.finished:
            return Phase.OVER
        if not all(map(self.has_hidden, Seat)):
            return Phase.CODE
        return Phase.RIVAL if seat and self.side_of(seat).game.outcome else Phase.GUESS


class DuelReferee(Referee[Seat, DuelState, CrackerUpdate]):
    """Until the end it tells only the marks of the other's guesses, which may hint at a code."""

    seats = tuple(Seat)

    def __init__(
        self, saved: SavedCracker, *, store: Store | None = None, online: bool = False
    ) -> None:
        saved = replace(saved, id=saved.id or fresh_id())
        super().__init__(DuelState(saved=saved), store=store, online=online)

    @property
    def waiting_for(self) -> Seat:
        """Both may have something to do, and then this is the first."""
        busy = (seat for seat in Seat if {HideCode, Guess} & set(self._allowed(seat)))
        return next(busy, Seat.FIRST)

    def update_for(self, seat: Seat | None, *, since: DuelState | None = None) -> CrackerUpdate:
        state, shown = self._state, _shown_to(seat, self._state)
        return CrackerUpdate(
            **self._common_fields(seat),
            seat=seat,
            moves=len(shown.guesses),
            shown=shown,
            events=_events_between(_shown_to(seat, since), shown) if since and seat else (),
            size=state.saved.game.size,
            phase=state.phase_for(seat),
            breaker=seat or Seat.FIRST,
            duel=duel_of(state.saved, seat),
            duel_id=state.saved.id,
        )

    def _allowed(self, seat: Seat | None) -> list[type[Command]]:
        state = self._state
        if not seat or state.finished:
            return []
        return permitted(
            {
                HideCode: not state.has_hidden(seat),
                Guess: state.phase_for(seat) is Phase.GUESS,
                Resign: not state.side_of(seat).wins_duel,
            }
        )

    def _apply(self, seat: Seat | None, command: Command) -> DuelState:
        mine = self._state.side_of(seat)
        match command:
            case HideCode(code):
                rival = Game.from_code(Code.parse(code), size=mine.game.size)
                mine = replace(mine.swapped(), game=rival).swapped()
            case Guess(guess, moves):
                assert isinstance(mine.game, Game)
                require_current(moves, len(mine.game.clues))
                mine = replace(mine, game=mine.game.play(Code.parse(guess))[0])
            case _:
                mine = replace(mine, given_up=True)
        return DuelState(saved=mine.swapped() if seat is Seat.SECOND else mine)


def _shown_to(seat: Seat | None, state: DuelState) -> Shown:
    side = state.side_of(seat)
    if seat or state.finished:
        return changed(shown_of(side), duel=None)
    return Shown((), None, (), Mode.DUEL, repeats=side.game.size.repeats)


def _events_between(before: Shown, after: Shown) -> tuple[Event, ...]:
    events: list[Event] = []
    if (number := len(after.guesses)) > len(before.guesses):
        events.append(Marked(number, after.guesses[-1], after.marks[-1]))
    if after.outcome and not before.outcome:
        events.append(Ended(after.outcome))
    return tuple(events)
