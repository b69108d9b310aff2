"""Opens a game, and hands it each line of standard input."""

import sys
from contextlib import closing
from typing import Any

from coverdisk.client import destinations as to
from coverdisk.client.context import Context
from coverdisk.client.opening import open_client
from coverdisk.client.unfinished import unfinished_games
from coverdisk.engines.worker import BlockingEngines
from coverdisk.errors import BadInputError, MachineError, quoted
from coverdisk.storage.settings import Settings
from coverdisk.terminal.cracker.dialogue import CrackerDialogue
from coverdisk.terminal.dialogue import Dialogue, say, warn
from coverdisk.terminal.hexx.dialogue import HexxDialogue
from coverdisk.terminal.lines.reader import LONGEST_LINE, read_lines
from coverdisk.terminal.lines.scheduler import BlockingScheduler
from coverdisk.terminal.paths import typed_path


def run_lines(start: to.Start) -> int:
    with BlockingEngines() as engines, closing(_Session(engines)) as session:
        return session.run(start)


class _Session:
    def __init__(self, engines: BlockingEngines) -> None:
        self._scheduler = BlockingScheduler(engines)
        self._context = Context(Settings.load(), engines, self._scheduler.later, warn)
        self._game: Dialogue[Any] | None = None
        self._status = 0
        for notice in self._context.settings.notices:
            warn(notice)

    def run(self, start: to.Start) -> int:
        if isinstance(start, to.Launcher):
            say(f"Coverdisk has two games. Type {', '.join(self._choices())} or quit.")
        else:
            self._open(start)
        self._await_computer()
        for number, line in enumerate(read_lines(), start=1):
            if line and line.lower() in ("quit", "exit"):
                break
            try:
                self._obey(line)
            except BadInputError as error:
                warn(error if sys.stdin.isatty() else f"line {number}: {error}")
            self._await_computer()
            if self._game and self._game.has_left:
                break
        return self._status

    def close(self) -> None:
        if self._game:
            self._game.client.close()

    def _await_computer(self) -> None:
        self._scheduler.finish()
        if self._game:
            self._game.conclude()

    def _open(self, destination: to.Play) -> None:
        client = open_client(self._context, destination)
        self._game = HexxDialogue(client) if client.game == "hexx" else CrackerDialogue(client)

    def _choices(self) -> dict[str, to.Play]:
        newest = {game.game: game.id for game in reversed(unfinished_games(warn))}
        resumable = {f"resume {name}": to.Resume(newest[name]) for name in sorted(newest)[::-1]}
        return {"hexx": to.NewHexx(), "cracker": to.NewCracker(), **resumable}

    def _obey(self, line: str | None) -> None:
        if line is None:
            raise BadInputError(
                f"this line is too long: it has {LONGEST_LINE:,} characters or more"
            )
        if not line or line.startswith("#"):
            return
        first, *rest = line.split(maxsplit=1)
        if not self._game:
            self._choose(line)
        elif first.lower() == "save":
            self._save(self._game, "".join(rest))
        else:
            self._game.obey(line)

    def _choose(self, line: str) -> None:
        choices, name = self._choices(), " ".join(line.lower().split())
        if name not in choices:
            raise BadInputError(
                f"{quoted(line)} is not a choice: type {', '.join(choices)} or quit"
            )
        self._open(choices[name])

    def _save(self, game: Dialogue[Any], name: str) -> None:
        try:
            say(game.client.save(typed_path(name)))
        except MachineError as error:
            warn(error)
            self._status = 1
