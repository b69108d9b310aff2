import json

import pytest

from coverdisk import cracker, hexx
from coverdisk.saved.cracker import SavedCracker
from coverdisk.saved.hexx import SavedHexx
from coverdisk.storage import files
from coverdisk.storage.board_text import format_board
from tests.commands import call
from tests.playing import played


@pytest.fixture
def analyse(tmp_path):
    def analyse(saved, *options, command="analyse"):
        files.save(tmp_path / "game.json", saved)
        return call(command, tmp_path / "game.json", "--nodes", 5000, *options)

    return analyse


def test_the_lines_are_the_movers_best_first_with_pinks_chance(analyse):
    game = played(hexx.HEXXAGON, moves=11)
    lines = json.loads(analyse(SavedHexx(game=game), "--lines", 5, "--json").out)["lines"]
    chances = [line["pink_chance"] for line in lines]
    assert chances == sorted(chances)
    assert chances[0] < chances[-1]
    assert len({line["move"] for line in lines}) == 5
    assert all(line["moves"][0] == line["move"] for line in lines)

    title, first, *_ = analyse(SavedHexx(game=game), "--lines", 5, command="analyze").out.split(
        "\n"
    )
    assert title.startswith("The best lines for blue")
    assert first.split() == [f"{1 - chances[0]:.0%}", *lines[0]["moves"]]


def test_it_sees_no_hidden_bonus_and_takes_a_board(analyse, tmp_path):
    result = analyse(SavedHexx(game=hexx.Game.start(hexx.CLASSIC, seed=1)), "--json")
    (board := tmp_path / "board.txt").write_text(format_board(hexx.CLASSIC))
    assert call("analyse", board, "--nodes", 5000, "--json").out == result.out
    assert len(json.loads(result.out)["lines"]) == 3


def test_a_finished_game_has_no_lines(analyse):
    resigned = SavedHexx(game=played(hexx.HEXXAGON, moves=4), resigned=hexx.Side.PINK)
    for saved in resigned, SavedHexx(game=played(hexx.HEXXAGON, moves=10_000)):
        assert json.loads(analyse(saved, "--json").out)["lines"] == []
        assert "The game is over" in analyse(saved).out


def test_bad_input_is_refused_with_its_cause(analyse):
    status, out, error = analyse(SavedCracker(game=cracker.Game.start(seed=1)))
    assert (status, out, "game.json: this is a game of Cracker" in error) == (2, "", True)
    assert analyse(SavedHexx(game=played(moves=1)), "--lines", 0).status == 2
