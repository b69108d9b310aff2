"""What the referees of both games do alike: check a command, store its result, tell the seats."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from coverdisk.errors import BadInputError
from coverdisk.protocol.commands import Command, KeepLines, Reason, RefusedError, name_of
from coverdisk.protocol.updates import Update
from coverdisk.saved import Saved
from coverdisk.storage.capacity import require_room
from coverdisk.storage.errors import TooLargeError
from coverdisk.storage.recording import counts_as_lost


class Status(Enum):
    UNPLAYED = auto()
    IN_PROGRESS = auto()
    OVER = auto()
    ABANDONED = auto()


Store = Callable[[Saved, Status], None]
"""Keeps a game. If it raises, the command that led to that game is not carried out."""


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """A saved game, and whatever else a referee has to remember between two commands."""

    saved: Saved
    abandoned: bool = False

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    @abstractmethod
    def begun(self) -> bool: ...

    @property
    @abstractmethod
    def is_solo(self) -> bool:
        """Whether one person is playing against the computer, for a result of their own."""

    @property
    def status(self) -> Status:
        if self.abandoned:
            return Status.ABANDONED
        if self.finished:
            return Status.OVER
        return Status.IN_PROGRESS if self.begun else Status.UNPLAYED


SeatT = TypeVar("SeatT", bound=Enum)
StateT = TypeVar("StateT", bound=State)
UpdateT = TypeVar("UpdateT", bound=Update)


class Referee(ABC, Generic[SeatT, StateT, UpdateT]):
    """The only holder of a game's secrets.

    The seat None is a watcher. With no store, the game is practice.
    A state is never changed, only replaced, so a command that fails half-way leaves no trace.
    """

    seats: Sequence[SeatT]

    def __init__(self, state: StateT, *, store: Store | None = None, online: bool = False) -> None:
        self._state, self._store, self._online = state, store, online

    @property
    def saved(self) -> Saved:
        return self._state.saved

    @property
    @abstractmethod
    def waiting_for(self) -> SeatT:
        """The seat that is to act next."""

    def submit(self, seat: SeatT | None, command: Command) -> dict[SeatT | None, UpdateT]:
        """Carry out a command, and return an update for each seat. Raises `RefusedError`."""
        before = self._state
        if type(command) not in self._allowed(seat):
            why = "the game is over" if before.finished else "that cannot be done just now"
            raise RefusedError(Reason.NOT_ALLOWED, why)
        try:
            after = self._apply(seat, command)
            if after.saved is not before.saved:
                require_room(after.saved)
        except RefusedError:
            raise
        except (BadInputError, TooLargeError) as error:
            raise RefusedError(Reason.ILLEGAL, str(error)) from error
        # To store a finished game is to record it, and studying somebody's game earns no result.
        return self._commit(after, store=not (before.finished and isinstance(command, KeepLines)))

    @property
    def seconds_to_flag(self) -> float | None:
        """How long until `check_clock` would end the game, if a clock is running."""
        return None

    def start_clock(self, *, since: float | None = None) -> None:
        """Let the game's clock run, if it has one, from now or from an earlier time."""

    def check_clock(self, *, stop: bool = False) -> dict[SeatT | None, UpdateT]:
        """Charge the time that has passed, which may end the game, and return the updates."""
        return self._commit(self._state)

    def _commit(self, after: StateT, *, store: bool = True) -> dict[SeatT | None, UpdateT]:
        before = self._state
        changed = after.saved is not before.saved or after.status is not before.status
        if self._store and store and changed:
            self._store(after.saved, after.status)
        self._state = after
        return {each: self.update_for(each, since=before) for each in (*self.seats, None)}

    @abstractmethod
    def update_for(self, seat: SeatT | None, *, since: StateT | None = None) -> UpdateT:
        """With `since`, the update has the events that led from that state to this one."""

    @abstractmethod
    def _allowed(self, seat: SeatT | None) -> list[type[Command]]: ...

    @abstractmethod
    def _apply(self, seat: SeatT | None, command: Command) -> StateT:
        """The state after a command that is allowed. Raises `BadInputError` if it is illegal."""

    def _common_fields(self, seat: SeatT | None) -> dict[str, Any]:
        """Those of `Update`, less `moves`."""
        state, saved = self._state, self._state.saved
        over, in_progress = state.finished or state.abandoned, state.status is Status.IN_PROGRESS
        kept = self._store is not None
        return {
            "actions": tuple(map(name_of, self._allowed(seat))),
            "over": over,
            "in_progress": in_progress,
            "kept": kept,
            "at_stake": kept and in_progress and counts_as_lost(saved),
            "assisted": saved.assisted,
            "counts": kept and state.is_solo and not (over or saved.assisted),
            "online": self._online,
        }


def require_current(seen: int, played: int) -> None:
    if seen != played:
        raise RefusedError(Reason.STALE, f"that was meant for move {seen + 1}, not {played + 1}")


def permitted(conditions: dict[type[Command], object]) -> list[type[Command]]:
    """The commands whose condition holds."""
    return [command for command, condition in conditions.items() if condition]
