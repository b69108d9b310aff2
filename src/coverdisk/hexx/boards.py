"""A board is a starting position with the rules and the number of bonuses that suit it."""

from dataclasses import KW_ONLY, dataclass

from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.hexx.errors import SetupError
from coverdisk.hexx.grid import FRAME, Cell, Cells, within
from coverdisk.hexx.outcome import Rules
from coverdisk.hexx.position import Content, Position


@dataclass(frozen=True, slots=True)
class Board:
    name: str
    position: Position
    _: KW_ONLY
    rules: Rules = Rules.WB_HEXX
    bonuses: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.bonuses <= MAX_BONUSES:
            raise SetupError(f"a board has 0 to {MAX_BONUSES} bonuses, not {self.bonuses}")


def _named(names: str) -> Cells:
    return Cells(map(Cell.parse, names.split()))


def _laid_out(cells: Cells, *, pink: str, blue: str, black_holes: str) -> Position:
    return (
        Position(empty=cells)
        .painted(_named(pink), Content.PINK)
        .painted(_named(blue), Content.BLUE)
        .painted(_named(black_holes), Content.BLACK_HOLE)
    )


CLASSIC = Board("Classic", _laid_out(FRAME, pink="a7", blue="q7", black_holes="i7"), bonuses=15)
HEXXAGON = Board(
    "Hexxagon",
    _laid_out(within(4, _named("i7")), pink="e5 m5 i11", blue="i3 e9 m9", black_holes="i6 h8 j8"),
    rules=Rules.HEXXAGON,
)
