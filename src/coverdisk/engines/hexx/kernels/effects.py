"""What each bonus does. It is read from the plain rules, as the engine is compiled."""

import numpy as np

from coverdisk.engines.compiler.jit import inlined
from coverdisk.engines.hexx.encoding import CELLS, words_of
from coverdisk.engines.hexx.kernels.board import Board, only, source_of, target_of
from coverdisk.engines.hexx.kernels.cellset import Words, load
from coverdisk.hexx import Bonus, Cells, Move, Position, Side
from coverdisk.hexx.bonuses import set_off
from coverdisk.hexx.grid import FRAME, index_of

BONUS_KINDS = len(Bonus)


def _tabulate_effects() -> Words:
    """Set off each bonus on each cell under the plain rules, and note what it does."""
    effects = np.zeros((CELLS, BONUS_KINDS, 3, 4), np.uint64)
    for cell in FRAME:
        alone = Position(pink=Cells([cell]), blue=FRAME - Cells([cell]))
        for kind, bonus in enumerate(Bonus):
            result, _ = set_off(bonus, alone, Move(cell), Side.PINK)
            changes = result.pink, result.empty, result.black_holes
            effects[index_of(cell), kind] = tuple(map(words_of, changes))
    return effects


_EFFECTS = _tabulate_effects()
_WON, _EMPTIED, _SWALLOWED = range(3)


@inlined
def with_bonus(landed: Board, move: int, kind: int) -> Board:
    """Set off a bonus where `move` landed. `landed` is the board after it: the mover is `yours`."""
    effect = _EFFECTS[target_of(move), kind]
    cells = landed.mine | landed.yours | landed.empty
    emptied = load(effect[_EMPTIED]) & cells
    if target_of(move) in emptied:  # An explosion also empties the cell jumped from.
        emptied = emptied | only(source_of(move))
    won = load(effect[_WON]) & cells - emptied
    changed = won | emptied | load(effect[_SWALLOWED])
    return Board(
        landed.mine - changed,
        landed.yours - changed | won,
        landed.empty - changed | emptied,
        0,
    )
