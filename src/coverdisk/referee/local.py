"""A game in this process: the referee, the computer's seats, and the people at this desk."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, Generic, Protocol

from coverdisk.protocol.commands import Command
from coverdisk.referee.base import Referee, SeatT, UpdateT
from coverdisk.referee.computer import Computer
from coverdisk.storage.files import Saved


class Flushable(Protocol):
    """A referee's store that may fall behind."""

    def flush(self) -> bool: ...

    def close(self) -> None: ...


class LocalGame(Generic[SeatT, UpdateT]):
    """A `Connection`. Two people share one screen, so it follows whichever of them is to act."""

    def __init__(
        self,
        referee: Referee[SeatT, Any, UpdateT],
        people: Collection[SeatT],
        computers: Mapping[SeatT, Computer[UpdateT]],
        store: Flushable | None = None,
    ) -> None:
        self._referee, self._people, self._computers = referee, people, computers
        self._store, self._running = store, False
        self._updates = {seat: referee.update_for(seat) for seat in (*referee.seats, None)}
        for seat, computer in computers.items():
            computer.send = partial(self._submit, seat)
        self.listen(lambda: None, lambda _: None)

    @property
    def update(self) -> UpdateT:
        return self._updates[self._seat]

    def listen(self, on_update: Callable[[], None], on_failure: Callable[[str], None]) -> None:
        self._on_update = on_update
        for computer in self._computers.values():
            computer.on_failure = on_failure

    def send(self, command: Command) -> None:
        self._submit(self._seat, command)

    def start(self) -> None:
        self._running = True
        for seat, computer in self._computers.items():
            computer.follow(self._updates[seat])

    def pause(self) -> None:
        self._running = False
        for computer in self._computers.values():
            computer.stop()

    def saved(self) -> Saved:
        return self._referee.saved

    def flush(self) -> bool:
        return not self._store or self._store.flush()

    def close(self) -> None:
        self.pause()
        if self._store:
            self._store.close()

    @property
    def _seat(self) -> SeatT | None:
        awaited = self._referee.waiting_for
        return awaited if awaited in self._people else next(iter(self._people), None)

    def _submit(self, seat: SeatT | None, command: Command) -> None:
        self._updates = self._referee.submit(seat, command)
        if self._running:
            self.start()
        self._on_update()
