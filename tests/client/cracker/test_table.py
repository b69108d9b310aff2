import pytest

from coverdisk.client.cracker import words
from coverdisk.client.cracker.setup import (
    CONFIRM_GUESSES,
    SHOW_COUNT,
    WARN_OF_MISFITS,
    Setup,
)
from coverdisk.client.cracker.table import Turn
from coverdisk.cracker import ORIGINAL, Code, Colour, Ended, Game, Marks, Size
from coverdisk.cracker.game import View
from coverdisk.engines.cracker.requests import Appraisal
from coverdisk.errors import BadInputError
from coverdisk.storage.cracker_games import Match, Mode
from coverdisk.storage.records import Records


def held(table):
    return "".join(marble.digit if marble else "." for marble in table.draft.holes)


def test_the_last_marble_submits_and_the_code_shows_only_at_the_end(seat):
    table = seat.against("2251")
    assert seat.hand.message.endswith("Colours may repeat. The fourth marble submits the guess.")
    seat.place("112")
    assert (held(table), table.view.clues) == ("112.", ())
    seat.place("3")
    assert table.message == "Guess 1: red, red, green, blue. 0 red, 2 white. 9 guesses left."
    assert table.code is None
    seat.place("2251")
    assert (table.over, table.won, str(table.code)) == (True, True, "2251")
    assert isinstance(seat.events[-1], Ended)
    assert not table.saved.assisted
    with pytest.raises(BadInputError, match="The game is over"):
        seat.place("1")


@pytest.mark.parametrize(
    ("guesses", "verdict"),
    [
        ("2251", "In one!"),
        ("1111 2251", "Brilliant! You cracked the code in 2 guesses."),
        ("1111 " * 9 + "2251", "Just in time!"),
        ("1111 " * 9 + "2252", "One marble away! The code was green, green, magenta, red."),
        ("1111 " * 10, "Out of guesses."),
    ],
)
def test_the_ending_suits_the_result(seat, guesses, verdict):
    seat.against("2251")
    seat.enter(guesses)
    assert seat.table.message.startswith(verdict)


def test_taking_marbles_back_is_free_and_undoing_a_guess_is_not(seat):
    table = seat.against("2251")
    seat.place("1123" + "345")
    seat.hand.take_back(0)
    seat.hand.undo()
    assert (held(table), table.saved.assisted) == (".4..", False)
    seat.place("1")
    seat.hand.take_back()
    assert held(table) == ".4.."
    seat.hand.undo()
    seat.hand.undo()
    assert (table.view.clues, table.saved.assisted) == ((), True)
    table = seat.resume()
    table.redo()
    assert (len(table.view.clues), table.saved.assisted, table.can_redo) == (1, True, False)


def test_a_new_guess_replaces_what_could_be_redone(seat):
    table = seat.against("2251")
    seat.enter("1123")
    table.undo()
    seat.enter("4444")
    table.redo()
    assert table.message == "There is nothing to redo."


@pytest.mark.parametrize(
    ("guess", "reason"),
    [("123", "wrong length"), ("1236", "only 5 colours"), ("12x4", "not a colour")],
)
def test_a_bad_guess_changes_nothing(seat, guess, reason):
    table = seat.against("2251")
    with pytest.raises(BadInputError, match=reason):
        seat.enter(guess)
    assert table.view.clues == ()


def test_only_an_unfinished_game_is_offered_again_and_the_rest_are_recorded(seat):
    seat.against("2251")
    seat.enter("1123")
    assert len(seat.resume().view.clues) == 1
    seat.enter("2251")
    won = seat.table.saved.id
    assert seat.resume() is None
    dropped = seat.against("2251")
    seat.enter("1123")
    assert "count as lost" in dropped.cost_of_dropping
    dropped.abandon()
    assert seat.resume() is None
    records = Records(seat.notices.append)
    assert [len(records.saved(id_).game.clues) for id_ in (won, dropped.saved.id)] == [2, 1]


def test_the_count_and_the_short_list(seat):
    table = seat.against("2251")
    assert table.survey is None
    seat.context.settings[SHOW_COUNT] = True
    table.start()
    seat.settle()
    assert (table.survey.left, table.saved.assisted) == (625, False)
    seat.enter("1123 2415 3344")
    fitting = tuple(code for code in ORIGINAL.codes() if table.view.allows(code))
    assert set(table.survey.examples) == set(fitting)
    assert table.message.endswith(f"{len(fitting)} codes still fit.")
    assert table.saved.assisted


def test_a_guess_that_cannot_be_the_code_is_held_and_can_still_be_played(seat):
    seat.context.settings[WARN_OF_MISFITS] = True
    table = seat.against("2251")
    seat.place("3344" + "1233")
    assert "guess 1 would have earned 0 red, 2 white, not 0 red, 0 white" in table.message
    assert len(table.view.clues) == 1
    seat.hand.submit()
    seat.place("2251")
    assert (table.won, table.saved.assisted) == (True, True)


def test_confirming_holds_every_guess(seat):
    seat.context.settings[CONFIRM_GUESSES] = True
    table = seat.against("2251")
    with pytest.raises(BadInputError, match="Choose 4 more marbles"):
        seat.hand.submit()
    seat.place("1252")
    with pytest.raises(BadInputError, match="Every hole is full"):
        seat.place("1")
    seat.hand.swap(0, 3)
    seat.hand.submit()
    assert table.won


def test_keeping_copying_and_pencilling(seat):
    table = seat.against("2251")
    seat.enter("1123")
    seat.hand.toggle_keep(2)
    seat.place("445")
    assert (str(table.view.clues[-1].guess), held(table)) == ("4425", "..2.")
    seat.hand.copy(0)
    seat.hand.aim(1)
    seat.place("5")
    assert (held(table), len(table.view.clues)) == ("1523", 2)
    for colour, times in (Colour.RED, 1), (Colour.BLUE, 2), (Colour.GREEN, 3):
        for _ in range(times):
            seat.hand.pencil(3, colour)
    assert seat.resume().saved.pencil == {(3, Colour.RED): False, (3, Colour.BLUE): True}


@pytest.mark.parametrize(
    "aid",
    [
        lambda hand: hand.copy(),
        lambda hand: hand.swap(0, 1),
        lambda hand: hand.swap(0, 1, follow=True),
        lambda hand: (hand.undo(), hand.undo()),
        lambda hand: hand.toggle_keep(0),
        lambda hand: hand.pencil(0, Colour.RED),
    ],
)
def test_any_aid_marks_the_game_and_says_so_once(seat, aid):
    seat.against("2251")
    seat.place("1123" + "4")
    aid(seat.hand)
    assert seat.table.message.endswith(words.NOW_ASSISTED)
    seat.hand.pencil(1, Colour.RED)
    assert words.NOW_ASSISTED not in seat.table.message
    assert seat.resume().saved.assisted
    seat.hand.pencil(1, Colour.RED)
    assert words.NOW_ASSISTED not in seat.table.message


def test_a_hint_gives_its_reason_and_can_be_played(seat):
    table = seat.against("2251")
    table.ask_for_hint()
    seat.settle()
    assert table.message.startswith("Try red, red, green, blue (1123). It splits the 625 codes")
    assert table.message.endswith(f"Expect 3.94 guesses, with this one. {words.NOW_ASSISTED}")
    seat.hand.submit()
    assert (str(table.view.clues[0].guess), table.saved.assisted) == ("1123", True)


def test_a_hint_that_comes_too_late_is_dropped(seat):
    table = seat.against("2251")
    table.ask_for_hint()
    seat.enter("4444")
    assert (table.hint, table.saved.assisted, table.turn) == (None, False, Turn.GUESS)


def test_a_hint_says_when_it_cannot_be_the_code_and_when_it_is_not_proven():
    game, _ = Game.from_code(Code.parse("2251")).play(Code.parse("1123"))
    best = Appraisal(Code.parse("1145"), 9, {Marks(0, 1): 4, Marks(1, 1): 5}, 2.5, exact=True)
    assert "cannot be the code, but tells them apart better" in words.hint(game.view, best)
    assert "not proven" not in words.hint(game.view, best)
    rough = Appraisal(best.guess, 9, best.split, 2.5, exact=False, chance=0.5)
    assert "in time is 50%. This is an estimate, not proven" in words.hint(View(), rough)
    assert "better than any" not in words.hint(game.view, rough)


def test_a_set_up_is_remembered_and_a_damaged_one_is_the_original():
    setup = Setup(Mode.TWO_PLAYERS, Size(pegs=6, colours=10, guesses=20), Match(("A", "B"), 4))
    assert Setup.from_setting(setup.as_setting()) == setup
    for damage in {"pegs": 7}, {"mode": "x"}, {"players": [1, 2]}, {"rounds": 3}, {"pegs": None}:
        assert Setup.from_setting(setup.as_setting() | damage) == Setup()
