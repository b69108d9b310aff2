"""The baseline opponent in C, which other match runners ask about the rules."""

import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from coverdisk import hexx
from tests.playing import played, random_board

SOURCE = Path(__file__).parents[2] / "tools" / "sparring.c"
RESULTS = {hexx.Side.PINK: "p1win", hexx.Side.BLUE: "p2win", None: "draw"}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    if not (compiler := shutil.which("cc")):
        pytest.skip("there is no C compiler")
    program = tmp_path_factory.mktemp("sparring") / "sparring"
    subprocess.run([compiler, "-o", program, SOURCE], check=True)

    def ask(*lines):
        script = "".join(f"{line}\n" for line in lines)
        said = subprocess.run([program], input=script, capture_output=True, text=True, timeout=30)
        return [line.split()[1] for line in said.stdout.splitlines() if not line.startswith("info")]

    return ask


@pytest.mark.parametrize("moves", [3, 10_000])
def test_its_queries_agree_with_the_rules(ask, moves):
    for seed in range(10):
        game = played(replace(random_board(seed), bonuses=0), moves=moves, seed=seed)
        assert ask(
            f"setoption name Rules value {game.rules.value}",
            f"position fen {game.history()[0].position} moves {' '.join(map(str, game.moves()))}",
            *("query p1turn", "query gameover", "query result"),
        ) == [
            str(game.position.turn is hexx.Side.PINK).lower(),
            str(bool(game.outcome)).lower(),
            RESULTS[game.outcome.winner] if game.outcome else "none",
        ]


@pytest.mark.parametrize("limit", ["movetime 1", "depth 0", "nodes 300", "p1time 900 p2time 900"])
def test_it_moves_from_the_start_under_any_limit(ask, limit):
    (move,) = ask("position startpos moves b7", f"go {limit}")
    game, _ = hexx.Game.start(hexx.CLASSIC).play(hexx.Move.parse("b7"))
    assert hexx.Move.parse(move) in game.legal_moves()
