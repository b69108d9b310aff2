"""When a game ends, and who has won."""

from dataclasses import dataclass
from enum import Enum

from coverdisk.hexx.position import Position, Side

NO_PROGRESS_LIMIT = 50


class Rules(Enum):
    """The two sets differ only in who wins when a player is surrounded."""

    WB_HEXX = "wb-hexx"
    HEXXAGON = "hexxagon"


class Ending(Enum):
    BOARD_FULL = "board-full"
    SURROUNDED = "surrounded"
    DEADLOCK = "deadlock"
    NO_PROGRESS = "no-progress"


@dataclass(frozen=True, slots=True)
class Outcome:
    """`winner` is None after a stalemate."""

    winner: Side | None
    reason: Ending


def final_totals(position: Position, rules: Rules) -> dict[Side, int]:
    """The scores at the end. Under Hexxagon's rules, surrounding also earns the empty cells."""
    totals, free = {side: position.score(side) for side in Side}, position.turn.other
    if rules is Rules.HEXXAGON and position.targets(free) and not position.targets(position.turn):
        totals[free] += len(position.empty)
    return totals


def outcome_of(position: Position, rules: Rules) -> Outcome | None:
    mover = position.turn
    lead = position.score(mover) - position.score(mover.other)

    def by_count(margin: int, reason: Ending) -> Outcome:
        return Outcome(mover if margin > 0 else mover.other if margin < 0 else None, reason)

    if not position.empty:
        return by_count(lead, Ending.BOARD_FULL)
    if not position.targets(mover):
        if not position.targets(mover.other):
            return by_count(lead, Ending.DEADLOCK)
        if rules is Rules.HEXXAGON:
            return by_count(lead - len(position.empty), Ending.SURROUNDED)
        return Outcome(mover.other, Ending.SURROUNDED)
    if position.quiet_moves >= NO_PROGRESS_LIMIT:
        return by_count(lead, Ending.NO_PROGRESS)
    return None
