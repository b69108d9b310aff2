"""A position on a board in which the two sides have spread out, and are about to meet."""

from collections.abc import Callable
from itertools import accumulate

from coverdisk.hexx.grid import Cell, Cells, cell_at, height_of, only, within
from coverdisk.hexx.position import Position, Side
from coverdisk.seeding import Dice

# A jump lands beside a piece that is this many steps away, so the sides stay further apart.
_CAPTURE_RANGE = 3
_FURTHEST = 20
# How much likelier a cell is for each piece that it touches, and for each step towards the enemy.
_COHESION, _ADVANCE = 2.4, 2.0

Mirror = Callable[[Cell], Cell | None]


def has_room(start: Position) -> bool:
    """Whether the sides are far enough apart for a head start to bring them closer."""
    return not within(_CAPTURE_RANGE + 2, start.pink) & start.blue


def head_start(start: Position, seed: int) -> Position:
    """Both sides gain the same number of pieces, in mirror image if the board has one.

    Neither can capture with its first move.
    """
    dice, position, mirror = Dice("hexx-head-start", seed), start, _mirror_of(start)
    while has_room(position) and (cell := _next_cell(position, Side.PINK, dice)):
        grown = position.painted(only(cell), Side.PINK.piece)
        twin = mirror(cell) if mirror else _next_cell(grown, Side.BLUE, dice)
        if not twin or twin not in grown.empty - within(_CAPTURE_RANGE, grown.pink):
            break
        position = grown.painted(only(twin), Side.BLUE.piece)
    return position


def _next_cell(position: Position, side: Side, dice: Dice) -> Cell | None:
    own, enemy = position.pieces(side), position.pieces(side.other)
    free = position.empty - within(_CAPTURE_RANGE, enemy)
    if not (cells := list(within(1, own) & free or within(2, own) & free)):
        return None
    zones = list(accumulate(range(_FURTHEST), lambda zone, _: within(1, zone), initial=enemy))
    weights = list(
        accumulate(
            _COHESION ** len(cell.near & own) * _ADVANCE ** sum(cell in zone for zone in zones)
            for cell in cells
        )
    )
    draw = dice.fraction() * weights[-1]
    return next(cell for cell, weight in zip(cells, weights, strict=True) if draw < weight)


def _mirror_of(start: Position) -> Mirror | None:
    """A half turn or a reflection that swaps the sides, and leaves the board as it is."""
    columns, heights = [c.column for c in start.cells], list(map(height_of, start.cells))
    across, down = min(columns) + max(columns), min(heights) + max(heights)
    mirrors: tuple[Mirror, ...] = (
        lambda cell: cell_at(across - cell.column, down - height_of(cell)),
        lambda cell: cell_at(across - cell.column, height_of(cell)),
        lambda cell: cell_at(cell.column, down - height_of(cell)),
    )
    for mirror in mirrors:
        images = (_image(cells, mirror) for cells in (start.pink, start.empty, start.black_holes))
        if tuple(images) == (start.blue, start.empty, start.black_holes):
            return mirror
    return None


def _image(cells: Cells, mirror: Mirror) -> Cells:
    return Cells(filter(None, map(mirror, cells)))
