"""What a front end draws of a game of Hexx. It is plain data, with no rules in it."""

from dataclasses import dataclass

from coverdisk.client.hexx.highlights import Highlights
from coverdisk.hexx import Position, Side
from coverdisk.protocol.replay import Ply


@dataclass(frozen=True, slots=True)
class PlayerCard:
    """`lit` is the player to move, or the winner."""

    name: str
    status: str = ""
    lit: bool = False
    crowned: bool = False
    clock: str = ""
    short_of_time: bool = False


@dataclass(frozen=True, slots=True)
class Ending:
    """`note` gives the tally or the new rating. It is `happy` unless the computer has won."""

    headline: str
    reason: str
    winner: Side | None
    happy: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    plies: tuple[Ply, ...]
    shown: int
    """The index of the ply on the board."""
    played: int
    """The index of the ply at which the game stands. Any after it were taken back."""
    highlights: Highlights
    """Those of the game. `Picker.highlights` adds the selection to them."""
    cards: dict[Side, PlayerCard]
    facts: tuple[str, ...]
    """A line or two about the game, or about whatever is more pressing."""
    people: tuple[Side, ...]
    """The sides that are played from this screen."""
    ending: Ending | None
    """The result, if the board shows one."""
    ticking: bool
    """Whether a clock is running, so that the scene soon changes by itself."""
    silent: bool
    """Whether moves come too fast to be sounded."""

    @property
    def ply(self) -> Ply:
        return self.plies[self.shown]

    @property
    def position(self) -> Position:
        return self.ply.position
