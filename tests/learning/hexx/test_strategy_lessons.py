"""What the second tutorial claims, checked by the engine and by counting."""

import pytest

from coverdisk.hexx import Ending, Move, Side
from coverdisk.hexx.moves import after, captures
from coverdisk.learning.hexx.exercise import Phase
from coverdisk.learning.hexx.lessons import RULES_LESSONS
from coverdisk.learning.hexx.motifs import captures_open_to, largest_capture
from coverdisk.learning.hexx.strategy_lessons import STRATEGY_LESSONS
from coverdisk.learning.hexx.tutorial import LessonAttempt
from tests.client.fakes import FrontEnd
from tools.hexx_puzzles.middle_game import MARGIN, best_lines

FIND, FILL, DUPLICATE, SAFE, JUMP, GAP, KEEP, MAKE = STRATEGY_LESSONS


def moves_of(lesson, *, right):
    start = lesson.start
    return [move for move in start.legal_moves() if lesson.is_done(start.play(move)[0]) == right]


def taken(lesson, move):
    return len(captures(lesson.start.position, move.target))


def exposed(lesson, move):
    return largest_capture(Side.BLUE, after(lesson.start.position, move))


def in_hand(position, side=Side.PINK):
    return position.targets(side) - position.targets(side.other)


@pytest.mark.parametrize("lesson", STRATEGY_LESSONS, ids=lambda lesson: lesson.title)
def test_the_engine_puts_every_accepted_move_well_ahead_of_all_the_others(lesson):
    right = moves_of(lesson, right=True)
    *best, other = best_lines(lesson.start.view, len(right) + 1, 200_000)
    assert lesson.answer in right
    assert {line.move for line in best} == set(right)
    assert best[-1].chance - other.chance >= MARGIN


def test_the_tutorials_are_of_one_length():
    assert len(RULES_LESSONS) == len(STRATEGY_LESSONS)


def test_the_counts_in_the_lessons_on_holes():
    assert taken(FIND, FIND.answer) == 5
    assert all(move.target != FIND.answer.target for move in moves_of(FIND, right=False))
    assert captures_open_to(Side.BLUE, FILL.start.position)[FILL.answer.target] == 4
    assert (taken(FILL, FILL.answer), exposed(FILL, FILL.answer)) == (0, 2)
    assert all(exposed(FILL, move) >= 3 for move in moves_of(FILL, right=False))


def test_the_counts_in_the_lessons_on_duplicates():
    assert taken(DUPLICATE, DUPLICATE.answer) == 3
    assert all(m.is_jump or taken(DUPLICATE, m) != 3 for m in moves_of(DUPLICATE, right=False))
    others = [move for move in moves_of(SAFE, right=False) if not move.is_jump]
    assert exposed(SAFE, SAFE.answer) < 3 <= min(exposed(SAFE, move) for move in others)
    assert max(taken(SAFE, move) for move in others) > taken(SAFE, SAFE.answer)


def test_the_counts_in_the_lessons_on_jumps():
    others = moves_of(JUMP, right=False)
    assert max(taken(JUMP, move) for move in others if not move.is_jump) == 1
    assert max(taken(JUMP, move) for move in others) < taken(JUMP, JUMP.answer) == 4
    assert len(JUMP.answer.source.near & after(JUMP.start.position, JUMP.answer).pink) < 3
    jumps = [move for move in GAP.start.legal_moves() if move.target in GAP.spotlit]
    safe = [m for m in jumps if m.source not in after(GAP.start.position, m).targets(Side.BLUE)]
    assert (len(jumps), safe) == (3, [GAP.answer])


def test_the_lessons_on_a_move_in_hand():
    assert in_hand(KEEP.start.position) == KEEP.spotlit
    for move in moves_of(KEEP, right=True):
        reached = after(KEEP.start.position, move)
        assert in_hand(reached) & KEEP.spotlit and len(reached.pink) > len(reached.blue)
    position = MAKE.start.position
    assert in_hand(position, Side.BLUE) and not in_hand(position)
    assert [m for m in MAKE.start.legal_moves() if in_hand(after(position, m))] == [MAKE.answer]


@pytest.mark.parametrize(("lesson", "move"), [(KEEP, "b7"), (MAKE, "e8")])
def test_a_player_with_no_move_in_hand_is_shown_being_surrounded(lesson, move):
    front = FrontEnd()
    attempt = LessonAttempt(front.context, lesson, lambda events: None)
    attempt.play(Move.parse(move))
    front.wait()
    assert attempt.game.outcome.reason is Ending.SURROUNDED
    assert attempt.message.endswith(", and wins.")
    front.wait()
    assert (attempt.phase, attempt.game) == (Phase.TRYING, lesson.start)
