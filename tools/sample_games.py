"""Believable games for benchmarks and screenshots."""

from coverdisk import hexx
from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.requests import ChooseMove
from coverdisk.engines.jobs import StopFlag
from coverdisk.saved.hexx import SavedHexx


def classic_game(*, moves: int, seed: int = 7) -> SavedHexx:
    """Level 3 against itself, which needs no compiled code."""
    game = hexx.Game.start(hexx.CLASSIC, seed=seed)
    for number in range(moves):
        if not game.outcome:
            request = ChooseMove(game.view, 3, seed + number)
            game, _ = game.play(service.answer(request, StopFlag(), compiled=False))
    return SavedHexx(game=game, board_name=hexx.CLASSIC.name)
