"""The review's reasoning, with grades that a test dictates."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from coverdisk import hexx, paths
from coverdisk.engines.hexx.requests import Grade
from coverdisk.hexx import Bonus, Cell, Move, Side
from coverdisk.learning.hexx import review as reviewing
from coverdisk.learning.hexx.commentary import comment_at, tally_rows, verdict
from coverdisk.learning.hexx.moments import moments_of
from coverdisk.learning.hexx.review import Review
from coverdisk.saved.hexx import Player, SavedHexx
from coverdisk.storage.record_facts import hexx_record
from coverdisk.storage.records import Records
from tests.client.fakes import Waiting
from tests.playing import played

WRITTEN = "b7 p7 c7 o7 d7 n7 e7 m7 f7 l7 g7 k7 a8 q6 a9 q5 a10 q4 a11 q3"
MOVES = WRITTEN.split()


class Dictated:
    def __init__(self):
        self.asked = []

    def ask(self, request, on_answer, on_failure, *, background=False):
        self.asked.append(Waiting(request, on_answer))
        return self.asked[-1]


def reviewed(*, losses=None, lucks=None, best=None, drifts=None, **saved):
    """The chances start even. Each move changes the mover's by its loss, luck and drift."""
    losses, lucks = losses or {}, lucks or {}
    hidden = {Cell.parse(MOVES[number - 1]): Bonus.LINE_FILL for number in lucks}
    game = hexx.Game.from_position(hexx.CLASSIC.position, bonuses=hidden)
    for move in MOVES:
        game, _ = game.play(Move.parse(move))
    grades, chance = {}, 0.5
    for number, each in enumerate(game.history(), start=1):
        loss = losses.get(number, 0)
        other = Move.parse(best) if best else Move(Cell(number % 17, number // 17))
        grades[each.position] = other if loss else None, chance, chance - loss
        chance = 1 - (chance - loss + lucks.get(number, 0) + (drifts or {}).get(number, 0))

    def grade(request):
        better, *chances = grades[request.view.position]
        return Grade(better or request.move, *chances)

    return graded(SavedHexx(game=game, **saved), grade)[0]


def graded(saved, grade, **options):
    """The finished review, and all that it asked."""
    engines = Dictated()
    review = Review(engines, saved, **options)
    review.analysis.start()
    for waiting in engines.asked:
        waiting.callback(grade(waiting.on))
    assert review.analysis.complete
    return review, [waiting.on for waiting in engines.asked]


def test_a_bonus_is_luck_and_never_a_loss():
    review = reviewed(losses={13: 0.1}, lucks={13: 0.3})
    assert review.judged(13).loss == pytest.approx(0.1)
    assert review.luck(13) == pytest.approx(0.3)
    assert review.chance(Side.PINK, 13) == pytest.approx(0.7)
    assert ("Luck with bonuses", "good", "bad") in tally_rows(review)
    assert "Good luck: Pink's chance rises from 40% to 70%." in comment_at(review, 13)


@pytest.mark.parametrize(
    ("losses", "lucks", "said"),
    [
        ({2: 0.3}, {}, "Pink won on skill."),
        ({1: 0.2}, {13: 0.5}, "Pink won on luck"),
        ({2: 0.05}, {13: 0.4}, "Pink played better, but owes more to the bonuses"),
        ({2: 0.3, 16: 0.4}, {14: 0.4}, "in spite of the bonuses"),
        ({2: 0.45}, {13: 0.04}, "Pink won on skill; luck took no side. Move 2 hurt the most."),
        ({2: 0.15, 4: 0.15, 6: 0.15}, {}, "The win was safe from move 6."),
        (dict.fromkeys(range(2, 22, 2), 0.035), {}, "Blue lost ground little by little."),
    ],
)
def test_the_verdict_tells_luck_from_skill(losses, lucks, said):
    assert said in verdict(reviewed(losses=losses, lucks=lucks, resigned=Side.BLUE))


def test_moves_in_a_decided_game_flatter_nobody():
    review = reviewed(losses={2: 0.48})
    assert tally_rows(review) == [
        ("Best moves found", "100%", "0%"),
        ("Chance lost per move", "0.0%", "48.0%"),
        ("Mistakes", "0", "1"),
    ]


def test_one_chance_missed_again_and_again_is_one_mistake():
    review = reviewed(losses={3: 0.2, 4: 0.15, 5: 0.25, 6: 0.15}, best="b8")
    assert [judged.number for judged in review.key_moves()] == [5]
    assert review.tally(Side.PINK).mistakes == 1


def test_a_persons_moves_are_listed_among_the_computers_worse_ones():
    losses = dict.fromkeys(range(2, 16, 2), 0.06) | {1: 0.03, 3: 0.02, 5: 0.015}
    review = reviewed(losses=losses, blue=Player(level=1))
    assert [judged.number for judged in review.key_moves()][3:] == [1, 3]
    assert "Better is" in comment_at(review, 0)


def test_a_swing_that_no_move_explains_is_listed_as_a_turning_point():
    review = reviewed(losses={1: 0.15}, drifts={9: 0.2, 11: 0.1, 12: -0.2}, resigned=Side.BLUE)
    turn, mistake = moments_of(review)
    assert (turn.title, turn.shown, turn.change) == ("Turning point", 8, "35% → 85%")
    assert (mistake.title, mistake.change) == ("Mistake", "50% → 35%")
    assert verdict(review).endswith("It turned at moves 9–12.")
    assert [each.title for each in moments_of(reviewed(losses={2: 0.4}))] == ["Blunder"]
    assert not moments_of(reviewed(lucks={13: 0.4}))
    (turn,) = moments_of(reviewed(drifts={11: -0.35}, lucks={14: 0.1}))
    assert turn.details[0] == "move 11", "a bonus is no part of it"


def test_a_turning_point_does_not_excuse_the_blunders_within_it():
    review = reviewed(losses={10: 0.22, 11: 0.22}, drifts={9: 0.16, 12: -0.18})
    *blunders, turn = moments_of(review)
    assert ([each.title for each in blunders], turn.details[0]) == (["Blunder"] * 2, "moves 9–12")
    assert "at moves 10 and 11" in turn.spoken and "to blame" not in turn.spoken
    assert "No one move is to blame" in moments_of(reviewed(drifts={11: -0.35}))[0].spoken


def test_a_game_played_on_is_another_game_and_assisted():
    review = reviewed(resigned=Side.BLUE, id="first", blue=Player(level=3))
    other = review.continued_from(review.games[4])
    assert list(map(str, other.game.moves())) == MOVES[:4]
    assert (other.assisted, other.resigned, other.id, other.blue.level) == (True, None, "", 3)


GAME = SavedHexx(game=played(hexx.HEXXAGON, moves=12), resigned=Side.BLUE, id="kept")
NUMBERS = {game.position: number for number, game in enumerate(GAME.game.history(), start=1)}


def even(request):
    return Grade(request.move, 0.5, 0.49 + request.nodes / 1e8)


def test_every_move_is_graded_roughly_first_and_only_doubtful_ones_again():
    def grade(request):
        """Move 3 only seems to lose. Move 8 does, but at first that shows only in move 9."""
        number, rough = NUMBERS[request.view.position], request.nodes < 10_000
        best = 0.5 if number <= 8 else 0.8 if number % 2 else 0.2
        loss = {3: 0.04 * rough, 8: 0 if rough else 0.3 if request.nodes < 50_000 else 0.2}.get(
            number, 0
        )
        return Grade(Move.parse("a1") if loss else request.move, best, best - loss)

    review, asked = graded(GAME, grade)
    order = [NUMBERS[request.view.position] for request in asked]
    assert order == [*range(1, 14), 3, 4, 8, 9, 8]
    assert asked[0].nodes == asked[12].nodes < asked[13].nodes < asked[-1].nodes
    assert [(each.number, each.loss) for each in review.key_moves()] == [(8, pytest.approx(0.25))]


@pytest.fixture
def records():
    records = Records(pytest.fail)
    records.add(hexx_record(GAME, 1), GAME)
    return records


def test_a_finished_review_is_kept_with_its_record_and_not_graded_again(records):
    first, asked = graded(GAME, even, records=records)
    second, asked_again = graded(GAME, even, records=records)
    assert asked and not asked_again
    assert second.all_judged() == first.all_judged() != []

    records.reset()
    for _ in range(2):
        assert graded(GAME, even, records=records)[1], "it has no record to be kept with"


def test_kept_grades_are_for_one_course_of_the_game_and_one_engine(records, monkeypatch):
    graded(GAME, even, records=records)
    other = replace(GAME, game=played(hexx.HEXXAGON, moves=12, seed=99))
    assert graded(other, even, records=records)[1]
    monkeypatch.setattr(reviewing, "VERSION", 1)
    assert graded(other, even, records=records)[1]


@pytest.mark.parametrize(
    "damage", ["NULL", "x'ff00'", "substr(review, 1, 90)", "replace(review, '0.5', '7.5')"]
)
def test_damaged_grades_are_worked_out_again(records, damage):
    graded(GAME, even, records=records)
    with closing(sqlite3.connect(paths.records_file())) as database, database:
        database.execute(f"UPDATE reviews SET review = {damage}")
    assert graded(GAME, even, records=records)[1]
    assert not graded(GAME, even, records=records)[1]
