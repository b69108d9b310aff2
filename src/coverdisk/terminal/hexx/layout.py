"""Where each cell of a board goes on a grid of characters.

Upright, a hexagon needs two lines, so the tallest boards need 30. With fewer, the board is turned:
each of its columns becomes a line, and every cell still touches the same six.
"""

from dataclasses import dataclass
from functools import cached_property

from textual.geometry import Offset, Region, Size

from coverdisk.hexx import Cell, Cells
from coverdisk.hexx.grid import height_of

TURNED = 0
_LARGEST_SCALE = 4
_LABEL_WIDTH = 3


@dataclass(frozen=True)
class Layout:
    """`scale` is half the height of a hexagon, in lines. The board is centred in `box`."""

    cells: Cells
    scale: int
    box: Region

    @staticmethod
    def fitting(cells: Cells, box: Region) -> "Layout":
        upright = (Layout(cells, scale, box) for scale in range(_LARGEST_SCALE, 0, -1))
        return next((each for each in upright if each.fits), Layout(cells, TURNED, box))

    @property
    def turned(self) -> bool:
        return self.scale == TURNED

    @property
    def fits(self) -> bool:
        return self.frame.width <= self.box.width and self.frame.height <= self.box.height

    @cached_property
    def frame(self) -> Region:
        """The board with its coordinates, which take the first line and the left side."""
        reach = self._reach
        size = Size(
            self._span.width + 2 * reach.x + _LABEL_WIDTH - self.turned,
            self._span.height + 2 * reach.y + 1,
        )
        corner = Offset((self.box.width - size.width) // 2, (self.box.height - size.height) // 2)
        return Region(*(self.box.offset + corner), *size)

    def centre_of(self, cell: Cell) -> Offset:
        return self._origin + self._place_of(cell)

    @cached_property
    def _origin(self) -> Offset:
        labels = Offset(_LABEL_WIDTH - self.turned, 1)
        return self.frame.offset + labels + self._reach - self._span.offset

    @property
    def _reach(self) -> Offset:
        """From the centre of a cell to its edge."""
        return Offset(2, 0) if self.turned else Offset(2 * self.scale, self.scale)

    @cached_property
    def _span(self) -> Region:
        return Region.from_union([Region(*self._place_of(cell), 1, 1) for cell in self.cells])

    def _place_of(self, cell: Cell) -> Offset:
        if self.turned:
            return Offset(2 * height_of(cell), cell.column)
        return Offset((3 * self.scale + 1) * cell.column, self.scale * height_of(cell))
