"""The geometry of painting a board: twin cells, and areas to fill."""

from collections.abc import Iterable
from enum import Enum

from coverdisk.hexx import Cell, Cells, Content, Position
from coverdisk.hexx.grid import FRAME, cell_at, height_of, only, within

CENTRE = Cell.parse("i7")
_SWAPPED = {Content.PINK: Content.BLUE, Content.BLUE: Content.PINK}


class Symmetry(Enum):
    """About the centre of the frame. The value is its name."""

    OFF = "Off"
    MIRROR = "Mirror"
    HALF_TURN = "Half-turn"

    def twin_of(self, cell: Cell) -> Cell:
        if self is Symmetry.OFF:
            return cell
        height = height_of(cell)
        if self is Symmetry.HALF_TURN:
            height = 2 * height_of(CENTRE) - height
        return cell_at(2 * CENTRE.column - cell.column, height) or cell

    def dab(self, cell: Cell, brush: Content) -> dict[Cell, Content]:
        """What one touch of a brush paints. A twin gets the other colour."""
        dab = {cell: brush}
        dab.setdefault(self.twin_of(cell), _SWAPPED.get(brush, brush))
        return dab

    def paint(self, position: Position, cells: Iterable[Cell], brush: Content) -> Position:
        for cell in cells:
            for place, content in self.dab(cell, brush).items():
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


def area_around(cell: Cell, position: Position) -> list[Cell]:
    """The places like `cell` that are joined to it, the farthest first.

    Painted in that order, an area that holds its own twins keeps the brush's colour near `cell`.
    """
    alike = Cells(other for other in FRAME if position[other] is position[cell])
    area, reached = [cell], only(cell)
    while further := within(1, reached) & alike - reached:
        area.extend(further)
        reached |= further
    return area[::-1]
