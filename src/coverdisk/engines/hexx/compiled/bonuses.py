"""The bonuses in compiled code, and the expected value of landing where one may be hidden."""

import math

from coverdisk.engines.hexx.compiled.board import Board, after, target_of
from coverdisk.engines.hexx.compiled.cellset import load, words_of
from coverdisk.engines.hexx.compiled.search import search
from coverdisk.engines.hexx.compiled.workspace import BONUS_KINDS, Workspace
from coverdisk.engines.hexx.scores import INFINITY, UNIT
from coverdisk.engines.jit import inlined, inner
from coverdisk.hexx import Bonus, Move, Position, Side
from coverdisk.hexx.bonuses import set_off
from coverdisk.hexx.grid import FRAME, index_of, only

# Even a won game is worth less than 1 to the network, which also counts the margin.
_MAX_LOGIT = 3.0


def tabulate_effects(work: Workspace) -> None:
    """Set off each bonus on each cell under the plain rules, and note what it does."""
    for cell in FRAME:
        alone = Position(pink=only(cell), blue=FRAME - only(cell))
        for kind, bonus in enumerate(Bonus):
            result, _ = set_off(bonus, alone, Move(cell), Side.PINK)
            changes = result.pink, result.empty, result.black_holes
            work["effects"][index_of(cell), kind] = tuple(map(words_of, changes))


@inlined
def with_bonus(work: Workspace, landed: Board, cell: int, kind: int) -> Board:
    """Set off a bonus on `cell`. `landed` is the board after the move, so the mover is `yours`."""
    effect = work.effects[cell, kind]
    cells = landed.mine | landed.yours | landed.empty
    won, emptied = load(effect.won) & cells, load(effect.emptied) & cells
    changed = won | emptied | load(effect.swallowed)
    return Board(
        landed.mine - changed,
        landed.yours - changed | won,
        landed.empty - changed | emptied,
        0,
    )


@inner
def _worth_to_mover(work: Workspace, board: Board, depth: int) -> float:
    logit = -search(work, board, depth, -INFINITY, INFINITY, 1) / UNIT
    return 1 / (1 + math.exp(-min(max(logit, -_MAX_LOGIT), _MAX_LOGIT)))


@inner
def expected_bonus(work: Workspace, board: Board, move: int, depth: int) -> int:
    """What a possible bonus adds to the move's score, from a search of `depth` for each kind."""
    cell = target_of(move)
    if cell not in load(work.unexplored):
        return 0
    landed = after(board, move)
    plain = expected = _worth_to_mover(work, landed, depth)
    for kind in range(BONUS_KINDS):
        found = _worth_to_mover(work, with_bonus(work, landed, cell, kind), depth)
        expected += (found - plain) * work.bonus_odds / BONUS_KINDS
    return int(UNIT * math.log(expected * (1 - plain) / (plain * (1 - expected))))
