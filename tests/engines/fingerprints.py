"""What the engines must answer, however they were compiled. A browser can run this file too."""

from hashlib import sha256

from coverdisk import hexx
from coverdisk.arena.bench import run_bench
from coverdisk.engines.cracker.codesets import space_of
from coverdisk.engines.cracker.sizes import parse_size
from coverdisk.engines.cracker.solver import Solver
from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.limits import Limits
from coverdisk.engines.hexx.requests import ChooseMove
from coverdisk.engines.jobs import StopFlag

EXPECTED = {
    "bench": 2_008_922,
    "levels": {"4": "32e56a33", "5": "51bed918", "6": "93151dc4", "7": "e57e2fd5"},
    "totals": {"4x5": 2_463, "4x6": 5_625, "6x3": 2_649, "3x10": 5_242, "4x7n": 3_639},
}
_MOVES_BY_LEVEL = {"4": 120, "5": 120, "6": 120, "7": 12}


def fingerprints():
    return {
        "bench": run_bench(depth=11).nodes,
        "levels": {level: _digest_of_games(level) for level in _MOVES_BY_LEVEL},
        "totals": {size: _least_total(size) for size in EXPECTED["totals"]},
    }


def _digest_of_games(level):
    moves = []
    for board in hexx.CLASSIC, hexx.HEXXAGON:
        game = hexx.Game.start(board, seed=1)
        for _ in range(_MOVES_BY_LEVEL[level]):
            if not game.outcome:
                request = ChooseMove(game.view, int(level), seed=1)
                game, _ = game.play(service.answer(request, StopFlag(), compiled=True))
        moves += map(str, game.moves())
    return sha256(" ".join(moves).encode()).hexdigest()[:8]


def _least_total(size):
    return Solver(space_of(parse_size(size)), StopFlag()).exact().total


def stops_on_time():
    """The kernels can read Python's clock: nothing else would end this search."""
    view = hexx.Game.start(hexx.CLASSIC, seed=1).view
    return service.searcher().search(view, Limits(seconds=0.01), StopFlag()).move is not None
