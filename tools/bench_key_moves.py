"""Tests a review's key moves against those of a search ten times as deep as a usual grade's.

    .venv/bin/python -m tools.bench_key_moves [--games N] [--seed N]

The baseline gives every move a usual grade. A game takes about half a minute of processor time.
"""

import argparse
import sys
from collections import Counter
from itertools import cycle

from coverdisk import hexx
from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.requests import GRADING_NODES, ChooseMove, GradeMove
from coverdisk.engines.jobs import StopFlag
from coverdisk.engines.worker import BlockingEngines
from coverdisk.learning.analysis import Analysis
from coverdisk.learning.hexx.review import Review
from coverdisk.saved.hexx import SavedHexx
from coverdisk.storage.boards import presets

LEVELS = (3, 4), (4, 4), (2, 3), (5, 4), (3, 3)


def play(board: hexx.Board, levels: tuple[int, int], seed: int) -> SavedHexx:
    game, movers = hexx.Game.start(board, seed=seed), cycle(levels)
    while not game.outcome:
        request = ChooseMove(game.view, next(movers), seed)
        game, _ = game.play(service.answer(request, StopFlag(), compiled=True))
    return SavedHexx(game=game)


def reviewed(engines: BlockingEngines, saved: SavedHexx, nodes: int | None = None) -> Review:
    """With `nodes`, every move gets that many."""
    review = Review(engines, saved)
    analysis = review.analysis
    if nodes:
        moves = zip(review.games, review.moves, strict=False)
        analysis = Analysis(engines, [GradeMove(game.view, move, nodes) for game, move in moves])
    analysis.start()
    engines.wait()
    if not analysis.complete:
        sys.exit(analysis.failure)
    review.analysis.restore(analysis.answers)
    return review


def agreement(review: Review, deep: Review) -> Counter[str]:
    key_moves = {judged.number for judged in review.key_moves()}
    pairs = list(zip(review.all_judged(), deep.all_judged(), strict=True))
    return Counter(
        key_moves=sum(judged.number in key_moves for judged in deep.key_moves()),
        loss=sum(judged.loss for _, judged in pairs if judged.number in key_moves),
        labels=sum(ours.quality is theirs.quality for ours, theirs in pairs),
        error=sum(abs(ours.best_chance - theirs.best_chance) for ours, theirs in pairs),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=16, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    arguments = parser.parse_args()
    totals = {name: Counter[str]() for name in ("review", "baseline", "deep")}
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    with BlockingEngines() as engines:
        for seed, board, levels in zip(seeds, cycle(presets()), cycle(LEVELS)):
            saved = play(board, levels, seed)
            deep = reviewed(engines, saved, 10 * GRADING_NODES)
            totals["deep"].update(agreement(deep, deep))
            totals["review"].update(agreement(reviewed(engines, saved), deep))
            totals["baseline"].update(agreement(reviewed(engines, saved, GRADING_NODES), deep))
            whole = totals["deep"]
            print(f"After {board.name}, {whole['labels']} moves in all:")
            for name in "review", "baseline":
                total = totals[name]
                print(
                    f"  {name:9}{total['key_moves']} of {whole['key_moves']} key moves, "
                    f"{total['loss'] / (whole['loss'] or 1):.1%} of their loss, "
                    f"{total['labels'] / whole['labels']:.1%} of the labels, "
                    f"chances out by {total['error'] / whole['labels']:.2%}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
