"""The levels, hints and grades, as a front end gets them."""

import math
import random
from itertools import pairwise

import pytest

from coverdisk import hexx
from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.levels import DEFAULT_LEVEL, LEVELS, rating_at, strength_for, style_at
from coverdisk.engines.hexx.limits import Limits
from coverdisk.engines.hexx.requests import Advise, ChooseMove, FindBestLines, GradeMove
from coverdisk.engines.jobs import StopFlag
from coverdisk.errors import BadInputError
from coverdisk.hexx.game import View
from coverdisk.hexx.grid import FRAME, only, within
from coverdisk.hexx.moves import captures
from tests.playing import played, random_board


def ask(request, *, compiled=True):
    return service.answer(request, StopFlag(), compiled=compiled)


def move_of(level, view, seed=1):
    """The top levels are cut short, to keep the tests quick."""
    return service.think(view, level, seed, Limits(nodes=3_000), StopFlag()).move


def play_out(game, pink, blue, *, moves=2_000):
    while not game.outcome and (moves := moves - 1) >= 0:
        level = pink if game.position.turn is hexx.Side.PINK else blue
        game, _ = game.play(move_of(level, game.view))
    return game


def test_the_gentle_levels_and_a_rough_hint_never_touch_compiled_code(monkeypatch):
    monkeypatch.delattr(service, "searcher")
    game = played(moves=30)
    for level in {1, 2, 3, DEFAULT_LEVEL}:
        assert not service.needs_compiled_code(request := ChooseMove(game.view, level, 1))
        assert ask(request, compiled=False) in game.legal_moves()
    advice = ask(Advise(game.view), compiled=False)
    assert advice.move in game.legal_moves()
    assert advice.chance is None
    assert service.needs_compiled_code(ChooseMove(game.view, 4, 1))
    assert service.needs_compiled_code(GradeMove(game.view, advice.move))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_any_board(level):
    for seed in range(8):
        game = played(random_board(seed), moves=2 * seed, seed=seed)
        if not game.outcome:
            assert move_of(level, game.view) in game.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_fixes_the_game_and_another_changes_it(level):
    def opening(seed):
        game = hexx.Game.start(hexx.HEXXAGON)
        for _ in range(12):
            game, _ = game.play(move_of(level, game.view, seed))
        return game.position

    assert opening(1) == opening(1)
    assert len({opening(seed) for seed in (2, 3, -4, 10**30)}) > 2


@pytest.mark.parametrize("level", [1, 3, 5, 8])
def test_moving_the_hidden_bonuses_never_changes_the_move(level):
    games = [hexx.Game.start(hexx.CLASSIC, seed=seed) for seed in range(12)]
    assert games[0].hidden_bonuses != games[1].hidden_bonuses
    compared = 0
    while len(games) > 1:
        (move,) = {move_of(level, game.view) for game in games}
        games = [game.play(move)[0] for game in games if move.target not in game.hidden_bonuses]
        compared += 1
    assert compared > 4


def test_it_goes_looking_for_a_bonus_when_only_luck_can_save_it():
    cells = within(3, only(hexx.Cell.parse("i7")))
    position = (
        hexx.Position(blue=cells)
        .painted(hexx.Cells(map(hexx.Cell.parse, ["i4", "i5", "h5", "j5"])), hexx.Content.PINK)
        .painted(hexx.Cells(map(hexx.Cell.parse, ["i6", "g5", "k5", "i10"])), hexx.Content.EMPTY)
    )
    for name in "g5", "k5":
        cell = hexx.Cell.parse(name)
        view = View(position, hexx.Rules.HEXXAGON, bonuses_left=1, unexplored=only(cell))
        assert move_of(8, view).target == cell


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", hexx.Rules)
def test_with_the_sides_walled_apart_nobody_shuffles(level, rules):
    def columns(*numbers):
        return hexx.Cells(cell for cell in FRAME if cell.column in numbers and cell.row < 5)

    position = hexx.Position(pink=columns(0, 1, 2), blue=columns(15), empty=columns(3, 4, 13, 14))
    game = play_out(hexx.Game.from_position(position, rules=rules), level, level)
    assert game.outcome
    # A side may keep its last hole to jump about in, since filling it means being surrounded.
    for earlier, later in pairwise(game.history()):
        holes = earlier.position.targets(earlier.position.turn)
        assert not later.last_move.is_jump or len(holes) == 1


def test_a_searching_level_beats_a_gentle_one_without_idle_jumps():
    game = play_out(hexx.Game.start(hexx.CLASSIC, seed=3, bonuses=0), 6, 2)
    assert game.outcome.winner is hexx.Side.PINK
    idle = [
        later.last_move
        for earlier, later in list(pairwise(game.history()))[100::2]
        if later.last_move.is_jump and not captures(earlier.position, later.last_move.target)
    ]
    assert len(idle) < 8


def test_the_top_level_hurries_through_a_won_game():
    game = play_out(hexx.Game.start(hexx.CLASSIC, bonuses=0), 7, 1).history()[::2][-25]
    found = service.think(game.view, 8, 1, Limits(), StopFlag())
    assert found.nodes < LEVELS[8].style.nodes / 5


def test_a_hint_knows_who_is_winning():
    game = play_out(hexx.Game.start(hexx.HEXXAGON), 8, 1)
    winning, losing = game.history()[:-1][::2][-3], game.history()[:-1][1::2][-3]
    for hurry in False, True:
        assert ask(Advise(winning.view, hurry)).chance > 0.9
        assert ask(Advise(losing.view, hurry)).chance < 0.1


def test_the_best_move_loses_exactly_nothing_and_no_move_gains():
    chance = random.Random(1)
    for board in hexx.HEXXAGON, hexx.CLASSIC:
        game = play_out(hexx.Game.start(board, seed=1), 5, 5, moves=24)
        for move in chance.sample(game.legal_moves(), 3):
            grade = ask(GradeMove(game.view, move))
            assert 0 <= grade.played_chance <= grade.best_chance <= 1
            again = ask(GradeMove(game.view, grade.best))
            assert (again.best, again.played_chance) == (grade.best, again.best_chance)


def test_a_planted_blunder_loses_the_most():
    def gift(move):
        later, _ = game.play(move)
        taken = (captures(later.position, reply.target) for reply in later.legal_moves())
        return max(map(len, taken)) - len(captures(game.position, move.target))

    game = play_out(hexx.Game.start(hexx.HEXXAGON), 8, 8, moves=32)
    game = play_out(game.play(max(game.legal_moves(), key=gift))[0], 8, 8, moves=10)
    grades = [ask(GradeMove(one.view, two.last_move)) for one, two in pairwise(game.history())]
    losses = [grade.best_chance - grade.played_chance for grade in grades]
    assert losses.index(max(losses)) == 32


def test_a_whole_strength_is_that_level_and_one_between_plays_like_both():
    views = [game.view for game in play_out(hexx.Game.start(hexx.HEXXAGON), 3, 3).history()[:40]]
    for level in range(1, 7):
        assert [ask(ChooseMove(view, float(level), 1)) for view in views[:6]] == [
            move_of(level, view) for view in views[:6]
        ]
    like_upper = []
    for strength in 3.1, 3.5, 3.9:
        moves = [(move_of(strength, view), move_of(3, view), move_of(4, view)) for view in views]
        assert all(move in others for move, *others in moves)
        like_upper.append(sum(move == upper for move, _, upper in moves))
    assert like_upper == sorted(set(like_upper))
    assert [service.searches_at(strength) for strength in (2.9, 3.0, 3.01)] == [False, False, True]


def test_nodes_and_ratings_rise_with_the_strength():
    strengths = [tenths / 10 for tenths in range(10, 81)]
    nodes = [style_at(strength, 0.5).nodes for strength in strengths if strength >= 5]
    ratings = list(map(rating_at, strengths))
    assert (nodes, ratings) == (sorted(set(nodes)), sorted(set(ratings)))
    assert list(map(strength_for, ratings)) == pytest.approx(strengths)
    assert (strength_for(-1e9), strength_for(1e9)) == (1, 8)
    for number, level in LEVELS.items():
        assert style_at(number, 0.0) == style_at(number, 0.999) == level.style


@pytest.mark.parametrize("strength", [0.99, 8.01, math.nan])
def test_a_strength_out_of_range_is_refused(strength):
    with pytest.raises(BadInputError, match="a strength is from 1 to 8"):
        ask(ChooseMove(played(moves=2).view, strength, 1))


@pytest.mark.parametrize("nodes", [1, 300, 20_000])
def test_the_best_lines_are_legal_distinct_and_in_order(nodes):
    for seed in range(12):
        game = played(random_board(seed), moves=5 * seed, seed=seed)
        lines = ask(FindBestLines(game.view, 4, nodes)).lines
        assert len({line.move for line in lines}) == len(lines) == min(4, len(game.legal_moves()))
        assert all(1 >= one.chance >= two.chance >= 0 for one, two in pairwise(lines))
        for line in lines:
            plain = hexx.Game.from_position(game.position, rules=game.rules)
            for move in line.moves:
                plain, _ = plain.play(move)


def test_more_nodes_give_longer_lines_until_the_game_is_solved():
    game = play_out(hexx.Game.start(hexx.HEXXAGON), 6, 2)
    short, long = (ask(FindBestLines(game.history()[0].view, 3, n)) for n in (500, 100_000))
    assert short.depth < long.depth
    assert all(len(line.moves) == found.depth for found in (short, long) for line in found.lines)
    assert not long.final
    last = ask(FindBestLines(game.history()[:-1][::2][-1].view, 1, 100_000))
    assert (last.final, last.lines[0].chance) == (True, 1)
    assert ask(FindBestLines(game.view)).lines == ()
