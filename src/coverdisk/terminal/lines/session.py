"""Opens a game, and hands it each line of standard input."""

from collections.abc import Callable
from contextlib import closing
from typing import Any

from coverdisk.client import destinations as to
from coverdisk.client.actions import Question
from coverdisk.client.context import Context
from coverdisk.client.friends import NAME, Inviter, SeatTaker, cracker_duel, hexx_game
from coverdisk.client.hexx.setup import last_setup
from coverdisk.client.opening import open_client
from coverdisk.client.unfinished import unfinished_games
from coverdisk.cracker import ORIGINAL
from coverdisk.engines.worker import BlockingEngines
from coverdisk.errors import BadInputError, MachineError, quoted
from coverdisk.network.threaded import ThreadedNetwork
from coverdisk.storage.settings import Settings
from coverdisk.terminal.console import complain
from coverdisk.terminal.cracker.dialogue import CrackerDialogue
from coverdisk.terminal.dialogue import Dialogue, is_typed, say
from coverdisk.terminal.hexx.dialogue import HexxDialogue
from coverdisk.terminal.lines.pump import Pump
from coverdisk.terminal.lines.reader import LONGEST_LINE, read_lines
from coverdisk.terminal.lines.scheduler import BlockingScheduler
from coverdisk.terminal.paths import typed_path


def run_lines(start: to.Start) -> int:
    with BlockingEngines() as engines, closing(_Session(engines)) as session:
        return session.run(start)


def joined(link: str, name: str | None, *, agreed: bool) -> to.Resume:
    """Take the seat for `coverdisk join`, so that a bad link is refused before a window opens."""
    with BlockingEngines() as engines:
        session = _Session(engines)
        if isinstance(answer := session.join(link, name), to.Resume):
            return answer
        asked = f"{answer.title} {answer.text}"
        if not agreed and is_typed():
            say(asked, "Type yes or no.")
            agreed = (next(read_lines(), None) or "").lower() == "yes"
        elif not agreed:
            raise BadInputError(f"{asked} To agree, add --yes.")
        if not agreed:
            raise BadInputError("your seat is left as it is")
        return session.agree(answer)


class _Session:
    def __init__(self, engines: BlockingEngines) -> None:
        self._pump = Pump(self._await_computer)
        self._scheduler = scheduler = BlockingScheduler(engines, self._pump.deliver)
        network = ThreadedNetwork(self._pump.deliver)
        self._context = Context(
            Settings.load(), engines, scheduler.later, complain, network, alarm=scheduler.alarm
        )
        self._game: Dialogue[Any] | None = None
        self._status = 0
        self._answers: list[to.Resume | Question | Exception] = []
        self._question: Question | None = None
        """One about a seat. Not even a script has it answered without a yes."""
        for notice in self._context.settings.notices:
            complain(notice)

    def run(self, start: to.Start) -> int:
        if isinstance(start, to.Launcher):
            say(f"Coverdisk has two games. Type {', '.join(self._choices())} or quit.")
            say("To play a friend on another machine: invite hexx, invite cracker, or join LINK.")
        else:
            self._open(start)
        self._await_computer()
        for number, line in enumerate(self._pump.waiting_for(read_lines()), start=1):
            if line and line.lower() in ("quit", "exit") and not self._game:
                break
            try:
                self._obey(line)
            except BadInputError as error:
                complain(error if is_typed() else f"line {number}: {error}")
            self._await_computer()
            if self._game and self._game.has_left:
                break
        return self._status

    def join(self, link: str, name: str | None = None) -> to.Resume | Question:
        chosen = self._context.settings[NAME] if name is None else name
        return self._take_seat(lambda taker: taker.join(link, chosen))

    def agree(self, question: Question) -> to.Resume:
        question.answers[-1].run()
        seated = self._await_seat()
        assert isinstance(seated, to.Resume)
        return seated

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
        if online := client.online:
            self._pump.wait_until(lambda: not online.is_connecting)

    def _take_seat(self, ask: Callable[[SeatTaker], None]) -> to.Resume | Question:
        note = self._answers.append
        ask(SeatTaker(self._context, note, note, note))
        return self._await_seat()

    def _await_seat(self) -> to.Resume | Question:
        self._pump.wait_until(lambda: self._answers)
        if isinstance(answer := self._answers.pop(), Exception):
            raise answer
        return answer

    def _play(self, game: Dialogue[Any], line: str) -> None:
        """A script's move waits for its turn, and for its answer. A person's never does."""
        if (online := game.client.online) and not is_typed():
            self._pump.wait_until(lambda: game.is_command(line) or not online.waits_for_friend)
        game.obey(line)
        if online:
            self._pump.wait_until(
                lambda: not (online.is_sending if is_typed() else online.has_unanswered)
            )
            game.raise_refusal()

    def _choices(self) -> dict[str, to.Play]:
        newest = {game.game: game.id for game in reversed(unfinished_games(complain))}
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
        elif line.lower() in ("quit", "exit"):
            self._game.leave()
        elif first.lower() == "save":
            self._save(self._game, "".join(rest))
        else:
            self._play(self._game, line)

    def _choose(self, line: str) -> None:
        choices, name = self._choices(), " ".join(line.lower().split())
        question, self._question = self._question, None
        if question and name == "no":
            return
        try:
            if question and name == "yes":
                start: to.Play | Question | None = self.agree(question)
            else:
                start = choices[name] if name in choices else self._seat_with_friend(name, line)
        except MachineError as error:  # Even a dead server leaves the other choices open.
            raise BadInputError(error) from error
        if start is None:
            raise BadInputError(
                f"{quoted(line)} is not a choice: type {', '.join(choices)} or quit"
            )
        if isinstance(start, Question):
            self._question = start
            say(f"{start.title} {start.text}", "Type yes or no.")
        else:
            self._open(start)

    def _seat_with_friend(self, choice: str, line: str) -> to.Resume | Question | None:
        if choice.partition(" ")[0] == "join":
            return self.join(line[len("join") :])  # As it was typed, since a token has capitals.
        if choice not in ("invite hexx", "invite cracker"):
            return None
        game = (
            hexx_game(last_setup(self._context.settings).board, "pink", None)
            if choice == "invite hexx"
            else cracker_duel(ORIGINAL)
        )
        return self._take_seat(lambda taker: taker.invite(game, Inviter.last(self._context)))

    def _save(self, game: Dialogue[Any], name: str) -> None:
        try:
            say(game.client.save(typed_path(name)))
        except MachineError as error:
            complain(error)
            self._status = 1
