"""Matches, forfeits and ratings."""

import json
import math
import shlex
import sys
from itertools import islice

import pytest

from coverdisk import hexx
from coverdisk.arena.match import openings, play_match
from coverdisk.arena.players import ExternalEngine, LevelPlayer
from coverdisk.arena.rating import rate
from coverdisk.seeding import Dice
from tests.commands import call, spawn

ENGINE = """
import sys, time
for line in sys.stdin:
    if line.startswith("go"):
        {on_go}
    print(dict(ugi="ugiok", isready="readyok").get(line.strip(), "info"), flush=True)
"""


def python(*arguments):
    return shlex.join([sys.executable.replace("\\", "/"), *arguments])


def match(*arguments):
    result = call("hexx", "match", *arguments, "--board", "hexxagon", "--games", 2, "--json")
    assert result.status == 0
    return json.loads(result.out), result.err


def test_each_opening_is_new_and_is_played_with_both_colours():
    starts = list(islice(openings(hexx.HEXXAGON, Dice("test", 1)), 20))
    assert len({game.position for game in starts}) == 20
    results = list(play_match(LevelPlayer(3), LevelPlayer(1), hexx.HEXXAGON, games=4, seed=1))
    first, second, third, fourth = (result.game.moves()[:4] for result in results)
    assert first == second != third == fourth
    assert [result.first_side for result in results] == [*hexx.Side] * 2


def test_a_match_counts_for_the_first_player_and_a_seed_repeats_it():
    summary, progress = match(1, 6, "--seed", 3)
    assert (summary["wins"], summary["draws"], summary["losses"]) == (0, 0, 2)
    assert progress.splitlines()[1].startswith("Game 2 of 2: lost as blue")
    assert match(1, 6, "--seed", 3) == (summary, progress)


def test_our_own_engine_plays_through_the_protocol_with_bonuses():
    command = python("-m", "coverdisk", "hexx", "engine")
    summary, _ = match(command, 1, "--movetime", 1, "--bonuses", 1, "--seed", 1)
    assert summary["forfeits"] == []
    assert summary["wins"] + summary["draws"] + summary["losses"] == 2


@pytest.mark.parametrize(
    ("on_go", "reason"),
    [
        ("sys.exit('out of cheese')", "crashed or quit instead of answering 'go movetime 1', "),
        ("time.sleep(60)", "hung"),
        ("while True: print('info')", "hung"),
        ("print('bestmove i6')", "played i6, which is illegal: i6 is a black hole"),
        ("print('bestmove 0000')", "played '0000', which is not a move"),
        ("print('bestmove')", "played '', which is not a move"),
    ],
)
def test_a_faulty_engine_forfeits_every_game_with_the_reason(monkeypatch, on_go, reason):
    if reason == "hung":
        monkeypatch.setattr(ExternalEngine, "seconds_of_grace", 0.05)
        monkeypatch.setattr(ExternalEngine, "seconds_to_quit", 0.05)
    summary, progress = match(1, python("-c", ENGINE.format(on_go=on_go)), "--movetime", 1)
    assert summary["wins"] == len(summary["forfeits"]) == 2
    assert all(reason in forfeit["reason"] for forfeit in summary["forfeits"])
    assert reason in progress


@pytest.mark.parametrize("player", ["0", "9", "", "no-such-engine", "'unclosed"])
def test_a_player_that_cannot_exist_is_bad_input(player):
    result = call("hexx", "match", 1, player)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


def test_the_rating_of_unrelated_games_has_the_usual_error():
    rating = rate([1, 1, 1, 0, 0, 1, 0, 0] * 50)
    assert (rating.elo, round(rating.error)) == (0, 34)
    assert round(rate([1, 1, 1, 0]).elo) == 191


def test_pairs_that_always_split_narrow_the_error():
    assert 0 < rate([1, 0] * 200).error < 5


def test_a_clean_sweep_gives_a_bound():
    rating = rate([1.0] * 100)
    assert rating.elo == math.inf
    assert str(rating) == "+100 =0 -0, 100.0%, Elo above +566"


def test_shallow_perft_loads_no_compiler():
    result = spawn("hexx", "perft", 3, "--board", "HEXXAGON", prelude="sys.modules['numba'] = None")
    assert result == (0, "16548\n", "")
