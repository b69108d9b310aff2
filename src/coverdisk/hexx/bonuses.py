"""The four bonuses: where they hide, and what each one does."""

from dataclasses import replace
from enum import Enum

from coverdisk.hexx.grid import FRAME, NO_CELLS, Cell, Cells, height_of, only, within
from coverdisk.hexx.moves import Move
from coverdisk.hexx.position import Content, Position, Side
from coverdisk.seeding import Dice

MAX_BONUSES = 15


class Bonus(Enum):
    EXPLODE = "explode"
    IMPLODE = "implode"
    LINE_FILL = "line-fill"
    COLLAPSING_STAR = "collapsing-star"


ALL_KINDS = tuple(Bonus)


def hiding_places(start: Position) -> Cells:
    """Where a new game may hide a bonus: out of reach of every first move."""
    return start.empty - within(2, start.pink | start.blue)


def hide(
    start: Position, count: int, seed: int, kinds: tuple[Bonus, ...] = ALL_KINDS
) -> dict[Cell, Bonus]:
    dice, free = Dice("hexx-bonuses", seed), list(hiding_places(start))
    hidden = {}
    for _ in range(min(count, len(free))):
        cell = free.pop(dice.below(len(free)))
        hidden[cell] = kinds[dice.below(len(kinds))]
    return hidden


def shape_of(bonus: Bonus, centre: Cell) -> Cells:
    """The cells of the frame that a bonus reaches, less its centre."""
    match bonus:
        case Bonus.EXPLODE | Bonus.IMPLODE:
            return centre.near | centre.far
        case Bonus.LINE_FILL:
            level = Cells(cell for cell in FRAME if height_of(cell) == height_of(centre))
            return level - only(centre)
        case Bonus.COLLAPSING_STAR:
            # A far cell that is not straight along one of the three axes is a tip of the star.
            def is_tip(cell: Cell) -> bool:
                across, down = cell.column - centre.column, height_of(cell) - height_of(centre)
                return abs(across) == 1 or down == 0

            return centre.near | Cells(filter(is_tip, centre.far))


def set_off(bonus: Bonus, position: Position, move: Move, side: Side) -> tuple[Position, Cells]:
    """Apply a bonus once `side` has landed on it. Returns the result and the cells it reached."""
    reached = shape_of(bonus, move.target) & position.cells - position.black_holes
    match bonus:
        case Bonus.EXPLODE:
            spent = only(move.target) | (only(move.source) if move.source else NO_CELLS)
            position = position.painted(reached, side.piece).painted(spent, Content.EMPTY)
        case Bonus.IMPLODE:
            position = position.painted(reached, Content.EMPTY)
        case Bonus.LINE_FILL:
            position = position.painted(reached, side.piece)
        case Bonus.COLLAPSING_STAR:
            position = position.painted(reached, Content.BLACK_HOLE)
    return replace(position, quiet_moves=0), reached
