import datetime
import random
import shutil

import pytest

from coverdisk import paths
from coverdisk.client.cracker import daily, seating, setup, unfinished
from coverdisk.client.cracker.setup import Setup
from coverdisk.client.cracker.table import Turn
from coverdisk.client.cracker.words import Peg
from coverdisk.cracker import Code, Colour, Ended, Game, Marks, Size, mark
from coverdisk.errors import BadInputError
from coverdisk.storage.cracker_games import Mode

CODE = Code.parse("2251")


@pytest.fixture
def set_day(monkeypatch):
    def set_(day):
        for module in daily, seating, setup, unfinished:
            monkeypatch.setattr(module, "today", lambda: datetime.date(2027, 3, day))

    set_(1)
    return set_


def give(seat, marks):
    seat.table.give_marks(marks)
    seat.settle()


def step(seat):
    """One move by whichever person is to make it."""
    table = seat.table
    if table.turn is Turn.MARKS:
        give(seat, mark(table.proposal.guess, CODE))
    else:
        seat.enter("2251" if table.turn is Turn.CODE else f"{len(table.view.clues) + 1}133")


@pytest.mark.parametrize("mode", Mode)
def test_every_way_to_play_saves_resumes_and_undoes(seat, set_day, mode):
    table = seat.new(mode, seed=None if mode is Mode.WATCH else 3)
    while len(table.view.clues) < 2:
        step(seat)
    clues = table.view.clues
    table.undo()
    seat.settle()
    undone = table.saved
    assert (undone.view.clues, undone.redo) == (clues[:-1], clues[-1:])
    assert undone.assisted != mode.computer_breaks
    assert seat.resume().saved == undone
    assert seat.reopen().saved == undone
    assert type(seat.table) is type(table)
    seat.table.redo()
    assert seat.table.view.clues == clues


def test_the_daily_codes_never_change():
    codes = [str(setup.daily_game(datetime.date(2027, 3, day)).code) for day in (1, 2, 3)]
    assert codes == ["2532", "4142", "4542"]


def test_the_daily_code_resumes_and_has_no_second_try(seat, set_day):
    code = seat.new(Mode.DAILY).saved.game.code
    seat.enter("1123")
    seat.table.abandon()
    seat.new(Mode.ORIGINAL)
    assert len(seat.new(Mode.DAILY).view.clues) == 1
    seat.enter(str(code))
    title, first, last = seat.table.result.splitlines()
    assert (title, last) == ("Cracker 2027-03-01: 2/10", "🔴" * 4)
    assert set(first) <= set("🔴⚪✖️")
    assert seat.resume() is None
    assert seat.new(Mode.DAILY).over
    seat.close()
    shutil.rmtree(paths.autosave_folder())
    assert seat.new(Mode.DAILY).over
    set_day(2)
    assert seat.new(Mode.DAILY).view.clues == ()


@pytest.mark.parametrize("modes", [(Mode.DAILY, Mode.DEVIOUS), (Mode.DEVIOUS, Mode.DAILY)])
def test_resume_takes_the_game_played_last_and_then_the_other(seat, set_day, modes):
    for mode in modes:
        seat.new(mode)
        seat.enter("1123")
    assert seat.resume().saved.mode is modes[1]
    seat.enter("1123 " * 9)
    assert seat.resume().saved.mode is modes[0]


def test_the_daily_code_gives_its_date_in_words(seat, set_day):
    assert seat.new(Mode.DAILY).facts.startswith("1 March · ")


@pytest.mark.parametrize("seed", range(12))
def test_the_devious_maker_keeps_the_most_codes_open_and_never_lies(seat, seed):
    size, chance = Size(pegs=3, colours=4, guesses=4), random.Random(seed)
    table, codes = seat.new(Mode.DEVIOUS, size, seed), list(size.codes())
    fitting = codes
    while not table.over:
        guess, before = chance.choice(fitting if seed % 2 else codes), table.view.clues
        replies = [mark(guess, code) for code in fitting]
        seat.enter(str(guess))
        fitting = [code for code in fitting if table.view.allows(code)]
        assert table.view.clues[:-1] == before
        assert len(fitting) == max(map(replies.count, replies))
        table = seat.reopen()
    assert table.code in fitting


def test_a_guess_that_the_devious_maker_fails_to_mark_can_be_submitted_again(seat):
    table = seat.new(Mode.DEVIOUS)
    seat.place("1123")
    assert table.turn is Turn.COMPUTER
    seat.fail("the worker stopped")
    assert "the worker stopped" in table.message
    seat.hand.submit()
    seat.settle()
    assert str(table.view.clues[0].guess) == "1123"


def test_what_is_typed_while_the_devious_maker_replies_is_played_in_order(seat):
    table = seat.new(Mode.DEVIOUS)
    seat.place("1123" + "24")
    seat.hand.take_back()
    seat.place("7" + "515" + "3")
    assert table.view.clues == ()
    seat.settle()
    assert [str(clue.guess) for clue in table.view.clues] == ["1123", "2515"]
    assert table.draft.holes == [Colour.BLUE, None, None, None]


def test_marbles_typed_beyond_the_devious_makers_last_reply_are_dropped(seat):
    table = seat.new(Mode.DEVIOUS, Size(guesses=1))
    seat.place("1123" + "24")
    seat.settle()
    assert table.message.startswith("It slipped away.")
    table.undo()
    seat.enter("1123")
    assert (table.typed_ahead, any(table.draft.holes)) == ([], False)


def test_two_players_swap_roles_and_the_fewer_guesses_win(seat):
    table = seat.new(Mode.TWO_PLAYERS, Size(guesses=3), names=("Ada", "Bo"))
    assert table.message.startswith("Ada, enter a code under the cover while Bo looks away.")
    seat.place("225")
    assert (table.message, seat.hand.is_secret) == ("1 more marble to go.", True)
    seat.place("1")
    assert table.message == "The code is ready. Hide it, and then hand over to Bo."
    assert (table.turn, table.heading) == (Turn.CODE, "Ada makes")
    seat.hand.submit()
    assert (table.code, table.heading) == (None, "Bo breaks")
    seat.enter("1111 1111 1111")
    assert (table.turn, table.scores) == (Turn.GO_ON, (0, 4))
    seat.resume().go_on()
    table = seat.resume()
    assert (table.maker, table.turn) == ("Bo", Turn.CODE)
    seat.enter("3333 1111 2222 3333")
    assert (table.over, table.headline, table.scores) == (True, "Ada wins", (3, 4))
    assert table.tally == ("3", "guesses, to Bo's 4")
    final = table.saved.game
    for _ in range(3 + 1 + 1 + 3 + 1):
        table.undo()
    assert (table.round, table.turn) == (1, Turn.CODE)
    while table.can_redo:
        table.redo()
    assert (table.saved.game, table.over) == (final, True)


def test_a_match_can_be_drawn(seat):
    table = seat.new(Mode.TWO_PLAYERS)
    seat.enter("1111 1111")
    table.go_on()
    seat.enter("2222 2222")
    assert table.message.endswith("A draw. Player 1: 1, Player 2: 1.")


def test_the_computer_breaks_a_code_in_view_and_waits_after_an_undo(seat):
    table = seat.new(Mode.WATCH)
    seat.enter("2251")
    clues = table.view.clues
    assert (str(clues[0].guess), clues[-1].guess, table.won) == ("1123", CODE, False)
    table.undo()
    seat.settle()
    assert (table.turn, table.view.clues) == (Turn.GO_ON, clues[:-1])
    table.go_on()
    table.pause()
    seat.settle()
    assert not table.over
    table.start()
    seat.settle()
    assert table.view.clues == clues


def test_a_seed_gives_the_computer_the_same_code_to_break(seat):
    table = seat.take(seating.launched_table(seat.context, Setup(Mode.WATCH), 7))
    assert table.view.clues[-1].guess == Game.start(seed=7).code


def test_the_computer_finds_a_code_kept_in_the_head(seat):
    table = seat.new(Mode.IN_THE_HEAD)
    assert "from red, green, blue, yellow and magenta. Guess 1" in table.message
    while not table.over:
        assert table.code is None
        step(seat)
    assert (table.code, table.won) == (CODE, False)
    assert sum(isinstance(event, Ended) for event in seat.events) == 1


def test_an_impossible_mark_is_refused(seat):
    table = seat.new(Mode.IN_THE_HEAD)
    for peg in Peg.RED, Peg.WHITE, Peg.RED:
        seat.hand.place_peg(peg)
    with pytest.raises(BadInputError, match="3 red and 1 white is impossible"):
        seat.hand.place_peg(Peg.RED)
    assert (table.turn, table.draft.pegs, table.view.clues) == (Turn.MARKS, [], ())


def slip(seat):
    """Mark the first guess wrongly and the rest truly, until the computer notices."""
    table = seat.new(Mode.IN_THE_HEAD)
    give(seat, Marks(3, 0))
    while table.turn is Turn.MARKS:
        step(seat)
    return table


def test_marks_that_clash_are_named_and_one_can_be_corrected(seat):
    slip(seat)
    table = seat.resume()
    assert table.turn is Turn.CLASH
    assert table.message.startswith("No code fits: the marks of guesses 1")
    table.begin_correction(0)
    give(seat, Marks(0, 2))
    while not table.over:
        step(seat)
    assert table.code == CODE


def test_told_the_code_it_shows_the_wrong_mark(seat):
    table = slip(seat)
    table.begin_confession()
    seat.place("2251")
    assert table.clash == (0,)
    assert table.message == "Guess 1 should have earned 0 red, 2 white, not 3 red, 0 white."
    table.go_on()
    seat.settle()
    assert table.view.allows(CODE)
    assert table.turn is Turn.MARKS


def test_marks_that_clash_on_the_last_guess_do_not_win(seat):
    table = seat.new(Mode.IN_THE_HEAD, Size(pegs=2, colours=2, guesses=2))
    give(seat, Marks(0, 0))
    give(seat, Marks(0, 0))
    assert (table.turn, table.in_progress) == (Turn.CLASH, True)
    assert not any(isinstance(event, Ended) for event in seat.events)
