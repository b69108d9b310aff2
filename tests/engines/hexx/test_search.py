"""What the search proves, and how it keeps to its limits."""

import random
import threading
from dataclasses import replace
from functools import cache

import pytest

from coverdisk import hexx
from coverdisk.engines.hexx.limits import Limits
from coverdisk.engines.hexx.scores import PROVEN, moves_to_the_end
from coverdisk.engines.jobs import StopFlag
from coverdisk.hexx.game import View
from coverdisk.hexx.grid import only, within
from coverdisk.hexx.moves import after, moves_in
from coverdisk.hexx.outcome import outcome_of
from tests.playing import played

MIDDLE_GAME = played(hexx.HEXXAGON, moves=10).view


@cache
def solved(position, rules):
    """1, 0 or -1 for the side to move, by trying everything."""
    if outcome := outcome_of(position, rules):
        return 0 if outcome.winner is None else 1 if outcome.winner is position.turn else -1
    best = -1
    for move in moves_in(position):
        best = max(best, -solved(after(position, move), rules))
        if best == 1:
            break
    return best


def small_endgames(count):
    chance, area = random.Random(1), list(within(2, only(hexx.Cell.parse("i7"))))
    while count:
        cells = chance.sample(area, chance.randint(6, 8))
        empties = chance.randint(1, 3)
        split = chance.randint(empties + 1, len(cells) - 1)
        position = hexx.Position(
            empty=hexx.Cells(cells[:empties]),
            pink=hexx.Cells(cells[empties:split]),
            blue=hexx.Cells(cells[split:]),
            quiet_moves=chance.choice([0, 46]),
        )
        rules = chance.choice(list(hexx.Rules))
        if not outcome_of(position, rules):
            count -= 1
            yield View(position, rules)


def test_small_endgames_agree_with_brute_force(searcher):
    values = []
    for view in small_endgames(80):
        found = searcher.search(view, Limits(nodes=1_000_000), StopFlag())
        values.append(value := solved(view.position, view.rules))
        assert -solved(after(view.position, found.move), view.rules) == value, view
        assert (found.score > PROVEN) - (found.score < -PROVEN) == value, view
    assert set(values) == {-1, 0, 1}


def test_a_short_search_never_claims_a_false_proof(searcher):
    for view in small_endgames(80):
        for depth in range(1, 7):
            score = searcher.search(view, Limits(depth=depth), StopFlag()).score
            if abs(score) > PROVEN:
                assert solved(view.position, view.rules) * score > 0, view


def laid_out(pink, blue, empty):
    pink, blue, empty = (
        hexx.Cells(map(hexx.Cell.parse, text.split())) for text in (pink, blue, empty)
    )
    return hexx.Position(pink=pink, blue=blue, empty=empty)


def test_it_surrounds_from_behind_only_where_that_wins(searcher):
    position = laid_out("a2", "a5 a6 a7 a8 a9 a10 a11 a12", "a1 a3")
    wb_hexx, hexxagon = (
        searcher.search(View(position, rules), Limits(depth=30), StopFlag()) for rules in hexx.Rules
    )
    assert (str(wb_hexx.move), moves_to_the_end(wb_hexx.score)) == ("a3", 1)
    assert hexxagon.score < 0


def test_it_keeps_to_a_depth_and_to_a_number_of_nodes(searcher):
    depths = []
    found = searcher.search(
        MIDDLE_GAME, Limits(depth=5), StopFlag(), on_depth=lambda found: depths.append(found.depth)
    )
    assert [*depths, found.depth] == [1, 2, 3, 4, 5]
    assert 5_000 <= searcher.search(MIDDLE_GAME, Limits(nodes=5_000), StopFlag()).nodes < 5_100


@pytest.mark.parametrize("limits", [Limits(nodes=1), Limits(seconds=0), Limits(seconds=0.01)])
def test_the_tightest_limit_still_gives_a_legal_move(searcher, limits):
    view = replace(MIDDLE_GAME, bonuses_left=5, unexplored=MIDDLE_GAME.position.empty)
    assert searcher.search(view, limits, StopFlag()).move in moves_in(view.position)


def test_another_thread_can_stop_an_endless_search(searcher):
    stop = StopFlag()
    threading.Timer(0.05, stop.set).start()
    assert searcher.search(MIDDLE_GAME, Limits(), stop).move in moves_in(MIDDLE_GAME.position)


def test_a_search_leaves_nothing_behind_for_the_next(searcher):
    first = searcher.search(MIDDLE_GAME, Limits(nodes=20_000), StopFlag())
    searcher.search(MIDDLE_GAME, Limits(nodes=200_000), StopFlag())
    assert searcher.search(MIDDLE_GAME, Limits(nodes=20_000), StopFlag()) == first
