"""What happened in a move. Animation, sound and words all follow this one list."""

from dataclasses import dataclass

from coverdisk.hexx.bonuses import Bonus
from coverdisk.hexx.grid import Cell, Cells
from coverdisk.hexx.moves import Move
from coverdisk.hexx.outcome import Outcome
from coverdisk.hexx.position import Position, Side


@dataclass(frozen=True, slots=True)
class Landed:
    """`origin` is the cell jumped from, or the piece that a duplicate budded from."""

    side: Side
    move: Move
    origin: Cell


@dataclass(frozen=True, slots=True)
class Converted:
    """The pieces on `cells` now belong to `side`."""

    side: Side
    cells: Cells


@dataclass(frozen=True, slots=True)
class BonusFound:
    """A bonus went off on `cell` and reached `cells`, turning `before` into `after`."""

    side: Side
    bonus: Bonus
    cell: Cell
    cells: Cells
    before: Position
    after: Position


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome


Event = Landed | Converted | BonusFound | Ended


def found_bonus(events: tuple[Event, ...]) -> BonusFound | None:
    """The bonus that a move set off."""
    return next((event for event in events if isinstance(event, BonusFound)), None)
