"""What the search's numbers mean. A score is always for the side to move."""

from coverdisk.hexx import Position

UNIT = 1000
"""An estimate is the network's logit of the game's worth, in thousandths."""
DECISIVE = 2 * UNIT
MAX_ESTIMATE = 8 * UNIT
SHUFFLING = 4 * UNIT
"""The penalty for an idle jump by a side that has safe cells to fill."""

WIN = 30_000
"""A proven win scores this, less the number of moves that it takes."""
PROVEN = 29_000
INFINITY = WIN + 1


def moves_to_the_end(score: int) -> int | None:
    """How many moves of its own a proven score is from the end: negative for the loser."""
    if abs(score) < PROVEN:
        return None
    return (WIN - score + 1) // 2 if score > 0 else -((WIN + score) // 2)


def piece_worth(position: Position) -> int:
    """Roughly what one more piece adds to an estimate in an even game."""
    return 5 * UNIT // (len(position.empty) + 20)
