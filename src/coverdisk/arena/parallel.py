"""Plays a match on several cores: each process has its own copies of the two players."""

import os
import queue
import subprocess
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from coverdisk.arena.match import Fixture, Result, fixtures, play_game
from coverdisk.arena.players import Player
from coverdisk.engines import children
from coverdisk.engines.worker import wire
from coverdisk.errors import MachineError
from coverdisk.hexx import Board

_GAMES_QUEUED_FOR_EACH = 4  # So that one long game does not leave the other processes idle.


def play_match_in_parallel(
    first: Player, second: Player, board: Board, *, games: int, seed: int, jobs: int
) -> Generator[Result, None, None]:
    """The games of `play_match`, in the same order. Closing it ends the processes."""
    processes = [_Process(first, second) for _ in range(min(jobs, games))]
    idle: queue.SimpleQueue[_Process] = queue.SimpleQueue()
    for process in processes:
        idle.put(process)

    def play(fixture: Fixture) -> Result:
        process = idle.get()
        try:
            return process.play(fixture)
        finally:
            idle.put(process)

    threads = ThreadPoolExecutor(len(processes))
    queued: deque[Future[Result]] = deque()
    try:
        for fixture in fixtures(board, games, seed):
            queued.append(threads.submit(play, fixture))
            if len(queued) > _GAMES_QUEUED_FOR_EACH * len(processes):
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for process in processes:
            process.close()


class _Process:
    def __init__(self, first: Player, second: Player) -> None:
        self._child = children.start(__name__, errors=subprocess.DEVNULL)
        assert self._child.stdin and self._child.stdout
        self._pipe, self._replies = self._child.stdin, wire.receive(self._child.stdout)
        self._send((first, second, dict(os.environ)))

    def play(self, fixture: Fixture) -> Result:
        self._send(fixture)
        reply: Result | Exception | None = next(self._replies, None)
        if isinstance(reply, Result):
            return reply
        raise reply or MachineError("a process of the match died: try it with fewer --jobs")

    def close(self) -> None:
        with suppress(OSError):
            self._pipe.close()
        self._child.wait()

    def _send(self, message: object) -> None:
        with suppress(OSError):  # A process that has gone is found out when its reply is due.
            wire.send(self._pipe, message)


def main() -> None:
    """Play each fixture that arrives, and stop at once when the parent closes the pipe."""
    from_parent, to_parent = children.take_pipes()
    messages = wire.receive(from_parent)
    first, second, environment = next(messages)
    # An engine written in Python must not inherit this process's import path.
    os.environ.clear()
    os.environ.update(environment)

    def play(fixture: Fixture) -> None:
        try:
            wire.send(to_parent, play_game(first, second, fixture))
        except Exception as error:
            wire.send(to_parent, error)

    for fixture in messages:
        threading.Thread(target=play, args=[fixture], daemon=True).start()
    first.close()
    second.close()
    os._exit(0)


if __name__ == "__main__":
    main()
