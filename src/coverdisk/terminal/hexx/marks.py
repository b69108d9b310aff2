"""What each cell shows. Every mark is a character as well as a colour."""

from dataclasses import dataclass, field

from coverdisk.client.hexx.picker import Picker
from coverdisk.hexx import BonusFound, Cell, Converted, Event, Landed, Move, Side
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
class Marks:
    cursor: Cell | None = None
    rings: dict[Cell, str] = field(default_factory=dict)
    brackets: dict[Cell, str] = field(default_factory=dict)


def marks_for(
    events: tuple[Event, ...], picker: Picker | None, hint: Move | None, cursor: Cell | None
) -> Marks:
    """A cell has room for one pair of brackets, so the more pressing are put in later."""
    marks = Marks(cursor)
    for event in reversed(events):
        match event:
            case BonusFound(cells=cells):
                marks.brackets.update(dict.fromkeys(cells, BONUS))
            case Converted(cells=cells):
                marks.brackets.update(dict.fromkeys(cells, TAKEN) | marks.brackets)
            case Landed(move=move):
                marks.brackets.update(dict.fromkeys(_ends_of(move), LAST_MOVE))
    if hint:
        marks.brackets.update(dict.fromkeys(_ends_of(hint), HINT))
    if picker:
        marks.rings.update(dict.fromkeys(picker.duplicates, DUPLICATE))
        marks.rings.update(dict.fromkeys(picker.jumps, JUMP))
        marks.brackets.update(dict.fromkeys(picker.risky, RISKY))
        if preview := cursor and picker.preview(cursor):
            marks.brackets.update(dict.fromkeys(preview.captures, AT_STAKE))
        if picker.selected:
            marks.brackets[picker.selected] = SELECTED
    return marks


def _ends_of(move: Move) -> list[Cell]:
    return [move.source, move.target] if move.source else [move.target]
