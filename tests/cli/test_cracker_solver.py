import json
import signal
import subprocess
import sys

import pytest

from coverdisk.cracker import Code, Size, mark
from coverdisk.engines.cracker import service
from tests.commands import call, spawn


def answer(*arguments):
    status, out, _ = call("cracker", *arguments, "--json")
    assert (status, out.count("\n")) == (0, 1)
    return json.loads(out)


def guesses_to_find(code, tree):
    guess = Code.parse(tree["guess"])
    if guess == code:
        return 1
    return 1 + guesses_to_find(code, tree["replies"]["{},{}".format(*mark(guess, code))])


def guesses_in(tree):
    return {tree["guess"]}.union(*map(guesses_in, tree["replies"].values()))


def walked_solution(pegs, colours, *options):
    """The answer of `solve`, once its tree has found every code as quickly as it says."""
    solution = answer("solve", "--pegs", pegs, "--colours", colours, "--tree", *options)
    size = Size(pegs=pegs, colours=colours, repeats=not options)
    codes = size.codes()
    assert guesses_in(solution["tree"]) <= set(map(str, size.codes()))
    taken = [guesses_to_find(code, solution["tree"]) for code in codes]
    assert (solution["total"], solution["worst"]) == (sum(taken), max(taken))
    assert solution["opening"] == solution["tree"]["guess"]
    return solution


@pytest.mark.parametrize(
    ("pegs", "colours", "total"),
    [(2, 2, 8), (3, 4, 206), (4, 4, 905), (5, 3, 816), (4, 5, 2463), (4, 6, 5625), (4, 7, 11228)],
)
def test_the_exact_strategies_reach_the_published_totals(pegs, colours, total):
    solution = walked_solution(pegs, colours)
    assert (solution["total"], solution["exact"]) == (total, True)
    hint = answer("hint", "--pegs", pegs, "--colors", colours)
    assert (hint["best"], hint["expected"]) == (solution["opening"], total / colours**pegs)
    assert hint["exact"]


@pytest.mark.parametrize(
    ("pegs", "colours", "total"), [(2, 2, 3), (4, 5, 462), (4, 6, 1446), (4, 7, 3639), (4, 8, 7817)]
)
def test_the_exact_strategies_with_no_repeats(pegs, colours, total):
    solution = walked_solution(pegs, colours, "--no-repeats")
    assert (solution["total"], solution["exact"]) == (total, True)
    hint = answer("hint", "--pegs", pegs, "--colours", colours, "--no-repeats")
    assert (hint["expected"], hint["exact"]) == (total / hint["left"], True)


def test_bulls_and_cows_opens_with_its_proven_total():
    hint = answer("hint", "--colours", 10, "--no-repeats")
    assert (hint["left"], hint["expected"], hint["exact"]) == (5040, 26274 / 5040, True)


def test_the_fast_strategy_finds_every_code_and_says_that_it_is_not_exact():
    assert not walked_solution(4, 9)["exact"]
    assert not walked_solution(5, 8, "--no-repeats")["exact"]


def test_solve_in_words():
    assert "tree" not in answer("solve")
    assert call("cracker", "solve", "--pegs", 2, "--colours", 2, "--tree").out.splitlines() == [
        "Open with 11. All 4 codes take 8 guesses: 2.0000 on average, and 3 at worst.",
        "No strategy has a smaller total.",
        "",
        "11",
        "  0,0: 22",
        "  1,0: 12",
        "    0,2: 21",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_a_long_solve_shows_progress_and_stops_on_ctrl_c():
    service.load()
    command = [sys.executable, "-m", "coverdisk", "cracker", "solve", "--colours", "8"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as solving:
        assert b"% done" in solving.stderr.readline()
        solving.send_signal(signal.SIGINT)
        out, err = solving.communicate(timeout=5)
    assert (solving.returncode, out) == (130, b"")
    assert b"Traceback" not in err


def test_a_hint_in_the_original_game_is_exact_without_the_compiler():
    done = spawn("cracker", "hint", "rrgb=1,1", "--json", prelude="sys.modules['llvmlite'] = None")
    hint = json.loads(done.out)
    assert (hint["left"], hint["expected"], hint["exact"]) == (120, 376 / 120, True)


def test_an_option_may_stand_between_guesses():
    expected = answer("hint", "1123=0,2", "2415=1,2")
    assert answer("hint", "1123=0,2", "--pegs", "4", "2415=1,2") == expected


def test_a_hint_gives_what_each_place_can_hold_and_up_to_fifty_codes():
    hint = answer("hint", "1123=0,2", "2415=1,2")
    fitting = [
        str(code)
        for code in Size().codes()
        if (mark(Code.parse("1123"), code), mark(Code.parse("2415"), code)) == ((0, 2), (1, 2))
    ]
    assert hint["codes"] == fitting
    assert hint["possible"] == ["".join(sorted(set(place))) for place in zip(*fitting, strict=True)]
    many = answer("hint", "--pegs", 2, "--colours", 10, "11=0,0")
    assert (many["possible"], "codes" in many) == (["234567890"] * 2, False)


@pytest.mark.parametrize(
    "words",
    [["rgoo=1,1"], ["red,green,orange,orange=1,1"], ["Red green, orange 6 = 1, 1"],
     ["red", "green", "orange", "orange=1,1"], ["red,", "green,", "o", "o=1,1"]],
)  # fmt: skip
def test_a_guess_may_be_written_in_letters_or_names(words):
    options = "3344=0,0", "--colours", 6
    assert answer("hint", *words, *options) == answer("hint", "1266=1,1", *options)


def test_once_the_code_is_found_no_guess_is_needed():
    hint = answer("hint", "1234=0,0", "5555=4,0")
    assert (hint["left"], hint["best"], hint["expected"], hint["exact"]) == (1, "5555", 0, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "625 codes fit.\nThe best guess is 1123, with 3.9408 guesses expected."),
        (["1234=0,0"], "Only one code fits: 5555."),
        (["1234=0,0"], "That is magenta, magenta, magenta, magenta."),
        (["1123=1,1", "2233=0,0"], "Guess 2 earned only crosses, so there is no green or blue."),
        (["1123=1,1", "2233=0,0"], "1514, 1515 and 12 more.\nPlace 1: red, yellow, magenta\n"),
        (["1123=3,0"], "It cannot be the code"),
        (["1234=0,1", "--guesses", 2], "enough to find 1 of those"),
        (["--pegs", 5, "--colours", 8], "It is not proven the best."),
    ],
)
def test_hint_in_words(arguments, words):
    assert words in call("cracker", "hint", *arguments).out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["1123=3,1"], "3 red and 1 white is impossible"),
        (["1123=3,2"], "cannot earn 3 red and 2 white"),
        (["1123=1,1", "112=1,1"], "guess 2, '112=1,1': '112' has the wrong length"),
        (["1126=1,1"], "only 5 colours"),
        (["rgbo=1,1"], "give --colours 6 or more"),
        (["12345=1,1"], "give --pegs 5\n"),
        (["120=1,1"], "give --pegs 3 and --colours 10\n"),
        (["red", "pink", "red", "red=1,1"], "'pink' in"),
        (["1234", "2345=1,1"], "guess 1, '1234': write a guess"),
        (["1123=1,1", "--no-repeats"], "repeats red"),
        (["--no-repeats", "--pegs", 6], "at least 6 colours"),
        (["11x3=1,1"], "'x' in '11x3' is not a colour"),
        (["1123"], "GUESS=RED,WHITE"),
        (["1123=-1,1"], "GUESS=RED,WHITE"),
        (["1111=0,1"], "guess 1 (1111=0,1) cannot have earned them"),
        (["1111=1,0", "2222=0,0", "1234=0,0"], "guess 1 (1111=1,0) and guess 3 (1234=0,0) clash"),
        (["1111=1,0", "--guesses", 1], "the game is over"),
        (["1111=1,0"] * 31, "too many"),
        (["--pegs", 7], "from 2 to 6"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, words):
    status, out, err = call("cracker", "hint", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
