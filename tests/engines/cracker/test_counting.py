"""What the engine answers in plain Python: the codes that fit, clashes and the devious maker."""

import random
from collections import Counter
from itertools import combinations

import pytest

from coverdisk.cracker import ORIGINAL, Clue, Code, Marks, Size, mark
from coverdisk.cracker.game import View
from coverdisk.engines.cracker.requests import BestGuess, CountCodes, Evade
from coverdisk.errors import BadInputError
from tests.engines.cracker.asking import ask, clue, random_code, random_view

SIZES = [ORIGINAL, Size(pegs=2, colours=10), Size(pegs=6, colours=2), Size(pegs=5, colours=3)]
SIZES += [Size(colours=7, repeats=False), Size(pegs=5, repeats=False)]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_codes_that_fit_are_those_of_the_rules(size):
    chance = random.Random(1)
    for guesses in [0, 1, 1, 1, 2, 2, 3]:
        view = random_view(size, guesses, chance)
        fitting = tuple(filter(view.allows, size.codes()))
        survey = ask(CountCodes(view, examples=20), compiled=False)
        assert (survey.left, survey.examples, survey.clash) == (len(fitting), fitting[:20], ())


def test_a_million_codes_are_counted():
    view = View(Size(pegs=6, colours=10), (clue("111111", 0, 0), clue("222222", 1, 0)))
    survey = ask(CountCodes(view, examples=1), compiled=False)
    assert (survey.left, survey.examples) == (6 * 8**5, (Code.parse("233333"),))


def test_a_clash_is_a_smallest_set_of_clues_that_no_code_fits():
    size, chance, lengths = Size(pegs=3, colours=5), random.Random(2), set()
    codes = list(size.codes())
    for _ in range(60):
        clues = list(random_view(size, 6, chance).clues)
        guess = random_code(size, chance)
        clues.insert(chance.randrange(7), Clue(guess, mark(guess, random_code(size, chance))))
        allowed = [set(filter(clue.allows, codes)) for clue in clues]
        clashes = [
            chosen
            for length in range(1, 8)
            for chosen in combinations(range(7), length)
            if not set.intersection(*(allowed[index] for index in chosen))
        ]
        clash = ask(CountCodes(View(size, tuple(clues))), compiled=False).clash
        assert clash in ([c for c in clashes if len(c) == len(clashes[0])] or [()])
        lengths.add(len(clash))
    assert lengths >= {0, 2, 3}


def test_a_clash_can_take_ten_clues_out_of_twenty():
    clues = [clue(digit * 6, 0, 0) for digit in "1234567890" * 2]
    view = View(Size(pegs=6, colours=10, guesses=20), tuple(clues))
    clash = ask(CountCodes(view), compiled=False).clash
    assert sorted(index % 10 for index in clash) == list(range(10))


def test_a_hint_names_the_guesses_that_clash():
    view = View(ORIGINAL, (clue("1111", 1, 0), clue("2222", 0, 0), clue("1234", 0, 0)))
    with pytest.raises(BadInputError, match=r"guess 1 \(1111=1,0\) and guess 3 \(1234=0,0\) clash"):
        ask(BestGuess(view), compiled=False)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_devious_maker_keeps_the_most_codes_open_and_never_contradicts_itself(size):
    chance = random.Random(3)
    for seed in range(4):
        view, fitting = View(size), list(size.codes())
        while not view.outcome:
            guess = chance.choice(fitting) if seed % 2 else random_code(size, chance)
            most = max(Counter(mark(guess, code) for code in fitting).values())
            evasion = ask(Evade(view, guess, seed), compiled=False)
            assert evasion == ask(Evade(view, guess, seed), compiled=False)
            assert (evasion.marks == Marks(size.pegs, 0)) == (fitting == [guess])
            view, _ = view.told(guess, evasion.marks)
            fitting = list(filter(view.clues[-1].allows, fitting))
            assert len(fitting) == most
            assert evasion.witness in fitting
