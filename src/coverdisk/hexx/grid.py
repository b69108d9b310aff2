"""The frame of 229 hexagons that every board is cut from, and sets of its cells."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from coverdisk.errors import quoted
from coverdisk.hexx.errors import NotationError

COLUMNS = 17
ROWS = 14
COLUMN_NAMES = "abcdefghijklmnopq"
# A set of cells is an integer with the bit STRIDE * column + row for each. The spare bit at the
# foot of each column keeps a shift from carrying one column into the next.
STRIDE = ROWS + 1


def rows_in(column: int) -> int:
    return ROWS if column % 2 else ROWS - 1


@dataclass(frozen=True, order=True, slots=True)
class Cell:
    """One hexagon. Column and row count from 0, so `a1` is `Cell(0, 0)`."""

    column: int
    row: int

    def __post_init__(self) -> None:
        if not (0 <= self.column < COLUMNS and 0 <= self.row < rows_in(self.column)):
            raise NotationError(f"there is no cell at column {self.column}, row {self.row}")

    @staticmethod
    def parse(text: str) -> Cell:
        if cell := _BY_NAME.get(text.strip().lower()):
            return cell
        raise NotationError(f"there is no cell {quoted(text)}")

    @property
    def near(self) -> Cells:
        """The cells that touch this one."""
        return _rings(index_of(self))[0]

    @property
    def far(self) -> Cells:
        """The cells two steps away."""
        return _rings(index_of(self))[1]

    def __str__(self) -> str:
        return f"{COLUMN_NAMES[self.column]}{self.row + 1}"

    def __repr__(self) -> str:
        return f"Cell.parse('{self}')"


class Cells:
    """An immutable set of cells, with `&`, `|`, `-`, `in`, `len` and iteration."""

    __slots__ = ("_bits",)

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        self._bits = 0
        for cell in cells:
            self._bits |= 1 << index_of(cell)

    def __and__(self, other: Cells) -> Cells:
        return from_bits(self._bits & other._bits)

    def __or__(self, other: Cells) -> Cells:
        return from_bits(self._bits | other._bits)

    def __sub__(self, other: Cells) -> Cells:
        return from_bits(self._bits & ~other._bits)

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, Cell) and bool(self._bits >> index_of(cell) & 1)

    def __iter__(self) -> Iterator[Cell]:
        bits = self._bits
        while bits:
            lowest = bits & -bits
            yield _BY_INDEX[lowest.bit_length() - 1]
            bits ^= lowest

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __bool__(self) -> bool:
        return self._bits != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cells) and self._bits == other._bits

    def __hash__(self) -> int:
        return hash(self._bits)

    def __repr__(self) -> str:
        return f"<Cells {' '.join(map(str, self))}>"


def index_of(cell: Cell) -> int:
    return STRIDE * cell.column + cell.row


def cell_of(index: int) -> Cell:
    return _BY_INDEX[index]


def to_bits(cells: Cells) -> int:
    return cells._bits


def from_bits(bits: int) -> Cells:
    cells = object.__new__(Cells)
    cells._bits = bits
    return cells


def only(cell: Cell) -> Cells:
    return from_bits(1 << index_of(cell))


def names_of(cells: Cells) -> list[str]:
    """`str` of each cell, without the cost of visiting it."""
    names, bits = [], cells._bits
    while bits:
        index = bits.bit_length() - 1
        names.append(_NAMES[index])
        bits ^= 1 << index
    return names[::-1]


@cache
def ring_names() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """The near ring and the far ring of every cell, all by name."""
    near = {name: names_of(cell.near) for name, cell in _BY_NAME.items()}
    return near, {name: names_of(cell.far) for name, cell in _BY_NAME.items()}


def within(steps: int, cells: Cells) -> Cells:
    """Every cell of the frame that is at most `steps` from one of `cells`."""
    bits = cells._bits
    for _ in range(steps):
        sideways = bits | (bits & LOW_COLUMNS._bits) << 1 | (bits & HIGH_COLUMNS._bits) >> 1
        bits = (
            bits | bits << 1 | bits >> 1 | sideways << STRIDE | sideways >> STRIDE
        ) & FRAME._bits
    return from_bits(bits)


def height_of(cell: Cell) -> int:
    """How far down the frame a cell is, in half cells: `b1` is at 0, `a1` at 1, `b2` at 2."""
    return 2 * cell.row + 1 - cell.column % 2


def cell_at(column: int, height: int) -> Cell | None:
    row, between_cells = divmod(height - 1 + column % 2, 2)
    inside = 0 <= column < COLUMNS and 0 <= row < rows_in(column)
    return cell_of(STRIDE * column + row) if inside and not between_cells else None


@cache
def _rings(index: int) -> tuple[Cells, Cells]:
    centre = from_bits(1 << index)
    return within(1, centre) - centre, within(2, centre) - within(1, centre)


_ALL = [Cell(column, row) for column in range(COLUMNS) for row in range(rows_in(column))]
_BY_INDEX = {index_of(cell): cell for cell in _ALL}
_BY_NAME = {str(cell): cell for cell in _ALL}
_NAMES = {index_of(cell): str(cell) for cell in _ALL}

NO_CELLS = Cells()
FRAME = Cells(_ALL)
HIGH_COLUMNS = Cells(cell for cell in _ALL if cell.column % 2)
LOW_COLUMNS = FRAME - HIGH_COLUMNS
