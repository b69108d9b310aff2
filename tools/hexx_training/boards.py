"""The boards that the engine practises on."""

from dataclasses import replace

import numpy as np

from coverdisk.hexx import CLASSIC, HEXXAGON, Board, Cell, Cells, Content, Game, Position, Rules
from coverdisk.hexx.grid import COLUMNS, FRAME, cell_at, height_of, only, within

_CENTRE = Cell.parse("i7")

Mix = dict[Board | None, float]
"""The share of all positions that each board gives. None stands for a made-up board."""

_PLAIN_CLASSIC = replace(CLASSIC, bonuses=0)
EARLY_MIX: Mix = {HEXXAGON: 0.14, _PLAIN_CLASSIC: 0.32, CLASSIC: 0.38, None: 0.16}
LATE_MIX: Mix = {HEXXAGON: 0.22, _PLAIN_CLASSIC: 0.2, CLASSIC: 0.42, None: 0.16}
LAST_MIX: Mix = {HEXXAGON: 0.16, _PLAIN_CLASSIC: 0.36, CLASSIC: 0.38, None: 0.1}


def _with_opposites(cells: list[Cell]) -> tuple[Cells, Cells]:
    across = [
        cell_at(COLUMNS - 1 - cell.column, 2 * height_of(_CENTRE) - height_of(cell))
        for cell in cells
    ]
    return Cells(cells), Cells(cell for cell in across if cell)


def made_up_board(random: np.random.Generator) -> Board:
    """A hexagon or an oblong of any size, with holes and pieces placed evenly for the two sides."""

    def some(cells: Cells, count: int) -> tuple[Cells, Cells]:
        listed = list(cells - only(_CENTRE))
        return _with_opposites([listed[index] for index in random.permutation(len(listed))[:count]])

    while True:
        if random.random() < 0.6:
            cells = within(int(random.integers(2, 8)), only(_CENTRE))
        else:
            wide, tall = random.integers(2, 9), random.integers(3, 14)
            cells = Cells(
                cell
                for cell in FRAME
                if abs(cell.column - _CENTRE.column) <= wide
                and abs(height_of(cell) - height_of(_CENTRE)) <= tall
            )
        holes, more_holes = some(cells, int(len(cells) * 0.2 * random.random() ** 2))
        cells = cells - holes - more_holes
        pink, blue = some(cells, int(random.integers(1, 4)))
        position = Position(empty=cells).painted(pink, Content.PINK).painted(blue, Content.BLUE)
        if not within(2, pink) & blue and not Game.from_position(position).outcome:
            rules = Rules.HEXXAGON if random.random() < 0.3 else Rules.WB_HEXX
            bonuses = random.integers(1, min(len(cells) // 8, 15) + 2) * (random.random() < 0.4)
            return Board("Made up", position, rules=rules, bonuses=min(int(bonuses), 15))
