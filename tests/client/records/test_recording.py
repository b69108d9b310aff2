import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest

from coverdisk import cracker, hexx, paths
from coverdisk.client.hexx.table import Table
from coverdisk.client.keeper import Keeper
from coverdisk.client.records.entries import summary_of
from coverdisk.hexx import Move, Side
from coverdisk.storage.board_text import parse_board
from coverdisk.storage.cracker_games import Mode, SavedCracker
from coverdisk.storage.hexx_games import Player, SavedHexx
from coverdisk.storage.recording import counts_as_lost, record, recorded_daily
from coverdisk.storage.records import Records
from tests.client.fakes import FrontEnd
from tests.recorded import stored

# Pink wins by a1c1, and loses by b1.
DUEL = parse_board("P..B", "Duel")
COMPUTER = Player(level=3)


@pytest.fixture
def front():
    return FrontEnd()


@pytest.fixture
def seat(front):
    keeper = Keeper(front.context, "hexx")

    def seat(board=DUEL, *, practice=False, blue=COMPUTER, **others):
        game = others.pop("game", None) or hexx.Game.start(board)
        saved = SavedHexx(game=game, board_name=board.name, blue=blue, **others)
        table = Table(front.context, saved, None if practice else keeper, lambda events: None)
        table.start()
        return table

    yield seat
    keeper.close()


def play(front, table, moves):
    for move in map(Move.parse, moves.split()):
        if table.game.position.turn in table.people:
            table.play(move)
        else:
            front.answer(move)
            front.wait()


def results():
    return [(game.result, summary_of(game), game.assisted) for game in stored()]


def test_a_win_is_recorded_once(front, seat):
    play(front, table := seat(), "a1c1")
    table.show(0)
    table.show(1)
    table.abandon()
    (game,) = stored()
    assert (game.result, game.level, game.variant, game.moves) == ("won", 3, "Duel", 1)
    assert summary_of(game) == "2–0, by surrounding"


def test_undoing_a_loss_does_not_make_it_a_win(front, seat):
    play(front, table := seat(), "b1 c1")
    table.undo()
    play(front, table, "a1c1")
    assert table.winner is Side.PINK
    assert results() == [("lost", "1–3, board full", False)]


def test_a_win_after_an_undo_is_assisted(front, seat):
    play(front, table := seat(), "b1")
    table.undo()
    play(front, table, "a1c1")
    assert results() == [("won", "2–0, by surrounding", True)]


def test_quitting_is_a_loss_only_after_a_capture(front, seat):
    board = parse_board("P..B....B\nP", "Row")
    play(front, table := seat(board), "b1")
    assert not table.at_stake
    table.abandon()
    assert stored() == []
    play(front, table := seat(board), "a1c1")
    assert table.at_stake
    table.abandon()
    assert results() == [("lost", "3–1, abandoned", False)]
    assert Records(print).saved(stored()[0].id).resigned is Side.PINK


def test_resigning_is_a_loss(seat):
    seat().resign()
    assert results() == [("lost", "1–1, resigned", False)]


def test_two_people_get_a_row_but_no_result(front, seat):
    play(front, seat(blue=Player("Bo")), "b1 c1")
    assert results() == [(None, "Bo beat Pink 3–1, board full", False)]


def test_what_is_not_recorded(front, seat):
    play(front, seat(practice=True), "a1c1")
    play(front, watched := seat(pink=COMPUTER), "a1c1")
    seat(game=watched.game).abandon()
    assert stored() == []


def test_a_failure_is_told_and_play_goes_on(front, seat):
    paths.records_file().mkdir()
    play(front, table := seat(), "a1c1")
    assert table.winner is Side.PINK
    assert "not in the records" in front.notices[0]


def cracker_game(guesses, **others):
    game = cracker.Game.from_code(cracker.Code.parse("1234"), size=cracker.Size(guesses=3))
    for guess in guesses.split():
        game, _ = game.play(cracker.Code.parse(guess))
    return SavedCracker(game=game, id="one", **others)


@pytest.mark.parametrize(
    ("guesses", "mode", "expected"),
    [
        ("1111 1234", Mode.ORIGINAL, [("won", "cracked in 2 guesses", False)]),
        ("1111 1111 1111", Mode.DEVIOUS, [("lost", "lost after 3 guesses", False)]),
        ("1111", Mode.ORIGINAL, [("lost", "given up after 1 guess", False)]),
        ("", Mode.ORIGINAL, []),
        ("1234", Mode.WATCH, [(None, "cracked in 1 guess", False)]),
        ("1111", Mode.WATCH, []),
        ("1234", Mode.TWO_PLAYERS, []),
    ],
)
def test_cracker(front, guesses, mode, expected):
    record(cracker_game(guesses, mode=mode), print)
    assert results() == expected


def test_a_settled_game_is_neither_lost_nor_recorded():
    assert counts_as_lost(cracker_game("1111"))
    assert not counts_as_lost(cracker_game("1111", settled=True))
    record(cracker_game("1234", settled=True), print)
    assert stored() == []


def test_a_game_without_repeats_that_is_given_up():
    game = cracker.Game.start(cracker.Size(repeats=False))
    record(SavedCracker(game=game, given_up=True), print)
    (row,) = stored()
    assert (row.result, row.ending, row.winner, row.repeats) == ("lost", "given-up", "maker", False)
    assert Records(print).saved(row.id).revealed_code == game.code


@pytest.mark.parametrize(
    ("rules", "totals", "winner"), [("hexxagon", (3, 4), "blue"), ("wb-hexx", (3, 1), "blue")]
)
def test_the_empty_cells_count_only_under_the_rules_of_hexxagon(rules, totals, winner):
    game = hexx.Game.start(parse_board(f"rules: {rules}\nPPP---B..."))
    record(SavedHexx(game=game, pink=Player("Ada"), blue=Player("Bo")), print)
    (row,) = stored()
    assert ((row.pink_total, row.blue_total), row.winner) == (totals, winner)
    assert summary_of(row) == f"Bo beat Ada {totals[1]}–{totals[0]}, by surrounding"


def test_the_first_game_of_a_day_is_the_one_that_counts(front):
    day = date(2026, 3, 1)
    assert recorded_daily(day, print) is None
    record(cracker_game("1111 1234", mode=Mode.DAILY, date=day), print)
    record(replace(cracker_game("1234", mode=Mode.DAILY, date=day), id="2"), print)
    assert len(recorded_daily(day, print).game.clues) == 2


def test_a_game_starts_without_sqlite():
    program = (
        "import sys, coverdisk.gui.main, coverdisk.gui.launcher.screen, coverdisk.gui.hexx.screen;"
        "sys.exit('sqlite3' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
