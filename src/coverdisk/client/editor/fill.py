"""Flood fill."""

from coverdisk.hexx import Cell, Cells, Position
from coverdisk.hexx.grid import FRAME, only, within


def area_around(cell: Cell, position: Position) -> list[Cell]:
    """The connected places with the same content as `cell`, the farthest first.

    With symmetry on, the later strokes win, so the brush's own colour ends up near `cell`.
    """
    alike = Cells(other for other in FRAME if position[other] is position[cell])
    area, reached = [cell], only(cell)
    while further := within(1, reached) & alike - reached:
        area.extend(further)
        reached |= further
    return area[::-1]
