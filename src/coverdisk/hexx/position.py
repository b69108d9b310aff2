"""What stands on each cell and whose turn it is, and how that is written down."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

from coverdisk.errors import quoted
from coverdisk.hexx.errors import NotationError, SetupError
from coverdisk.hexx.grid import (
    COLUMN_NAMES,
    COLUMNS,
    NO_CELLS,
    ROWS,
    STRIDE,
    Cell,
    Cells,
    rows_in,
    to_bits,
    within,
)


class Content(Enum):
    """What a place in the frame holds. The value is its mark in a written position."""

    PINK = "P"
    BLUE = "B"
    EMPTY = "."
    BLACK_HOLE = "@"
    NO_CELL = "-"


_MARKS = str.maketrans("12340", "".join(content.value for content in Content))


class Side(Enum):
    PINK = "pink"
    BLUE = "blue"

    @property
    def other(self) -> Side:
        return Side.BLUE if self is Side.PINK else Side.PINK

    @property
    def piece(self) -> Content:
        return Content.PINK if self is Side.PINK else Content.BLUE

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """A board as both players see it. `quiet_moves` counts from the last duplicate or bonus."""

    pink: Cells = NO_CELLS
    blue: Cells = NO_CELLS
    empty: Cells = NO_CELLS
    black_holes: Cells = NO_CELLS
    turn: Side = Side.PINK
    quiet_moves: int = 0

    def __post_init__(self) -> None:
        listed = len(self.pink) + len(self.blue) + len(self.empty) + len(self.black_holes)
        if listed != len(self.cells):
            raise SetupError("a cell cannot hold two things at once")

    @staticmethod
    def parse(text: str) -> Position:
        parts = text.split()
        if len(parts) != 3:
            raise NotationError(
                "a position has three parts (the rows, the side to move and the number of moves "
                f"since the last duplicate or bonus), and this has {len(parts)}"
            )
        rows, turn, quiet_moves = parts
        if turn.upper() not in ("P", "B"):
            raise NotationError(f"the side to move is P or B, not {quoted(turn)}")
        if not (quiet_moves.isascii() and quiet_moves.isdigit() and len(quiet_moves) < 10):
            raise NotationError(f"{quoted(quiet_moves)} is not a number of moves")
        found = _read_rows(rows.split("/"))
        return Position(
            pink=Cells(found[Content.PINK]),
            blue=Cells(found[Content.BLUE]),
            empty=Cells(found[Content.EMPTY]),
            black_holes=Cells(found[Content.BLACK_HOLE]),
            turn=Side.PINK if turn.upper() == "P" else Side.BLUE,
            quiet_moves=int(quiet_moves),
        )

    @property
    def cells(self) -> Cells:
        """Every cell that the board has."""
        return self.pink | self.blue | self.empty | self.black_holes

    def pieces(self, side: Side) -> Cells:
        return self.pink if side is Side.PINK else self.blue

    def score(self, side: Side) -> int:
        return len(self.pieces(side))

    def targets(self, side: Side) -> Cells:
        """The cells that a side could land on."""
        return within(2, self.pieces(side)) & self.empty

    def painted(self, cells: Cells, content: Content) -> Position:
        """This position with `content` on each of `cells`, whatever they held."""

        def repaint(held: Cells, kind: Content) -> Cells:
            return held | cells if kind is content else held - cells

        return replace(
            self,
            pink=repaint(self.pink, Content.PINK),
            blue=repaint(self.blue, Content.BLUE),
            empty=repaint(self.empty, Content.EMPTY),
            black_holes=repaint(self.black_holes, Content.BLACK_HOLE),
        )

    def __getitem__(self, cell: Cell) -> Content:
        if cell in self.empty:
            return Content.EMPTY
        if cell in self.pink:
            return Content.PINK
        if cell in self.blue:
            return Content.BLUE
        return Content.BLACK_HOLE if cell in self.black_holes else Content.NO_CELL

    def __str__(self) -> str:
        return f"{'/'.join(rows_of(self))} {self.turn.piece.value} {self.quiet_moves}"

    def __repr__(self) -> str:
        return f"Position.parse('{self}')"


def rows_of(position: Position) -> list[str]:
    """The 14 rows of 17 marks."""
    # Reading a set's bits as hexadecimal digits gives each place a digit to hold its content.
    sets = position.pink, position.blue, position.empty, position.black_holes
    digits = sum(n * int(f"{to_bits(cells):b}", 16) for n, cells in enumerate(sets, start=1))
    marks = f"{digits:0{STRIDE * COLUMNS}x}"[::-1].translate(_MARKS)
    return [marks[row::STRIDE] for row in range(ROWS)]


def _read_rows(rows: list[str]) -> dict[Content, list[Cell]]:
    if len(rows) != ROWS:
        raise NotationError(f"a position has {ROWS} rows, and this has {len(rows)}")
    contents = {content.value: content for content in Content}
    found: dict[Content, list[Cell]] = {content: [] for content in Content}
    for row, marks in enumerate(rows):
        if len(marks) != COLUMNS:
            raise NotationError(f"row {row + 1} has {len(marks)} marks instead of {COLUMNS}")
        for column, mark in enumerate(marks):
            content = contents.get(mark.upper())
            if content is Content.NO_CELL:
                continue
            place = f"row {row + 1}, column {COLUMN_NAMES[column]}"
            if content is None:
                raise NotationError(f"{place}: {quoted(mark)} is none of the marks P B . @ -")
            if row >= rows_in(column):
                raise NotationError(f"{place} is outside the frame, so its mark must be -")
            found[content].append(Cell(column, row))
    return found
