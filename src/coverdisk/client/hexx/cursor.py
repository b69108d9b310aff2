"""Where a step takes the cell cursor."""

from coverdisk.hexx import Cell, Cells
from coverdisk.hexx.grid import height_of


def step_from(cell: Cell, across: int, down: int, cells: Cells, *, shifted: bool) -> Cell:
    """The neighbour that way or, across a gap, the nearest of `cells` that lies that way.

    `across` counts columns and `down` half cells. Sideways, `shifted` takes the other neighbour.
    """
    if not down:
        # A row zigzags, so it passes through only one of the two neighbours on each side.
        along_row = 1 if cell.column % 2 else -1
        down = -along_row if shifted else along_row

    def offset(other: Cell) -> tuple[int, int]:
        return other.column - cell.column, height_of(other) - height_of(cell)

    def lies_ahead(other: Cell) -> bool:
        x, y = offset(other)
        return x * across > 0 if across else y * down > 0

    def detour(other: Cell) -> int:
        x, y = offset(other)
        return (3 if across else 12) * (x - across) ** 2 + (y - down) ** 2

    return min(filter(lies_ahead, cells), key=detour, default=cell)
