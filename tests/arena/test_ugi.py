"""The UGI dialogue."""

import queue
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from coverdisk import hexx
from coverdisk.arena.ugi import serve
from coverdisk.engines.hexx import service
from tests.playing import played

HEXXAGON = f"position fen {hexx.HEXXAGON.position}"


class Engine:
    def __init__(self):
        self._input, self._output = queue.Queue(), queue.Queue()
        lines = iter(self._input.get, None)
        self.thread = threading.Thread(target=serve, args=(lines, self._output.put), daemon=True)
        self.thread.start()

    def tell(self, *lines):
        for line in lines:
            self._input.put(line)

    def until(self, word):
        heard = [self._output.get(timeout=60)]
        while not heard[-1].startswith(word):
            heard.append(self._output.get(timeout=60))
        return heard

    def move(self, *lines):
        self.tell(*lines)
        return self.until("bestmove")[-1].split()[1]

    def query(self, question):
        self.tell(f"query {question}")
        return self.until("response")[-1].split()[1]


@pytest.fixture
def engine():
    service.load()
    engine = Engine()
    yield engine
    engine.tell("quit")
    engine.thread.join(60)
    assert not engine.thread.is_alive()


def test_it_introduces_itself(engine):
    engine.tell("ugi")
    heard = engine.until("ugiok")
    assert heard[0].startswith("id name Coverdisk")
    options = {line.split()[2] for line in heard if line.startswith("option name")}
    assert options >= {"Rules", "Level", "Bonuses"}


@pytest.mark.parametrize(
    "limit",
    [
        *("movetime 5", "movetime 0", "depth 3", "depth 0", "nodes 500", "nodes -1"),
        *("p1time 1 p2time 90 p1inc 0 p2inc 5", "p1time 90 p2time 90 movestogo 0"),
    ],
)
def test_each_kind_of_limit_gives_a_legal_move(engine, limit):
    game = played(hexx.HEXXAGON, moves=7)
    moves = " ".join(map(str, game.moves()))
    move = engine.move(f"{HEXXAGON} moves {moves}", f"go {limit}")
    assert hexx.Move.parse(move) in game.legal_moves()


@pytest.mark.parametrize(
    ("limits", "fault"),
    [
        ("depth", "depth is a whole number"),
        ("nodes ²", "nodes is a whole number"),
        pytest.param(f"movetime {'9' * 5000}", "movetime is a whole number", id="huge"),
        ("wtime 1000 btime 1000", "no limit called 'wtime'"),
        ("p2time 100", "go needs p1time"),
        ("ponder depth 2", "no limit called 'ponder'"),
    ],
)
def test_a_faulty_go_gets_an_error_and_still_a_move(engine, limits, fault):
    engine.tell(f"go {limits}")
    error, *infos, best = engine.until("bestmove")
    assert error.startswith("info string error: ")
    assert fault in error
    assert hexx.Move.parse(best.split()[1]) in hexx.Game.start(hexx.CLASSIC).legal_moves()
    assert "depth 2" not in limits or infos[-1].startswith("info depth 2")


def test_it_reports_each_depth(engine):
    engine.tell("go depth 4")
    *infos, best = engine.until("bestmove")
    assert [line.split()[2] for line in infos] == ["1", "2", "3", "4"]
    assert infos[-1].split()[-2:] == ["pv", best.split()[1]]


def test_an_endless_search_answers_isready_and_waits_for_stop(engine):
    engine.tell("go infinite")
    heard = engine.until("info depth 3")
    engine.tell("isready")
    heard += engine.until("readyok")
    assert not any(line.startswith("bestmove") for line in heard)
    assert hexx.Move.parse(engine.move("stop")) in hexx.Game.start(hexx.CLASSIC).legal_moves()


def test_a_level_is_a_limit_too(engine):
    for level in 2, 4:
        lines = f"setoption name Level value {level}", "setoption name Seed value 5", "go infinite"
        assert engine.move(*lines) == engine.move("uginewgame", "go movetime 600000")


def test_queries_follow_the_position_and_the_rules(engine):
    assert [engine.query(name) for name in ("p1turn", "gameover", "result")] == [
        "true",
        "false",
        "none",
    ]
    cells = [hexx.Cell(0, row) for row in range(13)]
    walled_in = hexx.Position(
        pink=hexx.Cells(cells[1:3]), blue=hexx.Cells(cells[3:]), empty=hexx.Cells(cells[:1])
    )
    engine.tell(f"position fen {replace(walled_in, turn=hexx.Side.BLUE)}")
    assert [engine.query(name) for name in ("p1turn", "gameover", "result")] == [
        "false",
        "true",
        "p1win",
    ]
    engine.tell("setoption name Rules value hexxagon")
    assert engine.query("result") == "p2win"
    assert engine.move("go infinite") == "0000"


@pytest.mark.parametrize(
    "line",
    [
        "hello",
        "\x1b[2J",
        "position",
        "position fen nonsense",
        "position startpos b7",
        "position startpos moves b7 a1",
        "position startpos moves a7 c7",
        "setoption name Level value 9",
        "setoption name Bonuses value -1",
        "setoption name Rules value chess",
        "setoption name Colour value 1",
        "setoption name Level",
        "query weather",
    ],
    ids=lambda line: ascii(line[:36]),
)
def test_a_bad_line_gets_an_error_and_changes_nothing(engine, line):
    engine.tell(f"{HEXXAGON} moves e6")
    before = engine.move("go depth 3")
    engine.tell(line, "isready")
    error, _ = engine.until("readyok")
    assert error.startswith("info string error: ")
    assert error.isprintable()
    assert engine.move("go depth 3") == before


@pytest.mark.parametrize("ending", ["quit", None])
def test_leaving_during_a_search_still_gives_its_move(engine, ending):
    assert engine.move("go infinite", ending)


def test_the_command_takes_a_byte_order_mark_crlf_and_stray_bytes():
    service.load()
    done = subprocess.run(
        [sys.executable, "-m", "coverdisk", "hexx", "engine"],
        input=b"\xef\xbb\xbfugi\r\n\r\n\xff\xfe\r\nisready\r\nposition startpos\r\ngo depth 4",
        capture_output=True,
        timeout=60,
    )
    lines = done.stdout.decode().splitlines()
    assert (done.returncode, done.stderr) == (0, b"")
    assert {"ugiok", "readyok"} < set(lines)
    assert sum("error" in line for line in lines) == 1
    assert lines[-2].startswith("info depth 4")
    assert lines[-1].startswith("bestmove")
