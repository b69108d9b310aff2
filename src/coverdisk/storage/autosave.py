"""Keeps the game in progress on disk, in a slot that no other running copy will touch.

A slot is a saved game and a lock beside it. The copy that is playing the game holds the lock.
"""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from time import time

from coverdisk import paths
from coverdisk.errors import BadInputError, MachineError
from coverdisk.hexx import Board
from coverdisk.locks import Lock, taking_turns
from coverdisk.storage.atomic import (
    UNFINISHED_WRITES,
    explained,
    remove,
    set_aside,
    write_atomically,
)
from coverdisk.storage.errors import NewerVersionError
from coverdisk.storage.files import Saved, dumps, loads
from coverdisk.storage.names import printable
from coverdisk.storage.reading import UnreadableError, read_text

SLOTS_KEPT = 10
_ABANDONED_AFTER_SECONDS = 3600


class Autosave:
    """`notices` are sentences for the player about slots that could not be used."""

    def __init__(self, name: str) -> None:
        self.notices: list[str] = []
        self._folder = paths.autosave_folder() / name
        self._slot: Path | None = None
        self._lock: Lock | None = None

    def write(self, saved: Saved) -> None:
        write_atomically(self._slot or self._open_slot(), dumps(saved), make_folder=True)

    def discard(self) -> None:
        """Forget this copy's game, so that it is never offered."""
        if self._slot:
            remove(self._slot)

    def peek(self) -> Saved | None:
        """The newest game that no other running copy holds."""
        with self._turn():
            return next((saved for _, saved in self._free_games()), None)

    def resume(self) -> Saved | None:
        """The same game as `peek` gives, claimed: `write` and `discard` now act on its slot."""
        with self._turn():
            for slot, saved in self._free_games():
                self._claim(slot)
                return saved
        return None

    def close(self) -> None:
        """Let go of the slot and leave its game in it. A later `write` takes a new slot."""
        if self._lock:
            self._lock.release()
        self._slot = self._lock = None

    def _turn(self) -> AbstractContextManager[None]:
        """Copies take turns to look, since the only way to test a lock is to take it."""
        return taking_turns(self._folder / "turn")

    def _claim(self, slot: Path) -> None:
        self.close()
        self._slot, self._lock = slot, _lock_of(slot)
        self._lock.acquire()

    def _open_slot(self) -> Path:
        slot = self._folder / f"{os.urandom(6).hex()}.json"
        with explained("save", slot):
            self._folder.mkdir(parents=True, exist_ok=True)
        with self._turn():
            with suppress(OSError):
                self._tidy()
            self._claim(slot)
        return slot

    def _free_slots(self) -> list[Path]:
        """Newest first."""
        written = {}
        with suppress(OSError):
            for slot in self._folder.glob("*.json"):
                with suppress(OSError):  # Its owner may have discarded it just now.
                    written[slot] = slot.stat().st_mtime_ns
        free = [slot for slot in written if slot == self._slot or _is_free(slot)]
        return sorted(free, key=lambda slot: (written[slot], slot == self._slot), reverse=True)

    def _free_games(self) -> Iterator[tuple[Path, Saved]]:
        for slot in self._free_slots():
            try:
                if saved := self._read(slot):
                    yield slot, saved
            except MachineError as error:
                self._notice(str(error))

    def _read(self, slot: Path) -> Saved | None:
        try:
            saved = loads(read_text(slot))
            if isinstance(saved, Board):
                raise BadInputError("this is a board, not a saved game")
        except (NewerVersionError, UnreadableError) as error:
            self._notice(f"The autosaved game {printable(slot)} is left as it is: {error}.")
        except BadInputError as error:
            self._notice(
                f"An autosaved game was damaged ({error}). "
                f"It is kept as {printable(set_aside(slot))}."
            )
        else:
            return saved
        return None

    def _notice(self, sentence: str) -> None:
        if sentence not in self.notices:
            self.notices.append(sentence)

    def _tidy(self) -> None:
        """Drop the oldest games, and whatever crashes left behind. Damaged games stay."""
        for slot in self._free_slots()[SLOTS_KEPT - 1 :]:
            with suppress(MachineError):
                if self._read(slot):
                    slot.unlink()
        for lock in self._folder.glob("*.lock"):
            if not lock.with_suffix(".json").exists() and _is_free(lock):
                lock.unlink()
        for unfinished in self._folder.glob(UNFINISHED_WRITES):
            if time() - unfinished.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                unfinished.unlink()


def _lock_of(slot: Path) -> Lock:
    return Lock(slot.with_suffix(".lock"))


def _is_free(slot: Path) -> bool:
    lock = _lock_of(slot)
    free = lock.acquire()
    lock.release()
    return free
