"""Games of the engine against itself, turned into examples to learn from."""

import math

import numpy as np
from numpy.typing import NDArray

from coverdisk.engines.hexx.compiled.board import encoded, packed
from coverdisk.engines.hexx.compiled.cellset import words_of
from coverdisk.engines.hexx.limits import Limits
from coverdisk.engines.hexx.odds import bonus_odds
from coverdisk.engines.hexx.scores import PROVEN, UNIT
from coverdisk.engines.hexx.searcher import Searcher
from coverdisk.engines.jobs import StopFlag
from coverdisk.hexx import Ending, Game, Rules
from tools.hexx_training.boards import SYLLABUS, made_up_board

Examples = NDArray[np.void]
EXAMPLE = np.dtype(
    [
        ("position", np.uint64, 13),
        ("unexplored", np.uint64, 4),
        ("bonus_odds", np.float32),
        ("hexxagon_rules", np.bool_),
        ("best_move", np.uint16),
        ("worth", np.float32),  # From -1 to 1, for the side to move.
    ],
    align=True,
)

_HINDSIGHT = 0.92  # The λ of TD(λ): how much a surprise one move later still counts.
_LONGEST_GAME = 700


def play(searcher: Searcher, nodes: int, count: int, random: np.random.Generator) -> Examples:
    """At least `count` examples, from whole games."""
    played, games = dict.fromkeys(SYLLABUS, 0), []
    while sum(played.values()) < count:
        board = min(SYLLABUS, key=lambda board: played[board] / SYLLABUS[board])
        start = Game.start(board or made_up_board(random), seed=int(random.integers(1 << 62)))
        games.append(_play_game(searcher, start, Limits(nodes=nodes), random))
        played[board] += len(games[-1])
    return np.concatenate(games, dtype=EXAMPLE)


def _play_game(
    searcher: Searcher, game: Game, limits: Limits, random: np.random.Generator
) -> Examples:
    # Some games have a careless side, so that the network sees lopsided positions too.
    slips = [0.02, 0.2 if random.random() < 0.15 else 0.02]
    random.shuffle(slips)
    opening, stop = random.integers(1, 7), StopFlag()
    rows, scores, strayed = [], [], []
    while not game.outcome and len(rows) < _LONGEST_GAME:
        view = game.view
        found = searcher.search(view, limits, stop)
        move = found.move
        if len(rows) < opening:
            moves = game.legal_moves()
            move = moves[random.integers(len(moves))]
        elif random.random() < slips[len(rows) % 2]:
            seed, noise = int(random.integers(1 << 62)), int(UNIT * random.random() ** 2)
            move = searcher.search(view, Limits(nodes=1), stop, seed=seed, noise=noise).move
        known = packed(view.position), words_of(view.unexplored), bonus_odds(view)
        rows.append((*known, view.rules is Rules.HEXXAGON, encoded(found.move), 0.0))
        scores.append(found.score)
        strayed.append(move != found.move or move.target in game.hidden_bonuses)
        game, _ = game.play(move)
    examples = np.array(rows, EXAMPLE)
    examples["worth"] = _with_hindsight(scores, strayed, _final_worth(game))
    return examples


def _final_worth(game: Game) -> float:
    """For the side to move. The margin counts for a part, as it says more than a bare result."""
    position = game.position
    margin = position.score(position.turn) - position.score(position.turn.other)
    result = 0
    if game.outcome and game.outcome.winner:
        result = 1 if game.outcome.winner is position.turn else -1
        if game.outcome.reason is Ending.SURROUNDED:
            margin -= len(position.empty)
    return 0.62 * result + 0.33 * math.tanh(3 * margin / len(position.cells - position.black_holes))


def _with_hindsight(scores: list[int], strayed: list[bool], final_worth: float) -> list[float]:
    """Correct each search's verdict by what came after it.

    A deliberate slip is no fault of the verdict. Nor is a bonus, whose odds the search weighed.
    """
    worths, later, surprise = [], final_worth, 0.0
    for score, slipped in zip(reversed(scores), reversed(strayed), strict=True):
        if abs(score) < PROVEN:
            expected = math.tanh(score / UNIT / 2)
        else:
            expected = math.copysign(max(abs(later), 0.62), score)
        surprise = _HINDSIGHT * ((0.0 if slipped else -later - expected) - surprise)
        worths.append(min(max(expected + surprise, -0.97), 0.97))
        later = expected
    return worths[::-1]
