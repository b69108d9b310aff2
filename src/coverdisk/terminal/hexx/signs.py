"""What each cell shows. Every sign is a character as well as a colour."""

from dataclasses import dataclass, field

from coverdisk.client.hexx.highlights import Highlights
from coverdisk.hexx import BonusFound, Cell, Converted, Landed, Move, Side
from coverdisk.terminal.kit.palette import BLUE, PINK

PIECES = {Side.PINK: "●", Side.BLUE: "◇"}
COLOURS = {Side.PINK: PINK, Side.BLUE: BLUE}
BLACK_HOLE, DUPLICATE, JUMP = "@", "+", "^"
# These stand on either side of what a cell holds.
SELECTED, LAST_MOVE, TAKEN, BONUS, AT_STAKE, HINT, RISKY = "[]", "()", "‹›", "**", "××", "»«", "!!"

LEGEND = {
    f"{DUPLICATE} {JUMP}": "Duplicate here (blue), or jump here (pink)",
    " ".join(SELECTED): "The selected piece",
    f"{' '.join(LAST_MOVE)}  {' '.join(TAKEN)}  {' '.join(BONUS)}": (
        "The last move, what it took, and its bonus"
    ),
    " ".join(AT_STAKE): "What the move under the cursor would take",
    " ".join(RISKY): "After this move you could be left with none",
    " ".join(HINT): "The hint",
    BLACK_HOLE: "A black hole",
}


@dataclass(frozen=True, slots=True)
class Signs:
    cursor: Cell | None = None
    rings: dict[Cell, str] = field(default_factory=dict)
    brackets: dict[Cell, str] = field(default_factory=dict)


def signs_for(shown: Highlights, cursor: Cell | None) -> Signs:
    """A cell has room for one pair of brackets, so the more pressing are put in later."""
    signs = Signs(cursor)
    for event in reversed(shown.last_events):
        match event:
            case BonusFound(cells=cells):
                signs.brackets.update(dict.fromkeys(cells, BONUS))
            case Converted(cells=cells):
                signs.brackets.update(dict.fromkeys(cells, TAKEN) | signs.brackets)
            case Landed(move=move):
                signs.brackets.update(dict.fromkeys(_ends_of(move), LAST_MOVE))
    signs.rings.update(
        dict.fromkeys(shown.duplicates, DUPLICATE) | dict.fromkeys(shown.jumps, JUMP)
    )
    for marked, brackets in (
        (_ends_of(shown.arrow) if shown.arrow else (), HINT),
        (shown.risky, RISKY),
        (shown.captures, AT_STAKE),
        ([shown.selected] if shown.selected else (), SELECTED),
    ):
        signs.brackets.update(dict.fromkeys(marked, brackets))
    return signs


def _ends_of(move: Move) -> list[Cell]:
    return [move.source, move.target] if move.source else [move.target]
