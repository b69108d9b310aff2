import random
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

import pytest

from coverdisk.cracker import ORIGINAL, Code, Game, Role, Size, mark
from coverdisk.cracker.game import View
from coverdisk.engines.cracker import hints, openings, service
from coverdisk.engines.cracker.requests import AppraiseGuess, BestGuess
from coverdisk.engines.cracker.sizes import parse_size
from coverdisk.engines.jobs import StopFlag
from coverdisk.errors import BadInputError, MachineError
from tests.engines.cracker.asking import ask, clue, random_code, random_view


class Exhaustive:
    """Tries every guess at every turn. A cost is the codes lost and then the guesses taken."""

    def __init__(self, size):
        self.guesses = list(size.codes())
        self.mark = cache(lambda guess, code: mark(self.guesses[guess], self.guesses[code]))
        self.least = cache(self.least)

    def fitting(self, view):
        return tuple(number for number, code in enumerate(self.guesses) if view.allows(code))

    def cost(self, codes, guess, left):
        parts = defaultdict(list)
        for code in codes:
            if code != guess:
                parts[self.mark(guess, code)].append(code)
        costs = [self.least(tuple(part), min(left - 1, len(part))) for part in parts.values()]
        return sum(lost for lost, _ in costs), len(codes) + sum(taken for _, taken in costs)

    def least(self, codes, left):
        if not left:
            return len(codes), len(codes)
        return min(self.cost(codes, guess, left) for guess in range(len(self.guesses)))


def cost_of(appraisal):
    assert appraisal.exact
    left = appraisal.left
    return round((1 - appraisal.chance) * left), round(appraisal.expected * left)


@pytest.fixture(autouse=True)
def fresh_memory(monkeypatch):
    monkeypatch.setattr(hints, "_searched", {})


@pytest.mark.parametrize(
    ("name", "played"),
    [("2x2", 0), ("2x4", 0), ("3x2", 0), ("4x2", 0), ("3x3", 0), ("2x6", 1), ("3x4", 1), ("4x3", 1),
     ("5x2", 1), ("6x2", 2), ("3x5", 2), ("4x4", 3),
     ("2x2n", 0), ("3x3n", 0), ("2x4n", 0), ("2x7n", 1), ("4x4n", 1), ("3x5n", 1), ("3x7n", 3),
     ("4x5n", 3)],
)  # fmt: skip
def test_both_searches_agree_with_an_unpruned_one(name, played):
    chance, exhaustive = random.Random(4), Exhaustive(parse_size(name))
    for left in [1, 2, 2, 3, 3, 4, 5, 12, 12, 12]:
        size = replace(parse_size(name), guesses=played + left)
        view = random_view(size, played, chance)
        codes = exhaustive.fitting(view)
        costs = [exhaustive.cost(codes, guess, left) for guess in range(size.code_count)]
        # A tie goes to a guess that could be the code, and then to the first.
        best = min(range(len(costs)), key=lambda guess: (costs[guess], guess not in codes))
        for compiled in False, True:
            hint = ask(BestGuess(view), compiled=compiled)
            assert (hint.guess, cost_of(hint)) == (exhaustive.guesses[best], costs[best])
        for guess in chance.sample(range(len(costs)), min(4, len(costs))):
            assert cost_of(ask(AppraiseGuess(view, exhaustive.guesses[guess]))) == costs[guess]


@pytest.mark.parametrize("guesses", [4, 10])
def test_the_two_searches_agree_on_the_original_game(guesses):
    chance = random.Random(5)
    for played in 1, 1, 2, 2:
        view = random_view(Size(guesses=guesses), played, chance)
        assert ask(BestGuess(view), compiled=False) == ask(BestGuess(view))


@pytest.mark.parametrize("text", ["", "{}", "[]", '{"sizes": 1}'])
def test_damaged_openings_are_a_fault_of_the_installation(text, tmp_path, monkeypatch):
    monkeypatch.setattr(openings, "FILE", tmp_path / "openings.json")
    openings.FILE.write_text(text)
    with pytest.raises(MachineError, match="install Coverdisk again"):
        openings._read.__wrapped__()


@pytest.mark.parametrize("stored", [True, False])
def test_the_openings_of_the_original_game(stored, monkeypatch):
    if not stored:
        monkeypatch.setattr(openings, "_read", dict)
    hint = ask(BestGuess(View()), compiled=not stored)
    assert (str(hint.guess), hint.left, hint.expected, hint.exact) == ("1123", 625, 3.9408, True)
    for guess, total in {"5453": 2463, "1122": 2486, "1234": 2521, "1111": 2806}.items():
        appraisal = ask(AppraiseGuess(View(), Code.parse(guess)))
        assert (str(appraisal.guess), cost_of(appraisal)) == (guess, (0, total))
        assert appraisal.split == Counter(mark(appraisal.guess, c) for c in ORIGINAL.codes())


def test_a_stored_opening_is_not_used_when_it_would_run_out_of_guesses():
    assert ask(BestGuess(View(Size(guesses=4)))).chance < 1


def test_the_best_play_gives_up_a_guess_to_be_sure_of_finishing():
    """Koyama and Lai: 5,625 needs a sixth guess at times, and five at most need 5,626."""
    for guesses, total in (6, 5625), (5, 5626):
        assert cost_of(ask(BestGuess(View(Size(colours=6, guesses=guesses))))) == (0, total)


def test_following_the_hints_finds_as_many_codes_in_time_as_promised():
    size = Size(pegs=3, colours=5, guesses=3)
    hint, won = cache(lambda view: ask(BestGuess(view))), 0
    for code in size.codes():
        game = Game.from_code(code, size=size)
        while not game.outcome:
            game, _ = game.play(hint(game.view).guess)
        won += game.outcome.winner is Role.BREAKER
    assert won < 125
    assert won == pytest.approx(125 * hint(View(size)).chance)


@pytest.mark.parametrize("size", [ORIGINAL, *map(parse_size, ["6x10", "6x10n", "4x10n"])], ids=str)
def test_the_best_guesses_win_and_are_graded_as_losing_nothing(size):
    game, exact = Game.start(size, seed=1), []
    while not game.outcome:
        hint = ask(BestGuess(game.view))
        assert ask(AppraiseGuess(game.view, hint.guess)) == hint
        assert sum(hint.split.values()) == hint.left
        exact.append(hint.exact)
        game, _ = game.play(hint.guess)
    assert game.outcome.winner is Role.BREAKER
    assert (exact[0], exact[-1]) == (size.pegs == 4, True)


def test_an_estimate_tells_a_poor_guess_from_a_good_one():
    view = View(Size(pegs=5, colours=8))
    best, poor = ask(BestGuess(view)), ask(AppraiseGuess(view, Code.parse("11111")))
    assert not best.exact
    assert not poor.exact
    assert 5.3 < best.expected < 5.7 < poor.expected


def test_while_compiling_a_large_game_gets_a_hint_that_says_it_is_rough():
    view = random_view(Size(pegs=5, colours=8), 1, random.Random(6))
    hint = ask(BestGuess(view), compiled=False)
    assert not hint.exact
    assert view.allows(hint.guess)


def test_a_stopped_search_is_not_remembered():
    view, stop = View(ORIGINAL, (clue("1123", 1, 1),)), StopFlag()
    stop.set()
    service.load()
    assert not service.answer(BestGuess(view), stop, compiled=True).exact
    assert not service.answer(AppraiseGuess(view, Code.parse("1234")), stop, compiled=True).exact
    assert ask(BestGuess(view)).exact


def test_questions_that_make_no_sense_are_refused():
    with pytest.raises(BadInputError, match="already over"):
        ask(BestGuess(View(ORIGINAL, (clue("1123", 4, 0),))))
    with pytest.raises(BadInputError, match="wrong length"):
        ask(AppraiseGuess(View(), random_code(Size(pegs=5), random.Random(7))))
