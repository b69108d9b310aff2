import pytest

from coverdisk.engines.cracker.reasons import solve
from coverdisk.learning.cracker.puzzles import GRADES, make_puzzle


@pytest.mark.parametrize("grade", GRADES, ids=lambda grade: grade.name)
def test_the_marks_leave_exactly_one_code_and_none_is_spare(grade):
    puzzles = [make_puzzle(grade, number) for number in (*range(1, 5), 10**12)]
    assert len({puzzle.clues for puzzle in puzzles}) == len(puzzles)
    for puzzle in puzzles:
        broken = {
            code: [clue for clue in puzzle.clues if not clue.allows(code)]
            for code in grade.size.codes()
        }
        assert [code for code in broken if not broken[code]] == [puzzle.code]
        assert all([clue] in broken.values() for clue in puzzle.clues)
        assert solve(puzzle.view).grade is grade.difficulty
        assert puzzle.view.guesses_left == 1 and not puzzle.outcome


def test_a_puzzles_number_names_it():
    assert make_puzzle(GRADES[1], 1) == make_puzzle(GRADES[1], 1)
    assert str(make_puzzle(GRADES[1], 1).code) == "2352"
