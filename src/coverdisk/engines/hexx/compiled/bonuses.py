"""The bonuses in compiled code, and the expected value of landing where one may be hidden."""

import math

from coverdisk.engines.hexx.compiled.board import Board, after, only, source_of, target_of
from coverdisk.engines.hexx.compiled.cellset import load, words_of
from coverdisk.engines.hexx.compiled.search import search
from coverdisk.engines.hexx.compiled.workspace import BONUS_KINDS, Workspace
from coverdisk.engines.hexx.scores import INFINITY, UNIT
from coverdisk.engines.jit import inlined, inner
from coverdisk.hexx import Bonus, Cells, Move, Position, Side
from coverdisk.hexx.bonuses import set_off
from coverdisk.hexx.grid import FRAME, index_of

# Even a won game is worth less than 1 to the network, which also counts the margin.
_MAX_LOGIT = 3.0


def tabulate_effects(work: Workspace) -> None:
    """Set off each bonus on each cell under the plain rules, and note what it does."""
    for cell in FRAME:
        alone = Position(pink=Cells([cell]), blue=FRAME - Cells([cell]))
        for kind, bonus in enumerate(Bonus):
            result, _ = set_off(bonus, alone, Move(cell), Side.PINK)
            changes = result.pink, result.empty, result.black_holes
            work["effects"][index_of(cell), kind] = tuple(map(words_of, changes))


@inlined
def with_bonus(work: Workspace, landed: Board, move: int, kind: int) -> Board:
    """Set off a bonus where `move` landed. `landed` is the board after it: the mover is `yours`."""
    effect = work.effects[target_of(move), kind]
    cells = landed.mine | landed.yours | landed.empty
    emptied = load(effect.emptied) & cells
    if target_of(move) in emptied:  # An explosion also empties the cell jumped from.
        emptied = emptied | only(source_of(move))
    won = load(effect.won) & cells - emptied
    changed = won | emptied | load(effect.swallowed)
    return Board(
        landed.mine - changed,
        landed.yours - changed | won,
        landed.empty - changed | emptied,
        0,
    )


@inner
def share_for_mover(work: Workspace, landed: Board, depth: int) -> float:
    """The score of the side that has just moved, from 0 to 1, so that it can be averaged."""
    logit = -search(work, landed, depth, -INFINITY, INFINITY, 1) / UNIT
    return 1 / (1 + math.exp(-min(max(logit, -_MAX_LOGIT), _MAX_LOGIT)))


@inner
def shares_after(work: Workspace, board: Board, move: int, depth: int) -> tuple[float, float]:
    """The mover's share if the move finds no bonus, and averaged over all that it may find."""
    landed = after(board, move)
    plain = expected = share_for_mover(work, landed, depth)
    for kind in range(BONUS_KINDS):
        found = share_for_mover(work, with_bonus(work, landed, move, kind), depth)
        expected += (found - plain) * work.bonus_odds / BONUS_KINDS
    return plain, expected


@inner
def expected_bonus(work: Workspace, board: Board, move: int, depth: int) -> int:
    """What a possible bonus adds to the move's score, from a search of `depth` for each kind."""
    if target_of(move) not in load(work.unexplored):
        return 0
    plain, expected = shares_after(work, board, move, depth)
    return int(UNIT * math.log(expected * (1 - plain) / (plain * (1 - expected))))
