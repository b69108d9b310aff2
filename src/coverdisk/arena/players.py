"""Who can play in a match: one of the levels, or any program that speaks UGI."""

import io
import os
import queue
import re
import shlex
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, Protocol

from coverdisk.arena.process_tree import ProcessTree
from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.engines.hexx.limits import Limits
from coverdisk.engines.jobs import StopFlag
from coverdisk.errors import BadInputError, quoted
from coverdisk.hexx import Move, NotationError, Rules
from coverdisk.hexx.game import View

_DEFAULT_LIMITS = Limits(seconds=0.1)
_SLOWEST_NODES_A_SECOND = 1000  # Sets how long to wait for an engine that has only a node limit.
_ANSWERS = "ugiok", "readyok", "bestmove"
_MOST_ANSWERS_KEPT = 16
_LONGEST_LINE = 1 << 16


class ForfeitError(Exception):
    """A player has lost without being beaten. The message completes "It ..."."""


class Player(Protocol):
    name: str

    def start_game(self, rules: Rules, seed: int) -> None: ...

    def choose(self, view: View) -> Move: ...

    def close(self) -> None:
        """Release its resources. It can still start another game."""


def player_from(text: str, limits: Limits) -> Player:
    """`text` is a level or a command line. With no limit, a level takes the time that it needs."""
    if not re.fullmatch(r"\d+(\.\d+)?", text.strip()):
        return ExternalEngine(text, _DEFAULT_LIMITS if limits == Limits() else limits)
    if not min(LEVELS) <= float(text) <= max(LEVELS):
        raise BadInputError(f"the levels are 1 to {max(LEVELS)}, so there is no {quoted(text)}")
    return LevelPlayer(float(text), limits)


class LevelPlayer:
    def __init__(self, level: float, limits: Limits | None = None) -> None:
        self.name = f"level {level:g}"
        self._level, self._seed, self._limits = level, 0, limits or Limits()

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

    def __init__(self, command: str, limits: Limits) -> None:
        self.name = command
        self._arguments, self._limits = _split(command), limits
        self._program: ProcessTree | None = None
        self._output: _Output | None = None
        self._bonuses = 0

    def start_game(self, rules: Rules, seed: int) -> None:
        if not self._program:
            self._start()
            self._ask("ugi", "ugiok", self.seconds_to_greet)
        self._send(f"setoption name Rules value {rules.value}")
        # An engine may set itself up at its first `isready`, so that comes before any game.
        self._ask("isready", "readyok", self.seconds_to_get_ready)
        self._send("uginewgame")
        self._ask("isready", "readyok", self.seconds_to_get_ready)

    def choose(self, view: View) -> Move:
        if view.bonuses_left != self._bonuses:
            self._bonuses = view.bonuses_left
            self._send(f"setoption name Bonuses value {self._bonuses}")
        self._send(f"position fen {view.position}")
        seconds, nodes = self._limits.seconds, self._limits.nodes
        go = "go" + (f" movetime {round(1000 * seconds)}" if seconds else "")
        go += f" nodes {nodes}" if nodes else ""
        timeout = (seconds or (nodes or 0) / _SLOWEST_NODES_A_SECOND) + self.seconds_of_grace
        written = "".join(self._ask(go, "bestmove", timeout)[:1])
        try:
            return Move.parse(written)
        except NotationError:
            raise ForfeitError(f"played {quoted(written)}, which is not a move") from None

    def close(self) -> None:
        if not (program := self._program):
            return
        self._send("quit")
        self._program = self._output = None
        if program.root.stdin:
            program.root.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            program.root.wait(self.seconds_to_quit)
        program.kill()  # The command may be a script that started the real engine.

    def _start(self) -> None:
        try:
            self._program = ProcessTree(self._arguments)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise BadInputError(
                f"{quoted(self._arguments[0], limit=200)} is neither a level nor a program "
                f"that can be started ({cause})"
            ) from error
        assert self._program.root.stdout
        self._output, self._bonuses = _Output(self._program.root.stdout), 0

    def _send(self, line: str) -> None:
        # An engine that has gone is found out when its answer is due.
        with suppress(OSError):
            if self._program and self._program.root.stdin:
                self._program.root.stdin.write(f"{line}\n".encode())

    def _ask(self, line: str, answer: str, seconds: float) -> list[str]:
        """Send a line, and return the words that follow `answer` in the reply."""
        output = self._output
        assert output
        self._send(line)
        deadline = time.monotonic() + seconds
        with suppress(queue.Empty):
            while (left := deadline - time.monotonic()) > 0:
                if not (words := output.answers.get(timeout=min(left, threading.TIMEOUT_MAX))):
                    said = output.last_line
                    after = f", after saying {quoted(said, limit=100)}" if said else ""
                    raise ForfeitError(f"crashed or quit instead of answering {line!r}{after}")
                if words[0] == answer:
                    return words[1:]
        raise ForfeitError(f"hung: it gave no {answer} within {seconds:g} seconds")


class _Output:
    """Reads all that an engine prints, and keeps only its `answers`, which end with no words."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self.answers: queue.Queue[list[str]] = queue.Queue()
        self.last_line = ""
        threading.Thread(target=self._read, args=[pipe], daemon=True).start()

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), io.BufferedReader(pipe) as reader:  # type: ignore[type-var]
            while line := reader.readline(_LONGEST_LINE):
                if words := line.decode(errors="replace").split():
                    self.last_line = " ".join(words)
                    if words[0] in _ANSWERS and self.answers.qsize() < _MOST_ANSWERS_KEPT:
                        self.answers.put(words[:2])
        self.answers.put([])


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
