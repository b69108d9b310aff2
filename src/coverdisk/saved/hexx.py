"""A saved game of Hexx: all that must be known to go on with it."""

from dataclasses import dataclass

from coverdisk.hexx import Bonus, Game, Move, Position, Side
from coverdisk.hexx.bonuses import ALL_KINDS
from coverdisk.hexx.clock import Clock

# The levels that format 1 can name.
LEVEL_RANGE = range(1, 9)
RATING_RANGE = range(1, 10_000)


@dataclass(frozen=True, slots=True)
class Player:
    """A person or, with a level, the computer. With a `rating` too, that is Match me."""

    name: str = ""
    level: int | None = None
    rating: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedHexx:
    """`game` stands at the current move, and `redo` goes on from there.

    `seed` drives the computer's choices, and `id` names this one game in the records.
    `variations` are other lines of the game, each with every move from the start. So are those
    of `study`, but a bonus that was hidden when they were studied may make them illegal. A game
    is `settled` once it has had its first result, even if an undo has opened it again.
    """

    game: Game
    redo: tuple[Move, ...] = ()
    board_name: str = ""
    pink: Player = Player()
    blue: Player = Player()
    assisted: bool = False
    resigned: Side | None = None
    seed: int | None = None
    id: str = ""
    variations: tuple[tuple[Move, ...], ...] = ()
    study: tuple[tuple[Move, ...], ...] = ()
    settled: bool = False
    clock: Clock | None = None
    kinds: tuple[Bonus, ...] = ALL_KINDS
    """Of bonus, that the set-up allowed."""
    base: Position | None = None
    """The board's own start, if the game had a head start."""

    @property
    def players(self) -> dict[Side, Player]:
        return {Side.PINK: self.pink, Side.BLUE: self.blue}

    @property
    def people(self) -> list[Side]:
        """The sides that are not the computer's."""
        return [side for side, player in self.players.items() if player.level is None]

    @property
    def flagged(self) -> Side | None:
        """The side that has lost on time."""
        return self.clock.flagged if self.clock else None

    @property
    def forfeited(self) -> Side | None:
        """The side that has resigned or lost on time."""
        return self.resigned or self.flagged

    @property
    def finished(self) -> bool:
        return bool(self.game.outcome or (self.forfeited and not self.redo))
