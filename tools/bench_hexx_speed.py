"""Measures the Hexx engine's speed beside the baseline's, and its time-keeping and memory.

    gcc -O3 -march=native -o sparring tools/sparring.c
    .venv/bin/python -m tools.bench_hexx_speed ./sparring

Speeds are in processor time, which other programs disturb the least.
"""

import argparse
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise

import psutil

from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.counting import count_sequences
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.engines.hexx.limits import Limits
from coverdisk.engines.hexx.requests import Advise, ChooseMove, FindBestLines, GradeMove
from coverdisk.engines.jobs import StopFlag
from coverdisk.engines.worker import BlockingEngines
from coverdisk.hexx import CLASSIC, HEXXAGON, Board, Game

PERFT_DEPTHS = {CLASSIC: 7, HEXXAGON: 6}
REVIEWED_MOVES = 350


def seconds_for(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def ask_baseline(program: str, lines: list[str]) -> tuple[str, float]:
    def used() -> float:
        times = psutil.Process().cpu_times()
        return float(times.children_user + times.children_system)

    before, script = used(), "".join(f"{line}\n" for line in lines)
    said = subprocess.run([program], input=script, capture_output=True, text=True, check=True)
    return said.stdout, used() - before


def self_play(board: Board) -> list[Game]:
    game = Game.start(board, seed=1)
    while not game.outcome:
        game, _ = game.play(service.think(game.view, 5, 1, Limits(), StopFlag()).move)
    return game.history()[:-1]


def spread(games: list[Game], count: int) -> list[Game]:
    return [games[len(games) * (2 * at + 1) // (2 * count)] for at in range(count)]


def report_speed(board: Board, games: list[Game], baseline: str) -> None:
    depth = PERFT_DEPTHS[board]
    count_sequences(board.position, 4)  # Loads the compiled code.
    began = time.process_time()
    count = count_sequences(board.position, depth)
    ours = time.process_time() - began
    said, theirs = ask_baseline(baseline, [f"position fen {board.position}", f"perft {depth}"])
    assert int(said) == count
    print(
        f"{board.name}: perft {depth} in {ours:.2f} s against {theirs:.2f} s, {theirs / ours:.1f}×"
    )

    sample, began = spread(games, 10), time.process_time()
    limits = Limits(seconds=0.1)
    found = [service.searcher().search(game.view, limits, StopFlag()) for game in sample]
    speed = sum(one.nodes for one in found) / (time.process_time() - began)
    depth = statistics.median_low(one.depth for one in found)
    lines = [
        line for game in sample for line in (f"position fen {game.position}", "go movetime 100")
    ]
    said, theirs = ask_baseline(baseline, lines)
    infos = [line.split() for line in said.splitlines() if line.startswith("info")]
    their_speed = sum(int(info[4]) for info in infos) / theirs
    their_depth = statistics.median_low(int(info[2]) for info in infos)
    print(
        f"{board.name}: {speed / 1e6:.1f} M nodes a second and depth {depth} in 100 ms, "
        f"against {their_speed / 1e6:.1f} M and depth {their_depth}"
    )


def report_overrun(games: list[Game]) -> None:
    for milliseconds, count in (1, 200), (20, 200), (500, 6):
        overruns = []
        for game in spread(games, count):
            began = time.perf_counter()
            service.searcher().search(game.view, Limits(seconds=milliseconds / 1000), StopFlag())
            overruns.append(1000 * (time.perf_counter() - began) - milliseconds)
        print(
            f"Overrun of {milliseconds} ms: median {statistics.median(overruns):.2f} ms, "
            f"worst of {count} {max(overruns):.2f} ms"
        )


def report_requests(games: list[Game]) -> None:
    answer = partial(service.answer, stop=StopFlag(), compiled=True)
    views = [game.view for game in spread(games, 5)]
    requests = {f"Level {level}": partial(ChooseMove, level=level, seed=1) for level in LEVELS}
    others = {"Hint": Advise, "Hurry": partial(Advise, hurry=True), "First lines": FindBestLines}
    for name, request in (requests | others).items():
        seconds = statistics.mean(seconds_for(partial(answer, request(view))) for view in views)
        print(f"{name}: {1000 * seconds:.1f} ms a move")

    grades = [GradeMove(one.view, move) for one, two in pairwise(games) if (move := two.last_move)]
    seconds = sum(seconds_for(partial(answer, grade)) for grade in grades[:REVIEWED_MOVES])
    print(f"{len(grades[:REVIEWED_MOVES])} full grades: {seconds:.1f} s")


def report_memory(game: Game) -> None:
    with BlockingEngines() as engines:
        engines.ask(ChooseMove(game.view, max(LEVELS), 1), lambda _move: None, print)
        engines.wait()
        used = max(child.memory_info().rss for child in psutil.Process().children())
    print(f"The worker after a move at the top level: {used / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("baseline", help="the program built from tools/sparring.c")
    baseline = parser.parse_args().baseline
    games = {board: self_play(board) for board in PERFT_DEPTHS}
    for board in games:
        report_speed(board, games[board], baseline)
    report_overrun(games[CLASSIC])
    report_requests(games[CLASSIC])
    report_memory(games[CLASSIC][100])


if __name__ == "__main__":
    main()
