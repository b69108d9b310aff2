"""Who can play in a match: one of the levels, or any program that speaks UGI."""

import io
import os
import queue
import shlex
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, Protocol

from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.engines.hexx.limits import Limits
from coverdisk.engines.jobs import StopFlag
from coverdisk.errors import BadInputError, quoted
from coverdisk.hexx import Move, NotationError, Rules
from coverdisk.hexx.game import View

DEFAULT_MOVETIME = 100

_LONGEST_LINE = 1 << 16


class ForfeitError(Exception):
    """A player has lost without being beaten. The message completes "It ..."."""


class Player(Protocol):
    name: str

    def start_game(self, rules: Rules, seed: int) -> None: ...

    def choose(self, view: View) -> Move: ...

    def close(self) -> None:
        """Release its resources. It can still start another game."""


def player_from(text: str, movetime: int | None) -> Player:
    """`text` is a level or a command line. With no `movetime`, a level takes the time it needs."""
    if not text.strip().isdecimal():
        return ExternalEngine(text, DEFAULT_MOVETIME if movetime is None else movetime)
    if text.strip() not in map(str, LEVELS):
        raise BadInputError(f"the levels are 1 to {max(LEVELS)}, so there is no {quoted(text)}")
    return LevelPlayer(int(text), movetime)


class LevelPlayer:
    def __init__(self, level: int, movetime: int | None = None) -> None:
        self.name = f"level {level}"
        self._level, self._seed = level, 0
        self._limits = Limits(seconds=None if movetime is None else movetime / 1000)

    def start_game(self, rules: Rules, seed: int) -> None:
        self._seed = seed
        if service.searches_at(self._level):
            service.load()

    def choose(self, view: View) -> Move:
        return service.think(view, self._level, self._seed, self._limits, StopFlag()).move

    def close(self) -> None:
        pass


class ExternalEngine:
    """Started when it is first needed, and again after `close`."""

    seconds_to_greet = 10.0
    seconds_to_get_ready = 90.0  # Long enough for an engine to compile itself.
    seconds_of_grace = 5.0
    seconds_to_quit = 0.5

    def __init__(self, command: str, movetime: int) -> None:
        self.name = command
        self._arguments, self._movetime = _split(command), movetime
        self._process: subprocess.Popen[bytes] | None = None
        self._lines: queue.Queue[bytes] = queue.Queue()
        self._bonuses = 0

    def start_game(self, rules: Rules, seed: int) -> None:
        if not self._process:
            self._start()
            self._ask("ugi", "ugiok", self.seconds_to_greet)
        self._send(f"setoption name Rules value {rules.value}")
        self._send("uginewgame")
        self._ask("isready", "readyok", self.seconds_to_get_ready)

    def choose(self, view: View) -> Move:
        if view.bonuses_left != self._bonuses:
            self._bonuses = view.bonuses_left
            self._send(f"setoption name Bonuses value {self._bonuses}")
        self._send(f"position fen {view.position}")
        timeout = self._movetime / 1000 + self.seconds_of_grace
        written = "".join(self._ask(f"go movetime {self._movetime}", "bestmove", timeout)[:1])
        try:
            return Move.parse(written)
        except NotationError:
            raise ForfeitError(f"played {quoted(written)}, which is not a move") from None

    def close(self) -> None:
        if not (process := self._process):
            return
        self._send("quit")
        self._process = None
        if process.stdin:
            process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(self.seconds_to_quit)
        process.kill()
        process.wait()

    def _start(self) -> None:
        try:
            self._process = subprocess.Popen(
                self._arguments,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise BadInputError(
                f"{quoted(self._arguments[0], limit=200)} is neither a level nor a program "
                f"that can be started ({cause})"
            ) from error
        self._lines, self._bonuses = queue.Queue(), 0
        threading.Thread(
            target=_read_lines, args=(self._process.stdout, self._lines), daemon=True
        ).start()

    def _send(self, line: str) -> None:
        # An engine that has gone is found out when its answer is due.
        with suppress(OSError):
            if self._process and self._process.stdin:
                self._process.stdin.write(f"{line}\n".encode())

    def _ask(self, line: str, answer: str, seconds: float) -> list[str]:
        """Send a line, and return the words that follow `answer` in the reply."""
        self._send(line)
        deadline, last = time.monotonic() + seconds, ""
        with suppress(queue.Empty):
            while (left := deadline - time.monotonic()) > 0:
                if not (heard := self._lines.get(timeout=min(left, threading.TIMEOUT_MAX))):
                    last_words = f", after saying {quoted(last, limit=100)}" if last else ""
                    raise ForfeitError(f"crashed or quit instead of answering {line!r}{last_words}")
                last = heard.decode(errors="replace").strip()
                if (words := last.split())[:1] == [answer]:
                    return words[1:]
        raise ForfeitError(f"hung: it gave no {answer} within {seconds:g} seconds")


def _read_lines(pipe: IO[bytes], lines: queue.Queue[bytes]) -> None:
    """Ends with an empty line."""
    with suppress(OSError), io.BufferedReader(pipe) as reader:  # type: ignore[type-var]
        while line := reader.readline(_LONGEST_LINE):
            lines.put(line)
    lines.put(b"")


def _split(command: str) -> list[str]:
    with suppress(OSError, ValueError):
        if " " in command and Path(command).is_file():
            return [command]
    try:
        # On Windows a backslash is part of a path, and no escape.
        arguments = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise BadInputError(f"the command {quoted(command)} cannot be read ({error})") from error
    if not arguments:
        raise BadInputError("a player is a level or a command line, and cannot be blank")
    return arguments
