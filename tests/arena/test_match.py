"""Matches, forfeits and ratings."""

import json
import math
import random
import shlex
import sys
import time
import tracemalloc
from contextlib import closing, suppress
from itertools import islice

import psutil
import pytest

from coverdisk import hexx
from coverdisk.arena.match import openings, play_match
from coverdisk.arena.players import ExternalEngine, LevelPlayer
from coverdisk.arena.rating import rate
from coverdisk.arena.sprt import Sprt
from coverdisk.engines.hexx.limits import Limits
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


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def match(*arguments):
    result = call("hexx", "match", "--board", "hexxagon", "--games", 2, "--json", *arguments)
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


@pytest.mark.parametrize("player", ["0", "9", "8.5", "", "no-such-engine", "'unclosed"])
def test_a_player_that_cannot_exist_is_bad_input(player):
    result = call("hexx", "match", 1, player)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    "options",
    [
        "--movetime 1,2,3",
        "--movetime 5,",
        "--nodes 40,000",
        "--elo 0,10",
        "--sprt --elo 10",
        "--jobs 0",
    ],
)
def test_bad_options_are_refused_in_one_line(options):
    result = call("hexx", "match", 1, 2, *options.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


def test_an_engine_is_made_ready_first_and_each_side_has_its_own_limits(tmp_path):
    def recorder(name):
        record = f"for line in sys.stdin:\n    print(line, end='', file=open({name!r}, 'a'))"
        return python("-c", ENGINE.format(on_go="exit()").replace("for line in sys.stdin:", record))

    logs = tmp_path / "first", tmp_path / "second"
    match(*(recorder(str(log)) for log in logs), "--movetime", "2,20", "--nodes", "7,70")
    first, second = (log.read_text().splitlines() for log in logs)
    assert first.index("isready") < first.index("uginewgame")
    assert "go movetime 2 nodes 7" in first
    assert "go movetime 20 nodes 70" in second


def test_a_chatty_engine_does_not_fill_the_memory(tmp_path):
    chatter = "for _ in range(20_000): print('info', 'x' * 1000)"
    # It talks while nobody is waiting for an answer, and says when it has finished.
    on_go = f"print('bestmove b7'); exec({chatter!r}); open({str(tmp_path / 'done')!r}, 'w')"
    player = ExternalEngine(python("-c", ENGINE.format(on_go=on_go)), Limits(seconds=20))
    with closing(player):
        player.start_game(hexx.Rules.WB_HEXX, 1)
        tracemalloc.start()
        player.choose(hexx.Game.start(hexx.CLASSIC).view)
        wait_until((tmp_path / "done").exists)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert peak < 2_000_000


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_child_of_a_wrapper_script_is_ended_too(tmp_path, jobs):
    log = tmp_path / "children"
    wrapper = (
        "import subprocess; "
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)']); "
        f"print(child.pid, file=open({str(log)!r}, 'a')); print('bestmove 0000')"
    )
    match(1, python("-c", ENGINE.format(on_go=wrapper)), "--jobs", jobs)
    children = log.read_text().split()
    assert len(children) == 2
    for child in children:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(int(child))
            wait_until(lambda process=process: process.status() == psutil.STATUS_ZOMBIE)


def test_several_jobs_play_the_same_games_and_report_the_same_faults():
    options = 2, 2.5, "--seed", 1, "--games", 12
    assert match(*options, "--jobs", 2) == match(*options)
    result = call("hexx", "match", 1, "no-such-engine", "--jobs", 2)
    assert (result.status, "neither a level nor a program" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("players", "games", "verdict"),
    [((3, 1), 500, "passed"), ((1, 3), 500, "failed"), ((3, 1), 2, "undecided")],
)
def test_the_sequential_test_stops_a_clear_match_early(players, games, verdict):
    summary, _ = match(*players, "--sprt", "--elo", "0,100", "--games", games, "--seed", 1)
    assert summary["sprt"] == verdict
    assert summary["wins"] + summary["draws"] + summary["losses"] < 50


@pytest.mark.parametrize(("elo", "right"), [(0, False), (150, True)])
def test_the_sequential_test_is_seldom_wrong(elo, right):
    chance, share, wrong = random.Random(1), 1 / (1 + 10 ** (-elo / 400)), 0
    for _ in range(100):
        points = []
        while (verdict := Sprt(0, 150).verdict(points)) is None:
            points += [float(chance.random() < share) for _ in range(2)]
        wrong += verdict != right
    assert wrong <= 9


def test_bench_repeats_its_count_which_follows_the_search():
    def nodes(depth):
        return json.loads(call("hexx", "bench", "--depth", depth, "--json").out)["nodes"]

    assert nodes(3) == nodes(3) < nodes(4)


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
    result = spawn(
        "hexx", "perft", 3, "--board", "HEXXAGON", prelude="sys.modules['llvmlite'] = None"
    )
    assert result == (0, "16548\n", "")
