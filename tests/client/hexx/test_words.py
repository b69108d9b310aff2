import pytest

from coverdisk.client.hexx import words
from coverdisk.hexx import Bonus, Cell, Game, Move, Rules
from coverdisk.storage.board_text import parse_board


def after(rows, move, **options):
    game = Game.from_position(parse_board(rows, "Test").position, **options)
    return words.report(game.play(Move.parse(move))[0])


@pytest.mark.parametrize(
    ("blue", "result"),
    [
        ("B", "Pink wins 2–1"),
        ("BBB", "Pink wins from behind, at 2–3"),
        ("BBBB", "Stalemate at 4–2"),
    ],
)
def test_under_hexxagon_rules_the_score_is_the_pieces_and_the_total_is_explained(blue, result):
    told = after(f"P.---{blue}\n..", "b1", rules=Rules.HEXXAGON)
    assert told.startswith(result)
    assert told.endswith("with no move left. With 2 empty cells, Pink's total is 4.")


@pytest.mark.parametrize(
    ("bonus", "tally"),
    [(Bonus.LINE_FILL, "(Pink\xa0+2, Blue\xa0−1)"), (Bonus.IMPLODE, "(Pink\xa0−1)")],
)
def test_a_bonus_tells_what_each_side_gained_or_lost(bonus, tally):
    assert tally in after("P....BB\n.......", "b1", bonuses={Cell.parse("b1"): bonus})
