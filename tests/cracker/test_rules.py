from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coverdisk import cracker
from coverdisk.cracker import Code, Colour, Game, Marks, Role, Size, mark
from coverdisk.cracker.marks import check_marks


def codes(pegs):
    return st.tuples(*[st.sampled_from(Colour)] * pegs).map(Code)


pairs = st.integers(2, 6).flatmap(lambda pegs: st.tuples(codes(pegs), codes(pegs)))


@given(pairs)
def test_marks_are_symmetric_and_add_up(pair):
    guess, code = pair
    red, white = mark(guess, code)
    assert mark(code, guess) == (red, white)
    assert red + white == (Counter(guess) & Counter(code)).total()
    assert (red == len(code)) == (guess == code)


@given(pairs)
def test_notation_reads_back_as_written(pair):
    assert all(Code.parse(str(code)) == code for code in pair)


def test_the_marks_that_are_allowed_are_those_that_can_be_earned():
    every_code = list(Size(pegs=3, colours=4).codes())
    earned = {mark(guess, code) for guess in every_code for code in every_code}
    for marks in (Marks(red, white) for red in range(-1, 5) for white in range(-1, 5)):
        if marks in earned:
            check_marks(marks, 3)
        else:
            with pytest.raises(cracker.IllegalGuessError):
                check_marks(marks, 3)


def test_letters_and_the_tenth_colour():
    assert str(Code.parse("rGbYm")) == "12345"
    assert Code.parse("90").marbles == (Colour.VIOLET, Colour.SILVER)


def test_the_last_guess_can_still_win_and_nothing_follows_it():
    game = Game.from_code(Code.parse("2251"), size=Size(guesses=2))
    game, events = game.play(Code.parse("1123"))
    assert events == (cracker.Marked(1, cracker.Clue(Code.parse("1123"), Marks(0, 2))),)
    assert game.play(Code.parse("1111"))[0].outcome.winner is Role.MAKER
    game, events = game.play(Code.parse("2251"))
    assert events[-1] == cracker.Ended(cracker.Outcome(Role.BREAKER))
    with pytest.raises(cracker.IllegalGuessError, match="over"):
        game.play(Code.parse("2251"))


@pytest.mark.parametrize(("guess", "reason"), [("123", "4 marbles"), ("1236", "only 5 colours")])
def test_a_guess_that_does_not_fit_says_why(guess, reason):
    with pytest.raises(cracker.IllegalGuessError, match=reason):
        Game.start().play(Code.parse(guess))


@pytest.mark.parametrize("size", [{"pegs": 1}, {"pegs": 7}, {"colours": 11}, {"guesses": 0}])
def test_a_size_out_of_range(size):
    with pytest.raises(cracker.SetupError):
        Size(**size)


def test_a_seed_hides_the_same_code_in_every_release():
    assert [str(Game.start(seed=seed).code) for seed in (0, 7, -1)] == ["2251", "2325", "3354"]
    assert str(Game.start(Size(pegs=6, colours=10), seed=7).code) == "282570"


def test_printing_a_game_does_not_give_the_code_away():
    assert "2251" not in repr(Game.from_code(Code.parse("2251")))


@pytest.mark.parametrize(
    "text", ["1680", "rons", "R O N S", "red orange brown silver", "Red,orange, BROWN ,0", "1,6,n0"]
)
def test_colours_are_read_by_digit_letter_or_name(text):
    assert str(Code.parse(text)) == "1680"


def test_every_colour_has_a_letter_of_its_own():
    assert Code.parse("rgbymocnvs").marbles == tuple(Colour)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("red pink", "'pink' in 'red pink'"), ("rgxy", "'x' in 'rgxy'"), (" , ", "has none")],
)
def test_text_that_is_no_code_says_why(text, reason):
    with pytest.raises(cracker.NotationError, match=reason):
        Code.parse(text)


def test_with_no_repeats_the_codes_are_those_without_one_in_the_same_order():
    size = Size(repeats=False)
    assert list(size.codes()) == [code for code in Size().codes() if len(set(code)) == 4]
    assert (size.code_count, Size().code_count) == (120, 625)


def test_with_no_repeats_a_seed_can_hide_any_code_and_always_hides_the_same():
    size = Size(pegs=3, colours=4, repeats=False)
    assert {Game.start(size, seed=seed).code for seed in range(200)} == set(size.codes())
    assert str(Game.start(Size(colours=10, repeats=False), seed=7).code) == "2638"


def test_with_no_repeats_a_repeat_is_refused():
    size = Size(repeats=False)
    with pytest.raises(cracker.IllegalGuessError, match="repeats green"):
        Game.start(size).play(Code.parse("1232"))
    with pytest.raises(cracker.SetupError, match="repeats green"):
        Game.from_code(Code.parse("1232"), size=size)
    with pytest.raises(cracker.SetupError, match="at least 6 colours"):
        Size(pegs=6, repeats=False)


def test_the_first_guess_that_rules_a_code_out():
    game = Game.from_code(Code.parse("2251"))
    for guess in "3344", "1122":
        game, _ = game.play(Code.parse(guess))
    ruled_out_by = [game.view.ruled_out_by(Code.parse(code)) for code in ("3333", "5555", "2251")]
    assert ruled_out_by == [1, 2, None]
