"""A fixed set of searches, whose count of nodes changes whenever the search or its weights do."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.limits import Limits
from coverdisk.engines.jobs import StopFlag
from coverdisk.hexx import CLASSIC, HEXXAGON, Game
from coverdisk.hexx.game import View

_BOARDS = HEXXAGON, replace(CLASSIC, bonuses=0), CLASSIC
_POSITIONS_A_BOARD = 6
_LEVEL = 3  # It does not search, so no change to the search changes the positions.


@dataclass(frozen=True, slots=True)
class Bench:
    """`seconds` are of processor time."""

    positions: int
    nodes: int
    seconds: float


def run_bench(depth: int) -> Bench:
    views, searcher = list(_views()), service.searcher()
    began = time.process_time()
    nodes = sum(searcher.search(view, Limits(depth=depth), StopFlag()).nodes for view in views)
    return Bench(len(views), nodes, time.process_time() - began)


def _views() -> Iterator[View]:
    """Positions spread evenly through one game on each board."""
    for board in _BOARDS:
        game = Game.start(board, seed=1)
        while not game.outcome:
            game, _ = game.play(service.think(game.view, _LEVEL, 1, Limits(), StopFlag()).move)
        history = game.history()[:-1]
        for step in range(_POSITIONS_A_BOARD):
            yield history[len(history) * (2 * step + 1) // (2 * _POSITIONS_A_BOARD)].view
