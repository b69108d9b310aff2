"""Where the guesses go: in upright stacks from left to right, as large as there is room for."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Offset, Region

from coverdisk.cracker import Size

_NARROWEST_COVER = 7


class Scale(NamedTuple):
    """A marble's height in lines, and the steps from one hole to the next."""

    marble: int
    down: int
    across: int


SCALES = (
    Scale(4, 5, 12),
    Scale(3, 4, 9),
    Scale(2, 3, 7),
    Scale(2, 2, 6),
    Scale(1, 2, 5),
    Scale(1, 2, 4),
    Scale(1, 2, 3),
    Scale(1, 1, 3),
)


@dataclass(frozen=True, slots=True)
class Layout:
    """From the top: the guess's number, half of its marks, its marbles, the other half.

    Marks that are kept `together` are all above the marbles.
    """

    size: Size
    scale: Scale
    together: bool = False

    @staticmethod
    def largest_in(room: Region, size: Size, *, together: bool = False) -> "Layout":
        """The smallest, if none fits."""
        layouts = [Layout(size, scale, together) for scale in SCALES]
        return next((each for each in layouts if each.fits(room)), layouts[-1])

    @property
    def width(self) -> int:
        return self.size.guesses * self.scale.across + 1 + self.cover_width

    @property
    def height(self) -> int:
        return 1 + self.lines_above + self.stack_height + self.lines_below

    @property
    def cover_width(self) -> int:
        return max(_NARROWEST_COVER, 2 * self.scale.marble + 3)

    @property
    def marks_above(self) -> int:
        return self.size.pegs if self.together else (self.size.pegs + 1) // 2

    @property
    def marks_in_a_line(self) -> int:
        return min((self.size.pegs + 1) // 2, self.scale.across - 1)

    @property
    def lines_above(self) -> int:
        return -(-self.marks_above // self.marks_in_a_line)

    @property
    def lines_below(self) -> int:
        """The cover's frame needs one, even with no marks there."""
        return 1 if self.together else self.lines_above

    @property
    def stack_height(self) -> int:
        return (self.size.pegs - 1) * self.scale.down + 1 + 2 * (self.scale.marble // 2)

    def column(self, board: Region, index: int) -> Region:
        """The guess with this index or, after the last of them, the code."""
        x = board.x + index * self.scale.across
        if index == self.size.guesses:
            return Region(x + 1, board.y, self.cover_width, self.height)
        return Region(x, board.y, self.scale.across, self.height)

    def hole(self, column: Region, place: int) -> Offset:
        top = column.y + 1 + self.lines_above + self.scale.marble // 2
        return Offset(column.x + (column.width - 1) // 2, top + place * self.scale.down)

    def fits(self, room: Region) -> bool:
        return self.width <= room.width and self.height <= room.height

    def centred_at(self, room: Region, top: int) -> Region:
        return Region(room.x + (room.width - self.width) // 2, top, self.width, self.height)
