from dataclasses import replace

import pytest

from coverdisk import hexx
from coverdisk.client.destinations import NewHexx, OpenSaved
from coverdisk.client.hexx.setup import Setup
from coverdisk.gui.kit.theme import look
from coverdisk.hexx import Side
from coverdisk.learning.hexx import solving, tutorial
from coverdisk.learning.hexx.puzzles import all_puzzles
from coverdisk.storage.boards import find_board
from coverdisk.storage.hexx_games import SavedHexx
from tests.playing import played


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(tutorial, "_SECONDS_TO_SEE_A_MISS", 0)
    monkeypatch.setattr(solving, "_REPLY_SECONDS", 0)


def make(player, move):
    player.click(*map(str, filter(None, (move.source, move.target))))
    player.wait_until(lambda: "replies…" not in player.message)


# For each lesson: clicks that do not do it, and then clicks that do.
CLICKS = [
    ("i5 a3 c5 e5", "c5 c6", "One piece has become two"),
    ("d5 e5 d5 d6", "d5 f4", "Over!"),
    ("d5", "d6 e5", "Three at a stroke"),
    ("d5", "e5", "BONUS HEXAGON! Both rings around it are yours"),
    ("e5 d5", "c5 e5", "BONUS HEXAGON! Both rings around it are emptied"),
    ("f6", "e5", "BONUS HEXAGON! Every cell at that height"),
    ("e6", "e7 e5", "BONUS HEXAGON! Twelve cells"),
    ("c3 c5", "c5", "you win with 15 pieces against 35"),
]


def test_the_tutorial_from_the_first_run_to_its_end_with_wrong_clicks(open_window):
    player = open_window(NewHexx(Setup(), seed=7))
    player.click("Learn to play")
    for number, (wrong, right, moral) in enumerate(CLICKS, start=1):
        assert f"Lesson {number} of 8" in player.words()
        player.click(*wrong.split())
        player.wait_until(lambda: " Try " in player.message, seconds=5)
        assert "Next lesson" not in player.names() and not player.cut_short()
        player.click(*right.split())
        assert moral in player.message and not player.cut_short()
        if number == len(CLICKS):
            assert "Score: Pink 15, Blue 35" in player.names()
        player.press("Return")

    assert player.screen.title == "Hexx"
    player.click("b7")
    assert "b7, pink" in player.names()


def test_the_tutorial_is_offered_until_it_is_opened_and_always_in_help(open_window):
    player = open_window(NewHexx(Setup()))
    player.press("Return")
    player.choose("Tutorial")
    assert player.screen.title == "Hexx tutorial"
    assert "Learn to play" not in open_window(NewHexx(Setup())).names()


def test_the_tutorial_leads_from_the_launcher_into_a_game(open_window):
    player = open_window()
    player.click("Hexx: Tutorial", "Lesson 8", "Hint")
    assert "from d5 to c5" in player.message
    player.type("c5")
    player.press("Return", "Return")
    assert not player.sheet
    assert player.screen.client.saved().board_name == "Skirmish"


def test_a_puzzle_is_failed_retried_solved_and_remembered(open_window):
    player = open_window()
    player.click("Hexx: Puzzles", "Tricky")
    number, puzzle = next((n, p) for n, p in enumerate(all_puzzles(), 1) if p.moves == 2)
    make(player, next(iter(puzzle.first_turn.wrong)))
    assert player.message.startswith("Not that.") and not player.cut_short()
    player.click("Try again")
    for move in puzzle.solution().moves()[::2]:
        make(player, move)
    assert player.message.startswith("Solved! Pink wins")

    later = open_window()
    later.click("Hexx: Puzzles", "All puzzles")
    assert f"Puzzle {number}, win in two, solved" in later.names()
    later.click("Puzzle 1", "Tricky")
    assert f"Puzzle {number + 1} ·" in later.words()


def test_hints_alone_solve_the_hardest_puzzle_by_keyboard(open_window):
    player = open_window()
    player.click("Hexx: Puzzles")
    player.press("Ctrl+Left")
    for _ in range(3):
        player.press("Ctrl+T", "Ctrl+T")
        player.type(str(player.screen.board.highlights.arrow))
        player.press("Return")
        player.wait_until(lambda: "replies…" not in player.message)
    assert player.message.startswith("Solved!")


def test_a_review_from_the_end_of_a_game_to_playing_on(open_window):
    game = played(replace(find_board("Skirmish"), bonuses=9), moves=16, seed=3)
    player = open_window(OpenSaved(SavedHexx(game=game)))
    assert "Review" not in player.names(), "it would give the bonuses away"
    player.choose("Resign…")
    player.click("Resign", "Review", "Stop")
    screen, review = player.screen, player.screen.review
    assert "Stopped at" in player.words() and not review.analysis.running
    player.click("Go on")
    player.wait_until(lambda: " won" in player.words() or "played better" in player.words())
    assert dict(screen.board.highlights.bonuses) == dict(game.hidden_bonuses) != {}
    assert review.bonus_moves and not player.cut_short()
    cell, _ = review.unfound[0]
    player.hover(str(cell))
    assert player.message.startswith("Never found") and str(cell) in player.message

    point = (screen.graph.point_at(1) * look.scale).toPoint()
    player.click_at(screen.graph.mapTo(player.window, point))
    player.press("Right")
    assert screen.board.position == review.games[2].position
    player.press("B")
    assert " found " in player.message and not player.cut_short()

    worst = max(review.all_judged(), key=lambda judged: judged.loss)
    player.click("Key move 1")
    assert screen.board.highlights.arrow == worst.best
    player.click("Play on from here")
    make(player, worst.best)
    saved = player.screen.client.saved()
    assert saved.game.moves() == [*game.moves()[: worst.number - 1], worst.best]
    assert saved.assisted and not saved.resigned


def test_leaving_a_review_cancels_it(open_window):
    saved = SavedHexx(game=played(hexx.CLASSIC, moves=200), resigned=Side.PINK)
    player = open_window(OpenSaved(saved))
    player.press("Ctrl+R")
    analysis = player.screen.review.analysis
    player.press("Ctrl+W")
    assert player.screen.title == "Hexx" and not analysis.running and not analysis.complete
