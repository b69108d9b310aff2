"""What a client hands to a front end, and what it asks of one in return."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    run: Callable[[], object] = lambda: None
    destroys: bool = False
    """Whether something would be lost. Return, pressed from habit, never gives such an answer."""


@dataclass(frozen=True, slots=True)
class Question:
    """The first answer changes nothing, and the last goes ahead."""

    title: str
    text: str
    answers: tuple[Answer, ...]


class Place(Enum):
    """Where an action belongs."""

    GAME = auto()
    """With those about the game as a whole."""
    MOVE = auto()
    """With those about its moves."""
    LEFT = auto()
    """On a button to the left of what the player chooses from."""
    RIGHT = auto()
    ENDING = auto()
    """With the result."""
    PRESENCE = auto()
    """With the news of a friend on another machine."""


@dataclass(frozen=True, slots=True)
class Action:
    """Something that the player can do. A front end hands its `id` to `Client.perform`."""

    id: str
    label: str
    run: Callable[[], object]
    place: Place = Place.MOVE
    keys: str = ""
    """As in "Ctrl+Y; Ctrl+Shift+Z"."""
    refusal: str = ""
    """Why it cannot be done now, if it cannot."""
    question: Question | None = None
    """What is asked first. Its answers then take the place of `run`."""
    due: bool = False
    """Whether the game is waiting for it."""
    letter: str = ""
    """A letter that does it when typed at the board."""

    @property
    def enabled(self) -> bool:
        return not self.refusal


@dataclass(frozen=True, slots=True)
class Share:
    """A link to pass on. `lead` says what to do with it, and the first note who can open it."""

    title: str
    lead: str
    link: str
    notes: tuple[str, ...]


class Change(Enum):
    """Why the scene is to be drawn again, so that a front end can animate it or sound it."""

    MESSAGE = auto()
    MOVE = auto()
    TAKE_BACK = auto()
    HINT = auto()
    SELECT = auto()
    HIDDEN_MARBLE = auto()
    NEW_GAME = auto()
    REFUSAL = auto()
    PRESENCE = auto()
    """Only what `Client.online` says has changed."""


class FrontEnd(Protocol):
    def show_change(self, change: Change) -> None:
        """Draw the client's scene, message and actions."""

    def ask(self, question: Question) -> None: ...

    def copy_text(self, text: str) -> None: ...

    def show_link(self, shares: Sequence[Share]) -> None:
        """Show how a friend can open this game."""

    def hide_link(self) -> None:
        """A friend has joined, so the link gives way to the board if it is on show."""

    def go_back(self) -> None:
        """Leave the game for wherever the player came from."""


def unless(possible: object, refusal: str) -> str:
    return "" if possible else refusal
