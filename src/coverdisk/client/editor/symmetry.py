"""Symmetry about the middle of the frame. A cell's twin is its image under the symmetry."""

from collections.abc import Iterable
from enum import Enum, auto

from coverdisk.hexx import Cell, Cells, Content, Position
from coverdisk.hexx.grid import FRAME, cell_at, height_of, only

CENTRE = Cell.parse("i7")
_SWAPPED = {Content.PINK: Content.BLUE, Content.BLUE: Content.PINK}


class Symmetry(Enum):
    OFF = auto()
    MIRROR = auto()
    HALF_TURN = auto()

    def twin_of(self, cell: Cell) -> Cell:
        if self is Symmetry.OFF:
            return cell
        height = height_of(cell)
        if self is Symmetry.HALF_TURN:
            height = 2 * height_of(CENTRE) - height
        return cell_at(2 * CENTRE.column - cell.column, height) or cell

    def with_twin(self, cell: Cell, brush: Content) -> dict[Cell, Content]:
        """What painting `cell` puts on it and on its twin, which gets the other side's colour."""
        painted = {cell: brush}
        painted.setdefault(self.twin_of(cell), _SWAPPED.get(brush, brush))
        return painted

    def paint(self, position: Position, cells: Iterable[Cell], brush: Content) -> Position:
        for cell in cells:
            for place, content in self.with_twin(cell, brush).items():
                position = position.painted(only(place), content)
        return position


def centred(position: Position) -> Position:
    """The same shape, as near to the middle of the frame as the grid allows."""
    places = {cell: (cell.column, height_of(cell)) for cell in position.cells}
    if not places:
        return position
    columns, heights = zip(*places.values(), strict=True)
    across = CENTRE.column - (min(columns) + max(columns)) // 2
    down = height_of(CENTRE) - (min(heights) + max(heights)) // 2
    # Every other column is half a cell lower, so only one of two neighbouring heights has cells.
    for drop in (down, down - 1, down + 1):
        moved = {cell_at(x + across, y + drop): position[cell] for cell, (x, y) in places.items()}
        if None not in moved:
            result = Position(turn=position.turn)
            for content in Content:
                result = result.painted(Cells(c for c in FRAME if moved.get(c) is content), content)
            return result
    return position
