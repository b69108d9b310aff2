"""A guess, a code or a set of marks that is still being put together."""

from dataclasses import dataclass, field

from coverdisk.client.cracker.words import Peg
from coverdisk.cracker import Code, Colour, Marks


@dataclass(slots=True)
class Draft:
    """`cursor` is a place that the player has picked. Without one, holes fill from the top."""

    holes: list[Colour | None]
    cursor: int | None = None
    pegs: list[Peg] = field(default_factory=list)
    peeking: bool = False
    """Whether a code that is going under the cover is on show to its maker."""
    _placed: list[int] = field(default_factory=list)

    @property
    def code(self) -> Code | None:
        """The marbles, once every hole has one."""
        marbles = tuple(filter(None, self.holes))
        return Code(marbles) if len(marbles) == len(self.holes) else None

    @property
    def marks(self) -> Marks:
        return Marks(self.pegs.count(Peg.RED), self.pegs.count(Peg.WHITE))

    @property
    def next_place(self) -> int | None:
        """Where the next marble will go."""
        if self.cursor is not None:
            return self.cursor
        return self.holes.index(None) if None in self.holes else None

    @property
    def last_place(self) -> int | None:
        """Of the marble that was put in last."""
        filled = [place for place, marble in enumerate(self.holes) if marble]
        return next((place for place in reversed(filled + self._placed) if place in filled), None)

    @property
    def touched(self) -> bool:
        """Whether it holds anything that the player has put there."""
        return bool(self.pegs) or any(self.holes[place] for place in self._placed)

    def put(self, place: int, marble: Colour | None) -> None:
        self.holes[place], self.cursor = marble, None
        self._placed.append(place)
