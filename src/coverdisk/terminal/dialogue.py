"""What the two games have in common when they are played by lines."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from coverdisk.client.actions import Change, Question, Share
from coverdisk.client.base import Client
from coverdisk.client.manual import Rule, passages_of
from coverdisk.client.online.presence import Tone
from coverdisk.errors import BadInputError, MachineError

ClientT = TypeVar("ClientT", bound=Client[Any, Any])


class Word(NamedTuple):
    """A command that is a single word."""

    run: Callable[[], None]
    meaning: str


class Dialogue(ABC, Generic[ClientT]):
    """A `FrontEnd`. A line that is refused raises `BadInputError`, and changes nothing."""

    rules: Sequence[Rule]

    def __init__(self, client: ClientT) -> None:
        self.client = client
        self.has_left = self._has_news = False
        self._refusal = self._last_message = ""
        self._presence: list[str] = []
        self._question: Question | None = None
        client.attach(self)
        self.show_change(Change.NEW_GAME)
        client.start()

    @abstractmethod
    def introduce(self) -> None: ...

    @abstractmethod
    def how_to_move(self) -> str: ...

    @abstractmethod
    def tell(self, change: Change) -> bool:
        """Say what cannot wait for the computer's reply. Return whether the message was said."""

    @abstractmethod
    def own_words(self) -> dict[str, Word]:
        """Those that only read the board out."""

    @abstractmethod
    def play(self, line: str) -> None:
        """Any line that is not a command."""

    def next_step(self) -> str:
        return ""

    def obey(self, line: str) -> None:
        if question := self._question:
            self._answer(question, line.lower())
        elif word := self._words().get(line.lower()):
            word.run()
        else:
            self.play(line)
        self.raise_refusal()

    def is_command(self, line: str) -> bool:
        return bool(self._question) or line.lower() in self._words()

    def leave(self) -> None:
        """At once if this has been asked already, or costs a friend nothing."""
        if self.client.online and not self._question:
            self.client.confirm_leaving(self.go_back)
        else:
            self.go_back()

    def raise_refusal(self) -> None:
        """A server's comes some time after the line that it refuses."""
        if refusal := self._refusal:
            self._refusal = ""
            raise BadInputError(refusal)

    def conclude(self) -> None:
        """Say whatever is left to say, now that the computer has replied."""
        if self.client.failure:
            raise MachineError(self.client.message)
        if self._has_news:
            self._has_news = False
            say(f"{self.client.message} {self.next_step()}".strip())
        self._tell_presence()

    def show_change(self, change: Change) -> None:
        if change is Change.REFUSAL:
            self._refusal = self.client.message
            return
        if change is Change.NEW_GAME:
            self.introduce()
        # A server sends its state afresh for many reasons, and a message is worth saying once.
        said, self._last_message = self._last_message, self.client.message
        is_old = change in (Change.MESSAGE, Change.PRESENCE) and said == self.client.message
        if not (self.client.online and is_old):
            self._has_news = not self.tell(change)

    def ask(self, question: Question) -> None:
        """A script cannot answer, so what it asks for is done."""
        if not is_typed():
            question.answers[-1].run()
            return
        self._question = question
        choices = (f"{n} for {answer.text}" for n, answer in enumerate(question.answers, start=1))
        say(f"{question.title} {question.text}", f"Type {', '.join(choices)}.")

    def copy_text(self, text: str) -> None:
        say(text)

    def show_link(self, shares: Sequence[Share]) -> None:
        others = [f"Or, on another of this machine's networks: {each.link}" for each in shares[1:]]
        say(f"The link is {shares[0].link}", *others, " ".join(shares[0].notes))

    def hide_link(self) -> None:
        """What is printed stays."""

    def _tell_presence(self) -> None:
        if not (online := self.client.online) or online.is_connecting:
            return
        if online.failure:
            raise MachineError(online.failure)
        presence = online.presence
        status = presence.status + " Type accept or decline." * (presence.tone is Tone.ASKED)
        known, self._presence = self._presence, [status, *(f"{fact}." for fact in presence.facts)]
        if news := [each for each in self._presence if each not in known]:
            say(" ".join(news))

    def go_back(self) -> None:
        self.has_left = True

    def _answer(self, question: Question, line: str) -> None:
        answers = {str(n): answer for n, answer in enumerate(question.answers, start=1)}
        answers |= {"no": question.answers[0], "yes": question.answers[-1]}
        if line not in answers:
            raise BadInputError(
                f"{question.title} Type a number from 1 to {len(question.answers)}."
            )
        self._question = None
        answers[line].run()

    def _words(self) -> dict[str, Word]:
        def read_rules() -> None:
            say(*(f"{title}. {text}" for title, text in passages_of(self.rules)))

        def list_words() -> None:
            meanings = {name: word.meaning for name, word in words.items()}
            meanings |= {"save FILE": "save the game, replacing that file", "quit": "leave"}
            say(self.how_to_move(), *(f"{name}: {meaning}." for name, meaning in meanings.items()))

        words = {
            action.id: Word(
                partial(self.client.perform, action.id), action.label.lower().removesuffix("…")
            )
            for action in self.client.actions()
        }
        words |= self.own_words()
        words |= {"rules": Word(read_rules, "how to play"), "help": Word(list_words, "this list")}
        return words


def is_typed() -> bool:
    return sys.stdin.isatty()


def say(*lines: str) -> None:
    # Flushed, since a program at the other end of a pipe may be waiting for it.
    print(*lines, sep="\n", flush=True)
