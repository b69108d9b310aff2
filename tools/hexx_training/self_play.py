"""Sets up the training games, and gathers their positions."""

import numpy as np

from coverdisk.engines.hexx.encoding import CELLS, packed, words_of
from coverdisk.hexx import Bonus, Game, Rules
from coverdisk.hexx.grid import index_of
from tools.hexx_training import games
from tools.hexx_training.boards import Mix, made_up_board
from tools.hexx_training.games import EXAMPLE, NO_BONUS, Examples, Style
from tools.hexx_training.records import Weights, Workspace, new_workspace

_LONGEST_GAME = 900
_TABLE_ENTRIES = 1 << 11
# The shares of the games in which one side mostly duplicates, or often slips.
_DUPLICATORS, _CARELESS = 0.2, 0.1


class SelfPlay:
    def __init__(self, piece_count: Weights) -> None:
        self._work, self._counter = _workspace(), _workspace()
        self._counter["weights"] = piece_count

    def play(
        self,
        weights: Weights,
        mix: Mix,
        count: int,
        nodes: int,
        counters: float,
        random: np.random.Generator,
    ) -> Examples:
        """At least `count` examples, from whole games."""
        self._work["weights"] = weights
        examples = np.zeros(count + _LONGEST_GAME, EXAMPLE)
        played = dict.fromkeys(mix, 0)
        while (total := sum(played.values())) < count:
            board = min(mix, key=lambda board: played[board] / mix[board])
            start = Game.start(board or made_up_board(random), seed=int(random.integers(1 << 62)))
            room = examples[total : total + _LONGEST_GAME]
            played[board] += self._play_game(start, nodes, counters, room, random)
        return examples[:total]

    def _play_game(
        self, start: Game, nodes: int, counters: float, room: Examples, random: np.random.Generator
    ) -> int:
        work, counter = self._work, self._counter
        work["position"] = packed(start.position)
        work["unexplored"] = words_of(start.view.unexplored)
        work["hexxagon_rules"] = counter["hexxagon_rules"] = start.rules is Rules.HEXXAGON
        hidden = np.full(CELLS, NO_BONUS, np.int8)
        for cell, bonus in start.hidden_bonuses.items():
            hidden[index_of(cell)] = list(Bonus).index(bonus)
        styles = _styles(len(start.position.empty), counters, random)
        return int(games.play(work, counter, hidden, styles, nodes, room, random))


def _workspace() -> Workspace:
    work = new_workspace()
    work["next_check"] = np.iinfo(np.int64).max  # No limit ever interrupts a search.
    work["table_mask"] = _TABLE_ENTRIES - 1
    return work


def _styles(cells: int, counters: float, random: np.random.Generator) -> tuple[Style, Style]:
    usual = odd = Style(int(random.integers(1, 7)), 0, 0.0, 0.03)
    draw = random.random()
    if draw < counters:
        odd = usual._replace(counter_moves=int(random.integers(2 * cells)))
    elif draw < counters + _DUPLICATORS:
        odd = usual._replace(duplicates=random.random())
    elif draw < counters + _DUPLICATORS + _CARELESS:
        odd = usual._replace(slips=0.2)
    return (usual, odd) if random.random() < 0.5 else (odd, usual)
