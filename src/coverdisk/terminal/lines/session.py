"""Opens a game, and hands it each line of standard input."""

import sys
from contextlib import closing

from coverdisk.client import destinations as to
from coverdisk.client.context import Context
from coverdisk.client.cracker.seating import launched_table, resumed_table, saved_table
from coverdisk.client.cracker.unfinished import find_unfinished
from coverdisk.client.destinations import NewCracker, NewHexx, OpenSaved, Start
from coverdisk.client.hexx.setup import LAST_SETUP, Setup
from coverdisk.client.keeper import Keeper
from coverdisk.engines.worker import BlockingEngines
from coverdisk.errors import BadInputError, MachineError, quoted
from coverdisk.storage.cracker_games import SavedCracker
from coverdisk.storage.hexx_games import SavedHexx
from coverdisk.storage.settings import Settings
from coverdisk.terminal.cracker.dialogue import CrackerDialogue
from coverdisk.terminal.hexx.dialogue import HexxDialogue
from coverdisk.terminal.lines.dialogue import Dialogue, Word, say, warn
from coverdisk.terminal.lines.errands import Errands
from coverdisk.terminal.lines.reader import LONGEST_LINE, read_lines
from coverdisk.terminal.saving import save_game, typed_path


def run_lines(launch: Start) -> int:
    with BlockingEngines() as engines, closing(_Session(engines)) as session:
        return session.run(launch)


class _Session:
    def __init__(self, engines: BlockingEngines) -> None:
        self._errands = Errands(engines)
        self._context = Context(Settings.load(), engines, self._errands.later, warn)
        self._game: Dialogue | None = None
        self._status = 0
        for notice in self._context.settings.notices:
            warn(notice)

    def run(self, launch: Start) -> int:
        self._open(launch)
        self._await_computer()
        for number, line in enumerate(read_lines(), start=1):
            if line and line.lower() in ("quit", "exit"):
                break
            try:
                self._obey(line)
            except BadInputError as error:
                warn(error if sys.stdin.isatty() else f"line {number}: {error}")
            self._await_computer()
        return self._status

    def close(self) -> None:
        if self._game:
            self._game.close()

    def _await_computer(self) -> None:
        self._errands.finish()
        if self._game:
            self._game.conclude()

    def _open(self, launch: Start) -> None:
        context = self._context
        match launch:
            case to.Launcher():
                say(f"Coverdisk has two games. Type {self._choices()}.")
            case NewHexx(setup, seed):
                setup = setup or Setup.from_setting(context.settings[LAST_SETUP])
                self._game = HexxDialogue(context, setup.new_game(seed))
            case OpenSaved(SavedHexx() as saved):
                self._game = HexxDialogue(context, saved)
            case NewCracker(choices, seed):
                self._game = CrackerDialogue(launched_table(context, choices, seed))
            case OpenSaved(SavedCracker() as saved):
                self._game = CrackerDialogue(saved_table(context, saved))

    def _choices(self) -> str:
        with closing(Keeper(self._context, "hexx")) as keeper:
            unfinished = {"hexx": keeper.peek(), "cracker": find_unfinished(self._context)}
        resumable = [f"resume {name}" for name, found in unfinished.items() if found]
        return f"{', '.join([*unfinished, *resumable])} or quit"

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
        elif word := self._words(self._game).get(line.lower()):
            word.run()
        else:
            self._game.play(line)

    def _choose(self, line: str) -> None:
        context, keeper = self._context, Keeper(self._context, "hexx")
        match line.lower().split():
            case ["hexx"]:
                self._open(NewHexx())
            case ["cracker"]:
                self._open(NewCracker())
            case ["resume", "hexx"] if isinstance(saved := keeper.resume(), SavedHexx):
                self._game = HexxDialogue(context, saved, keeper)
            case ["resume", "cracker"] if table := resumed_table(context):
                self._game = CrackerDialogue(table)
            case _:
                raise BadInputError(f"{quoted(line)} is not a choice: type {self._choices()}")

    def _save(self, game: Dialogue, name: str) -> None:
        path = typed_path(name)
        try:
            say(save_game(self._context, path, game.saved))
        except MachineError as error:
            warn(error)
            self._status = 1

    def _words(self, game: Dialogue) -> dict[str, Word]:
        def read_rules() -> None:
            say(*(f"{title}. {text}" for title, text in game.rules))

        def list_words() -> None:
            meanings = {name: word.meaning for name, word in words.items()}
            meanings |= {"save FILE": "save the game, replacing that file", "quit": "leave"}
            say(game.how_to_move, *(f"{name}: {meaning}." for name, meaning in meanings.items()))

        words = game.words() | {
            "rules": Word(read_rules, "how to play"),
            "help": Word(list_words, "this list"),
        }
        return words
