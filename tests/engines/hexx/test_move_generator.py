"""The compiled rules of movement against the plain ones."""

from dataclasses import replace

import pytest

from coverdisk import hexx
from coverdisk.engines.hexx.counting import count_sequences, perft
from coverdisk.engines.hexx.encoding import MAX_MOVES, decoded, encoded, packed
from coverdisk.hexx.bonuses import set_off
from coverdisk.hexx.grid import from_bits
from coverdisk.hexx.moves import after, moves_in
from coverdisk.hexx.outcome import outcome_of
from tests.playing import played, random_board

COUNTS = {
    hexx.CLASSIC: [1, 11, 121, 2_068, 35_344, 798_436, 18_037_009],
    hexx.HEXXAGON: [1, 24, 570, 16_548, 476_406, 15_882_279, 526_574_061],
}


@pytest.fixture(scope="module")
def compiled():
    """The inner functions, wrapped so that Python can call them."""
    import numpy as np
    from numba import njit

    from coverdisk.engines.hexx.kernels import board as rules
    from coverdisk.engines.hexx.kernels.cellset import word
    from coverdisk.engines.hexx.kernels.effects import with_bonus

    @njit
    def words(board):
        sets = board.mine, board.yours, board.empty
        return [word(cells, index) for cells in sets for index in range(4)], board.quiet_moves

    @njit
    def expand(position, moves):
        board = rules.unpacked(position)
        count = rules.list_moves(board, board.empty, moves)
        children = [(move, words(rules.after(board, move))) for move in moves[:count]]
        margins = rules.final_margin(board, False), rules.final_margin(board, True)
        return children, rules.is_over(board), margins

    @njit
    def lucky(landed, move, kind):
        return words(with_bonus(rules.unpacked(landed), move, kind))

    def seen(board):
        numbers, quiet_moves = board
        data = np.array(numbers, np.uint64).tobytes()
        sets = (from_bits(int.from_bytes(data[at : at + 32], "little")) for at in (0, 32, 64))
        return *sets, quiet_moves

    class Compiled:
        def expand(self, position):
            moves = np.empty(MAX_MOVES, np.uint16)
            children, over, margins = expand(np.array(packed(position), np.uint64), moves)
            return [(decoded(move), seen(child)) for move, child in children], over, margins

        def with_bonus(self, landed, move, kind):
            return seen(lucky(np.array(packed(landed), np.uint64), encoded(move), kind))

    return Compiled()


def as_seen(position):
    mine, yours = position.pieces(position.turn), position.pieces(position.turn.other)
    return mine, yours, position.empty, position.quiet_moves


def positions():
    for seed in range(25):
        board = random_board(seed)
        yield replace(board.position, quiet_moves=2 * seed + 2)
        yield played(board, moves=12, seed=seed).position


@pytest.mark.parametrize("board", COUNTS, ids=lambda board: board.name)
def test_perft_gives_the_whole_table(board):
    assert [count_sequences(board.position, depth) for depth in range(7)] == COUNTS[board]


def test_perft_stops_at_the_end_of_the_game():
    for quiet_moves in 48, 49, 50:
        position = replace(hexx.HEXXAGON.position, quiet_moves=quiet_moves)
        assert perft(position, 3) == count_sequences(position, 3) < COUNTS[hexx.HEXXAGON][3]


def test_moves_and_their_results_agree_on_random_boards(compiled):
    for position in positions():
        children, _, _ = compiled.expand(position)
        expected = {move: as_seen(after(position, move)) for move in moves_in(position)}
        assert len(children) == len(expected)
        assert dict(children) == expected


def test_every_ending_agrees_under_both_rules(compiled):
    met = set()
    for whole in positions():
        for kept in 0, 1, 3, 229:
            position = replace(whole, empty=hexx.Cells(list(whole.empty)[:kept]))
            _, over, margins = compiled.expand(position)
            for rules, margin in zip(hexx.Rules, margins, strict=True):
                outcome = outcome_of(position, rules)
                assert over == bool(outcome)
                if outcome:
                    met.add(outcome.reason)
                    mover = position.turn
                    winner = mover if margin > 0 else mover.other if margin < 0 else None
                    assert winner is outcome.winner
    assert met == set(hexx.Ending)


def test_the_search_imagines_each_bonus_as_the_rules_apply_it(compiled):
    for position in list(positions())[:12]:
        for move in moves_in(position)[::9]:
            landed = after(position, move)
            for kind, bonus in enumerate(hexx.Bonus):
                expected, _ = set_off(bonus, landed, move, position.turn)
                assert compiled.with_bonus(landed, move, kind) == as_seen(expected)
