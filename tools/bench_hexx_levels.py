"""Measures the levels against two simple players and one another, and the balance of each preset.

    .venv/bin/python -m tools.bench_hexx_levels gentle
    .venv/bin/python -m tools.bench_hexx_levels ladder --levels 2 3 4 5 6 7 8
    .venv/bin/python -m tools.bench_hexx_levels ladder --levels 1.5 2 2.5 3 --step 0.5
    .venv/bin/python -m tools.bench_hexx_levels presets

The levels count nodes and not time, so the results are the same on every machine.
"""

import argparse
import random
from collections.abc import Callable

from coverdisk.arena.match import play_match
from coverdisk.arena.players import LevelPlayer, Player
from coverdisk.arena.rating import rate
from coverdisk.engines.hexx.levels import DEFAULT_LEVEL, LEVELS
from coverdisk.hexx import Board, Game, Move, Position, Rules
from coverdisk.hexx.game import View
from coverdisk.hexx.moves import captures, moves_in
from coverdisk.storage.boards import find_board, presets

BALANCE_LEVEL = 5


class SimplePlayer:
    """Plays any of the moves that it likes most."""

    def __init__(self, name: str, liking: Callable[[Position, Move], int]) -> None:
        self.name, self._liking, self._chance = name, liking, random.Random()

    def start_game(self, rules: Rules, seed: int) -> None:
        self._chance.seed(seed)

    def choose(self, view: View) -> Move:
        return max(
            moves_in(view.position),
            key=lambda move: self._liking(view.position, move) + self._chance.random(),
        )

    def close(self) -> None:
        pass


RANDOM = SimplePlayer("random", lambda position, move: 0)
GREEDY = SimplePlayer(
    "greedy", lambda position, move: 2 * len(captures(position, move.target)) + (not move.is_jump)
)


def report(first: Player, second: Player, boards: list[Board], games: int) -> None:
    points = []
    for board in boards:
        results = play_match(first, second, board, games=games, seed=1)
        points += [result.points for result in results]
        print(f"{board.name:10} {first.name} against {second.name}: {rate(points[-games:])}")
    print(f"{'Together':10} {first.name} against {second.name}: {rate(points)}", flush=True)


def report_balance(board: Board, games: int, level: float) -> None:
    """From the board's own start, since an opening of random moves would hide its bias."""
    player, points, moves = LevelPlayer(level), 0.0, 0
    for seed in range(games):
        game = Game.start(board, seed=seed)
        player.start_game(board.rules, seed)
        while not game.outcome:
            game, _ = game.play(player.choose(game.view))
            moves += 1
        winner = game.outcome.winner
        points += 0.5 if winner is None else winner is board.position.turn
    share = f"{points / games:.1%} to the first player"
    print(f"{board.name:10} {share}, {moves / games:.0f} moves a game", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("gentle", "ladder", "presets"))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--boards", nargs="+", type=find_board)
    parser.add_argument("--levels", nargs="+", type=float)
    parser.add_argument("--step", type=float, default=1, help="how much weaker a ladder's rival is")
    arguments = parser.parse_args()
    boards, games = arguments.boards or presets()[:2], arguments.games
    if arguments.what == "gentle":
        for level, rival in (1, RANDOM), (1, GREEDY), (DEFAULT_LEVEL, GREEDY):
            report(LevelPlayer(level), rival, boards, games)
    elif arguments.what == "ladder":
        for level in arguments.levels or list(LEVELS)[1:]:
            report(LevelPlayer(level), LevelPlayer(level - arguments.step), boards, games)
    else:
        for level in arguments.levels or [BALANCE_LEVEL]:
            for board in arguments.boards or presets():
                report_balance(board, games, level)


if __name__ == "__main__":
    main()
