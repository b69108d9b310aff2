"""A position drawn in plain text."""

from coverdisk.hexx import Position
from coverdisk.hexx.grid import COLUMN_NAMES, cell_at, height_of


def diagram(position: Position) -> list[str]:
    """Every second column sits half a cell lower, so each row takes two lines."""
    if not (cells := list(position.cells)):
        return []
    columns = range(cells[0].column, cells[-1].column + 1)
    lines = ["    " + "   ".join(COLUMN_NAMES[column] for column in columns)]
    for height in range(min(map(height_of, cells)), max(map(height_of, cells)) + 1):
        places = (cell_at(column, height) for column in columns)
        marks = (
            position[cell].value if cell and cell in position.cells else " " for cell in places
        )
        lines.append(f"{height // 2 + 1:2}  {'   '.join(marks)}".rstrip())
    return lines
